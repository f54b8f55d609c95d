package dev.cairn.scan;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A git working tree. JGit's own repository classes write probe files beside what they read, so only its parsers are
 * used, and git itself lists the index.
 */
final class Repository {
    /** Folders that nobody means to search, unless they are tracked or a rule brings them back. */
    static final List<String> BUILT_IN_RULES = List.of("node_modules/", "__pycache__/", ".hg/", ".svn/", ".DS_Store");

    private static final Logger LOG = LoggerFactory.getLogger(Repository.class);

    private final Path top;
    private final Path gitFolder;
    private @Nullable Set<Path> trackedThoughIgnored;

    private Repository(Path top, Path gitFolder) {
        this.top = top;
        this.gitFolder = gitFolder;
    }

    /** The repository whose top is this folder. */
    static Optional<Repository> at(Path folder) {
        Path marker = folder.resolve(".git");
        if (Files.isDirectory(marker)) {
            return Optional.of(new Repository(folder, marker));
        }
        return firstLine(marker)
                .filter(line -> line.startsWith("gitdir:"))
                .map(line -> new Repository(
                        folder,
                        folder.resolve(line.substring("gitdir:".length()).strip())));
    }

    static Optional<Repository> around(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .flatMap(candidate -> at(candidate).stream())
                .findFirst();
    }

    static RuleChain builtInRules(Path folder) {
        return RuleChain.EMPTY.with("Cairn's built-in rules", folder, String.join("\n", BUILT_IN_RULES));
    }

    Path top() {
        return top;
    }

    /** A second checkout of some repository, unlike a submodule. */
    boolean isLinkedWorktree() {
        Path parent = gitFolder.getParent();
        return !gitFolder.startsWith(top) && parent != null && parent.endsWith("worktrees");
    }

    /** The rules that rank below every .gitignore. */
    RuleChain baseRules() {
        Path common = firstLine(gitFolder.resolve("commondir"))
                .map(gitFolder::resolve)
                .orElse(gitFolder)
                .normalize();
        return builtInRules(top)
                .withFile(AbsolutePaths.real(usersIgnoreFile()), top)
                .withFile(common.resolve("info/exclude"), top);
    }

    /** Whether git tracks this ignored file, or one under this ignored folder. */
    boolean tracks(Path path) {
        if (trackedThoughIgnored == null) {
            trackedThoughIgnored = new HashSet<>();
            for (String file : listTrackedThoughIgnored()) {
                Path held = top.resolve(file);
                while (held != null && trackedThoughIgnored.add(held)) {
                    held = held.getParent();
                }
            }
        }
        return trackedThoughIgnored.contains(path);
    }

    private List<String> listTrackedThoughIgnored() {
        if (!Files.exists(gitFolder.resolve("index"))) {
            return List.of();
        }
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "core.fsmonitor=false", "--no-optional-locks", "ls-files", "-ciz", "--exclude-standard"));
        BUILT_IN_RULES.forEach(rule -> command.add("--exclude=" + rule));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(top.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        try {
            Process git = builder.start();
            git.getOutputStream().close();
            try (InputStream names = git.getInputStream()) {
                return Arrays.stream(new String(names.readAllBytes(), StandardCharsets.UTF_8).split("\0"))
                        .filter(name -> !name.isEmpty())
                        .toList();
            }
        } catch (IOException e) {
            LOG.debug("Without git, tracked files in {} that a rule ignores stay ignored", top, e);
            return List.of();
        }
    }

    private static Path usersIgnoreFile() {
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        Config config = new Config();
        try {
            config.fromText(Texts.decode(Files.readAllBytes(home.resolve(".gitconfig"))));
        } catch (IOException | ConfigInvalidException e) {
            LOG.trace("No usable .gitconfig", e);
        }
        String named = config.getString("core", null, "excludesFile");
        String settings = System.getenv().getOrDefault("XDG_CONFIG_HOME", "");
        return named == null
                ? home.resolve(settings.isBlank() ? ".config" : settings).resolve("git/ignore")
                : home.resolve(named.replaceFirst("^~/", ""));
    }

    private static Optional<String> firstLine(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Texts.decode(Files.readAllBytes(file)).lines().findFirst()
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
