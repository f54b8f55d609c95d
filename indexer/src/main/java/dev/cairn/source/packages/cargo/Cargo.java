package dev.cairn.source.packages.cargo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.InFolder;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import dev.cairn.source.packages.Versions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The crates that a Cargo.lock names. */
public final class Cargo implements Ecosystem {
    private static final String MANIFEST = "Cargo.toml";
    private static final String LOCK = "Cargo.lock";
    private static final Pattern FOLDER_NAME = Pattern.compile("\\w[\\w.+-]*+");

    @Override
    public String name() {
        return "cargo";
    }

    @Override
    public boolean serves(String language) {
        return language.equals("rust");
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        InstalledFiles files = new InstalledFiles(installation);
        List<Dependency> found = new ArrayList<>();
        Map<Path, JsonNode> locks = new HashMap<>();
        Set<JsonNode> listed = new HashSet<>();
        Map<Path, String> workspaces = new LinkedHashMap<>();
        for (String module : files.foldersWith(MANIFEST::equals)) {
            if (Files.exists(files.folder(module).resolve(".cargo-checksum.json"))) {
                // A vendored crate is no module of the project.
                continue;
            }
            Path workspace = files.upwards(module).stream()
                    .filter(folder -> Files.exists(folder.resolve(LOCK))
                            || files.toml(folder.resolve(MANIFEST)).has("workspace"))
                    .findFirst()
                    .orElse(files.folder(module));
            workspaces.putIfAbsent(workspace, module);
            JsonNode lock = locks.computeIfAbsent(workspace, unused -> files.toml(workspace.resolve(LOCK)));
            JsonNode manifest = files.toml(files.folder(module).resolve(MANIFEST));
            JsonNode shared = files.toml(workspace.resolve(MANIFEST)).at("/workspace/dependencies");
            for (CargoManifest.Entry entry : CargoManifest.dependencies(manifest)) {
                JsonNode written =
                        entry.written().path("workspace").asBoolean() ? shared.path(entry.key()) : entry.written();
                String name = written.path("package").asText(entry.key());
                JsonNode locked = locked(lock, manifest.at("/package/name").asText(), name, written);
                if (locked.has("source")) {
                    listed.add(locked);
                    found.add(crate(files, workspace, locked, module, true, written.has("package") ? entry.key() : ""));
                } else if (locked.isMissingNode() && !written.has("path")) {
                    found.add(new Dependency(
                            name(),
                            name,
                            "",
                            module,
                            true,
                            List.of(CargoManifest.identifier(entry.key())),
                            new Unavailable("No Cargo.lock in this folder gives the version of %s. Run `cargo fetch`."
                                    .formatted(name))));
                }
            }
        }
        workspaces.forEach((workspace, module) -> {
            for (JsonNode locked : Objects.requireNonNull(locks.get(workspace)).path("package")) {
                if (locked.has("source") && listed.add(locked)) {
                    found.add(crate(files, workspace, locked, module, false, ""));
                }
            }
        });
        return InstalledFiles.directFirst(found);
    }

    /** Where a lock has several versions of a crate, each user's entry says "name version". */
    private static JsonNode locked(JsonNode lock, String user, String name, JsonNode written) {
        List<String> versions = lock.path("package")
                .valueStream()
                .filter(each ->
                        !each.has("source") && each.path("name").asText().equals(user))
                .flatMap(each -> each.path("dependencies").valueStream())
                .map(each -> each.asText().split(" ", -1))
                .filter(words -> words.length > 1 && words[0].equals(name))
                .map(words -> words[1])
                .toList();
        String wanted =
                written.isTextual() ? written.asText() : written.path("version").asText();
        return lock.path("package")
                .valueStream()
                .filter(each -> each.path("name").asText().equals(name))
                .filter(each -> versions.isEmpty()
                        || versions.contains(each.path("version").asText()))
                .filter(each -> versions.size() < 2
                        || Versions.isCompatible(wanted, each.path("version").asText()))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** @param alias what the manifest renames it to, or "" */
    private Dependency crate(
            InstalledFiles files, Path workspace, JsonNode locked, String module, boolean direct, String alias) {
        String name = locked.path("name").asText();
        String version = locked.path("version").asText();
        Location location = FOLDER_NAME.matcher(name + "-" + version).matches()
                ? locate(files, workspace, name, version, locked.path("source").asText())
                : InstalledFiles.notInstalled(name, "cargo fetch");
        String library = location instanceof InFolder source
                ? files.toml(source.base().resolve(MANIFEST)).at("/lib/name").asText(name)
                : name;
        String imported = CargoManifest.identifier(alias.isEmpty() ? library : alias);
        return new Dependency(name(), name, version, module, direct, List.of(imported), location);
    }

    private static Location locate(InstalledFiles files, Path workspace, String name, String version, String source) {
        String label = name + " " + version;
        Path vendor = workspace.resolve("vendor");
        for (Path folder : List.of(vendor.resolve(name + "-" + version), vendor.resolve(name))) {
            if (files.toml(folder.resolve(MANIFEST))
                    .at("/package/version")
                    .asText()
                    .equals(version)) {
                return files.locate(label, folder, vendor, "cargo vendor");
            }
        }
        if (source.startsWith("git+")) {
            return new Unavailable(
                    label + " comes from a git repository, and Cargo's checkouts are not read. Run `cargo vendor`.");
        }
        Path home = Objects.requireNonNullElse(
                files.variable("CARGO_HOME"), files.installation().home().resolve(".cargo"));
        Path registries = home.resolve("registry/src");
        if (!files.mayRead(registries)) {
            return InstalledFiles.notAllowed(label, InstalledFiles.real(registries));
        }
        return files.children(registries).stream()
                .map(registry -> registry.resolve(name + "-" + version))
                .filter(Files::isDirectory)
                .findFirst()
                .map(folder -> files.locate(label, folder, registries, "cargo fetch"))
                .orElseGet(() -> InstalledFiles.notInstalled(label, "cargo fetch"));
    }
}
