package dev.cairn.source.packages.jvm;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gradle's version catalogs, by the accessors that scripts use, such as "libs.bundles.http". */
final class VersionCatalog {
    private static final TomlMapper TOML = new TomlMapper();

    final Map<String, List<Artifact>> libraries = new HashMap<>();
    final Map<String, String> versions = new HashMap<>();

    /** Each has its id as its group. */
    final Map<String, Artifact> plugins = new HashMap<>();

    /** A malformed catalog adds nothing. */
    void read(String name, String text) {
        JsonNode catalog;
        try {
            catalog = TOML.readTree(text);
        } catch (JacksonException malformed) {
            return;
        }
        catalog.path("versions")
                .forEachEntry(
                        (alias, value) -> versions.put(accessor(name + ".versions", alias), version(name, value)));
        catalog.path("libraries")
                .forEachEntry((alias, value) -> libraries.put(accessor(name, alias), List.of(library(name, value))));
        catalog.path("bundles").forEachEntry((alias, members) -> {
            List<Artifact> all = new ArrayList<>();
            members.forEach(member -> all.addAll(libraries.getOrDefault(accessor(name, member.asText()), List.of())));
            libraries.put(accessor(name + ".bundles", alias), all);
        });
        catalog.path("plugins").forEachEntry((alias, value) -> {
            String[] parts = (value.asText() + ":").split(":", -1);
            plugins.put(
                    accessor(name + ".plugins", alias),
                    value.isTextual()
                            ? new Artifact(parts[0], "", parts[1])
                            : new Artifact(value.path("id").asText(), "", version(name, value.path("version"))));
        });
    }

    static String accessor(String prefix, String alias) {
        return prefix + "." + alias.replace('-', '.').replace('_', '.');
    }

    private Artifact library(String name, JsonNode entry) {
        String[] parts = ((entry.isTextual() ? entry : entry.path("module")).asText() + "::").split(":", -1);
        return new Artifact(
                entry.path("group").asText(parts[0]),
                entry.path("name").asText(parts[1]),
                entry.isTextual() ? parts[2] : version(name, entry.path("version")));
    }

    /** A rich version is taken as the one that it prefers. */
    private String version(String name, JsonNode written) {
        if (written.has("ref")) {
            return versions.getOrDefault(
                    accessor(name + ".versions", written.path("ref").asText()), "");
        }
        for (String key : List.of("prefer", "strictly", "require")) {
            if (written.has(key)) {
                return written.path(key).asText();
            }
        }
        return written.asText();
    }
}
