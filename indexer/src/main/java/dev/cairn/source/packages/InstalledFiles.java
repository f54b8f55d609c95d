package dev.cairn.source.packages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.source.packages.Dependency.InFolder;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads manifests and metadata. A file that is missing, malformed, too large or not to be read counts as empty. */
public record InstalledFiles(Installation installation) {
    private static final long MOST_BYTES = 32 << 20;
    private static final ObjectReader TOML = new TomlMapper().reader();

    /** The folders of the project's files of a name, the least deep first. */
    public List<String> foldersWith(Predicate<String> fileName) {
        return installation.paths().stream()
                .filter(path -> fileName.test(RelativePaths.name(path)))
                .map(RelativePaths::parent)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    public Path folder(String module) {
        return real(installation.root().resolve(module));
    }

    /** A module's folder and those above it within the project, the nearest first. */
    public List<Path> upwards(String module) {
        List<Path> folders = new ArrayList<>(List.of(folder(module)));
        for (String next = module; !next.isEmpty(); ) {
            next = RelativePaths.parent(next);
            folders.add(folder(next));
        }
        return folders;
    }

    /** The folder that a variable names, if it is set to an absolute path. */
    public @Nullable Path variable(String name) {
        return absolute(installation.variables().getOrDefault(name, ""));
    }

    public static @Nullable Path absolute(String written) {
        try {
            Path path = Path.of(written);
            return path.isAbsolute() ? path : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Follows a path that a manifest wrote; null if it is none. */
    public static @Nullable Path resolve(Path folder, String written) {
        try {
            return folder.resolve(written).normalize();
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** With its links resolved, as far as it exists. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path whole = path.toAbsolutePath().normalize();
            Path parent = whole.getParent();
            return parent == null ? whole : real(parent).resolve(whole.getFileName());
        }
    }

    public boolean mayRead(Path path) {
        return installation.mayRead().test(real(path));
    }

    public String text(Path file) {
        try {
            boolean readable = Files.isRegularFile(file) && mayRead(file) && Files.size(file) <= MOST_BYTES;
            return readable ? Texts.decode(Files.readAllBytes(file)) : "";
        } catch (IOException e) {
            return "";
        }
    }

    public JsonNode json(Path file) {
        return tree(Json.MAPPER.reader(), file);
    }

    public JsonNode toml(Path file) {
        return tree(TOML, file);
    }

    private JsonNode tree(ObjectReader reader, Path file) {
        try {
            return reader.readTree(text(file));
        } catch (IOException | RuntimeException malformed) {
            installation.onMalformed().accept(file);
            return MissingNode.getInstance();
        }
    }

    /** In the order of their names. */
    public List<Path> children(Path folder) {
        if (!Files.isDirectory(folder) || !mayRead(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /**
     * A package that has a folder to itself.
     *
     * @param store the folder to allow, which holds this package and others
     * @param install what installs it
     */
    public Location locate(String label, Path folder, Path store, String install) {
        Path real = real(folder);
        if (!mayRead(real)) {
            return notAllowed(label, real.startsWith(real(store)) ? real(store) : real);
        }
        return Files.isDirectory(real) ? new InFolder(real, List.of()) : notInstalled(label, install);
    }

    public static Unavailable notAllowed(String label, Path folder) {
        return new Unavailable(
                "The source of %s is outside this server's folders. Add `--allow %s` to the server's arguments."
                        .formatted(label.strip(), folder));
    }

    public static Unavailable notInstalled(String label, String install) {
        return new Unavailable("%s is not installed. Run `%s`.".formatted(label.strip(), install));
    }

    /** The order that {@link Ecosystem#dependencies} promises. */
    public static List<Dependency> directFirst(List<Dependency> dependencies) {
        return dependencies.stream()
                .distinct()
                .sorted(Comparator.comparing(dependency -> !dependency.direct()))
                .toList();
    }
}
