package dev.cairn.core.config;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Hashes;
import dev.cairn.core.Texts;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where Cairn keeps everything. Naming a place creates nothing.
 *
 * @param models where downloaded models go
 */
public record DataDirectory(Path home, Path models) {
    /** Raised whenever an older build could misread what this one stores. */
    public static final int FORMAT_VERSION = 2;

    private static final int STICKY_BIT = 1 << 9;

    public static DataDirectory at(Path home) {
        return new DataDirectory(home, home.resolve("models"));
    }

    /** Follows CAIRN_HOME and CAIRN_MODELS, or else the platform's convention. */
    public static DataDirectory from(Map<String, String> variables) {
        Path shared = applicationFolder(variables, "XDG_DATA_HOME", ".local/share");
        Path home = folder(variables, "CAIRN_HOME").orElse(shared.resolve("cairn"));
        return new DataDirectory(home, folder(variables, "CAIRN_MODELS").orElse(home.resolve("models")));
    }

    public static Path userHome(Map<String, String> variables) {
        return folder(variables, "HOME").orElse(Path.of(System.getProperty("user.home")));
    }

    /** Where applications keep their files: on Linux, the folder that an XDG variable names, or else its usual one. */
    public static Path applicationFolder(Map<String, String> variables, String name, String usual) {
        return System.getProperty("os.name").startsWith("Mac")
                ? userHome(variables).resolve("Library/Application Support")
                : folder(variables, name).orElse(userHome(variables).resolve(usual));
    }

    /** The folder that a variable names. */
    public static Optional<Path> folder(Map<String, String> variables, String name) {
        return Optional.ofNullable(variables.get(name))
                .filter(value -> !value.isBlank())
                .map(value -> Path.of(value).toAbsolutePath().normalize());
    }

    public Path configFile() {
        return home.resolve("config.json");
    }

    /** Holds one folder of stores for each indexed folder. */
    public Path indexes() {
        return home.resolve("indexes");
    }

    /** Where the stores of a folder with its own index are. */
    public Path storesOf(Path root) {
        String name = Texts.head(Objects.toString(root.getFileName(), "").replaceAll("[^A-Za-z0-9_]+", "-"), 40);
        return indexes().resolve(name + "-" + Hashes.content(root.toString()).substring(0, 16));
    }

    /** Holds what can be made again: extracted natives, vectors by text, frames. */
    public Path cache() {
        return home.resolve("cache");
    }

    public Path logs() {
        return home.resolve("logs");
    }

    /** Throws {@link ErrorCode#NEWER_FORMAT} if a newer build wrote the directory. Writes nothing. */
    public void checkFormat() {
        String version = storedFormat();
        if (!version.matches("\\d{0,9}") || Integer.parseInt("0" + version) > FORMAT_VERSION) {
            throw ErrorCode.NEWER_FORMAT.failure(
                    "The data directory %s has format version %s, newer than this build's %d, and was left untouched. Upgrade Cairn, or set CAIRN_HOME to another folder.",
                    home, Texts.abbreviate(version, 20), FORMAT_VERSION);
        }
    }

    /**
     * Checks the format, then creates the directory, private to its user. Several processes may do so at once.
     * An older directory is marked with this build's version; each store migrates itself when it is opened.
     */
    public void prepare() {
        checkFormat();
        try {
            Files.createDirectories(home);
            if (((Integer) Files.getAttribute(home, "unix:mode") & STICKY_BIT) != 0) {
                throw ErrorCode.INVALID_CONFIGURATION.failure(
                        "%s is shared by all users, and the data directory must be private. Set CAIRN_HOME to a folder inside it.",
                        home);
            }
            Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
            if (!storedFormat().equals(String.valueOf(FORMAT_VERSION))) {
                Path draft = Files.createTempFile(home, "format", ".tmp");
                Files.writeString(draft, FORMAT_VERSION + "\n");
                Files.move(draft, formatFile(), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** Throws unless this user may write where an engine does, which would otherwise fail in one store after another. */
    public void checkWritable() {
        for (Path folder : List.of(logs(), cache(), indexes())) {
            File[] entries = Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
            for (File place : Stream.concat(Stream.of(folder.toFile()), Stream.of(entries))
                    .toList()) {
                if (!place.canWrite() && place.exists()) {
                    throw unusable(new AccessDeniedException(place.toString()));
                }
            }
        }
    }

    /** Names the cause of a failure to read or write here, and its remedy. */
    public CairnException unusable(Exception failure) {
        Throwable cause = failure instanceof UncheckedIOException wrapped ? wrapped.getCause() : failure;
        return ErrorCode.STORE_FAILURE.failure(
                failure,
                "Cannot use the data directory %s: %s, or set CAIRN_HOME to another folder.",
                home,
                remedy(Objects.requireNonNullElse(cause, failure)));
    }

    /** Java has no exception for this, only the system's words. */
    public static boolean saysDiskIsFull(String message) {
        return message.contains("No space left") || message.contains("quota exceeded");
    }

    /** Empty in a new directory, and where a power cut left the file empty. */
    private String storedFormat() {
        try {
            return formatFile().toFile().length() == 0
                    ? ""
                    : Files.readString(formatFile()).strip();
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private Path formatFile() {
        return home.resolve("format-version");
    }

    private String remedy(Throwable failure) {
        Path existing = home;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        String said = Objects.toString(failure.getMessage());
        if (!Files.isDirectory(existing)) {
            return "%s is not a folder. Move it away".formatted(existing);
        } else if (said.contains("Read-only file system")) {
            return "it is on a read-only file system, and Cairn writes there even to search. Mount it writable";
        } else if (saysDiskIsFull(said)) {
            return "its disk or your quota is full (%s). Free some room".formatted(CairnException.describe(failure));
        } else if (failure instanceof AccessDeniedException denied) {
            return existing.equals(home)
                    ? "permission is denied for %s. Make all of the directory yours and writable (`chown -R`, `chmod -R u+w`)"
                            .formatted(denied.getFile())
                    : "permission is denied to create it. Make %s writable".formatted(existing);
        } else if (said.contains("Operation not permitted")) {
            return "it belongs to another user, or is locked against changes. Make it yours (`chown -R`)";
        }
        return "%s. Make it writable, with room on its disk".formatted(CairnException.describe(failure));
    }
}
