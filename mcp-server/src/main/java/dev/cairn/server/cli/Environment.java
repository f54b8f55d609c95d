package dev.cairn.server.cli;

import dev.cairn.api.Access;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.engine.Engine;
import dev.cairn.server.engine.FrontVariables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What this process was started with, and the sessions that follow from it. */
final class Environment {

    private Environment() {}

    static DataDirectory data() {
        return DataDirectory.from(System.getenv());
    }

    static Session session(List<Path> roots, List<Path> allowed, boolean oneShot) {
        return new Engine(data()).session(new Access(roots, allowed, FrontVariables.current(), oneShot));
    }

    /** For a person's command that is about no folder in particular. It indexes nothing by itself. */
    static Session unrestrictedSession() {
        return session(List.of(), List.of(Path.of("/")), true);
    }

    /** The engine's working directory is not ours, and no shell expands a tilde in a client's configuration. */
    static Path absolute(String argument) {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        String expanded = argument.equals("~") || argument.startsWith("~/") ? home + argument.substring(1) : argument;
        return AbsolutePaths.real(AbsolutePaths.parse(expanded).toAbsolutePath());
    }

    /** The working directory, unless indexing it would hardly be what anyone meant. */
    static Optional<Path> defaultRoot() {
        return asProject(absolute(""));
    }

    /** A client that starts its servers nowhere in particular may still say which project is open. */
    static Optional<Path> serverRoot() {
        return defaultRoot()
                .or(() -> Optional.ofNullable(System.getenv("CLAUDE_PROJECT_DIR"))
                        .filter(folder -> !folder.isBlank())
                        .flatMap(folder -> asProject(absolute(folder))));
    }

    private static Optional<Path> asProject(Path folder) {
        boolean isHome = Stream.of(System.getenv("HOME"), System.getProperty("user.home"))
                .anyMatch(home ->
                        home != null && !home.isEmpty() && absolute(home).equals(folder));
        return isHome || folder.getParent() == null ? Optional.empty() : Optional.of(folder);
    }

    static Path defaultRoot(String remedy) {
        return defaultRoot()
                .orElseThrow(() -> ErrorCode.INVALID_ARGUMENT.failure(
                        "%s is your home or the file system's root, which is not indexed unless you name it. Change to a project's folder, or %s.",
                        absolute(""), remedy));
    }

    static Path existingFolder(String argument) {
        Path folder = absolute(argument);
        if (!Files.isDirectory(folder)) {
            throw ErrorCode.NOT_FOUND.failure(
                    "%s %s. Name a folder that exists.",
                    folder, Files.exists(folder) ? "is not a folder" : "does not exist");
        }
        return folder;
    }
}
