package dev.cairn.link.library.generic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.cairn.api.ContentKind;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One library, under a prefix of its own among the project's paths. Its methods take paths without the prefix. */
final class Mount {
    private static final ObjectReader TOML = new TomlMapper().reader();

    final Library library;
    final String prefix;
    private final ProjectFacts sources;
    private final Map<String, JsonNode> manifests = new HashMap<>();

    Mount(Library library, String prefix, ProjectFacts sources) {
        this.library = library;
        this.prefix = prefix;
        this.sources = sources;
    }

    Dependency dependency() {
        return library.dependency();
    }

    /** Null if it has no source. */
    @Nullable
    Path base() {
        return dependency().location() instanceof Dependency.InFolder folder ? folder.base() : null;
    }

    boolean has(String path) {
        return library.paths().contains(path);
    }

    /** The files directly in a folder. */
    List<String> filesIn(String folder) {
        return library.paths().tailSet(folder.isEmpty() ? "" : folder + "/").stream()
                .takeWhile(path -> RelativePaths.isWithin(path, folder))
                .filter(path -> RelativePaths.parent(path).equals(folder))
                .toList();
    }

    @Nullable
    Facts at(@Nullable String path) {
        return path == null || !has(path) ? null : sources.at(joined(path));
    }

    /** A JSON or TOML file; a missing node if there is none or it is malformed. */
    JsonNode manifest(String path) {
        return manifests.computeIfAbsent(path, unused -> {
            ProjectFile file = has(path) ? library.file(path) : null;
            try {
                return (path.endsWith(".toml") ? TOML : Json.MAPPER.reader()).readTree(file == null ? "" : file.text());
            } catch (IOException | RuntimeException malformed) {
                return MissingNode.getInstance();
            }
        });
    }

    String joined(String path) {
        return path.isEmpty() ? prefix : prefix + "/" + path;
    }

    String own(String joined) {
        return joined.substring(Math.min(joined.length(), prefix.length() + 1));
    }

    @Nullable
    ProjectFile mounted(String joined) {
        ProjectFile file = has(own(joined)) ? library.file(own(joined)) : null;
        return file == null ? null : new File(joined, file);
    }

    /** A library's file under its joined path. */
    record File(String path, ProjectFile original) implements ProjectFile {
        @Override
        public String language() {
            return original.language();
        }

        @Override
        public ContentKind kind() {
            return original.kind();
        }

        @Override
        public String hash() {
            return original.hash();
        }

        @Override
        public List<Passage> passages() {
            return original.passages();
        }

        @Override
        public byte[] facts() {
            return original.facts();
        }

        @Override
        public String text() {
            return original.text();
        }
    }
}
