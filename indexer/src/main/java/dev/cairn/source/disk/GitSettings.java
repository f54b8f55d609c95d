package dev.cairn.source.disk;

import dev.cairn.core.Texts;
import dev.cairn.source.git.GitCommand;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What git's configuration says about ignoring files in one repository.
 *
 * @param excludesFile the user's own ignore file, which need not exist
 * @param sources the files that this follows from, or would if they existed
 */
record GitSettings(Path excludesFile, boolean ignoresCase, List<Path> sources) {
    private static final Logger LOG = LoggerFactory.getLogger(GitSettings.class);
    private static final String EXCLUDES_FILE = "core.excludesfile";
    private static final Path HOME = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    private static final Path USERS_FOLDER =
            variable("XDG_CONFIG_HOME").orElse(HOME.resolve(".config")).resolve("git");

    static GitSettings of(Repository repository) {
        try {
            return fromGit(repository);
        } catch (IOException e) {
            LOG.debug("Reading the settings of {} without git", repository.top(), e);
            return fromFiles(repository);
        }
    }

    private static GitSettings fromGit(Repository repository) throws IOException {
        GitCommand git = repository.git();
        List<Path> sources = configFiles(repository);
        Path excludes = USERS_FOLDER.resolve("ignore");
        // Each origin is followed by a key and its value, the one that counts last.
        List<String> fields = config(
                git,
                "--show-origin",
                "--type=path",
                "--get-regexp",
                "^(core\\.excludesfile|include(if\\..*)?\\.path)$");
        for (int i = 0; i + 1 < fields.size(); i += 2) {
            Path origin = repository.top().resolve(fields.get(i).replaceFirst("^file:", ""));
            String[] entry = fields.get(i + 1).split("\n", 2);
            sources.add(origin);
            if (entry[0].equals(EXCLUDES_FILE)) {
                excludes = repository.top().resolve(entry[1]);
            } else {
                sources.add(origin.resolveSibling(entry[1]));
            }
            if (entry[0].startsWith("includeif.onbranch:")) {
                sources.add(repository.gitFolder().resolve("HEAD"));
            }
        }
        return new GitSettings(
                excludes, config(git, "--type=bool", "core.ignorecase").contains("true"), sources);
    }

    private static List<String> config(GitCommand git, String... arguments) throws IOException {
        GitCommand.Output output = git.run(
                Stream.concat(Stream.of("config", "-z"), Stream.of(arguments)).toArray(String[]::new));
        // 1 says that no such key is set.
        if (output.status() > 1) {
            throw new IOException(output.error());
        }
        return output.fields();
    }

    /** For a machine without git. JGit follows includes, but not conditional ones. */
    static GitSettings fromFiles(Repository repository) {
        List<Path> sources = new ArrayList<>();
        Config all = new Config();
        for (Path file : configFiles(repository)) {
            sources.add(file);
            Config next = new Config(all) {
                @Override
                protected byte @Nullable [] readIncludedConfig(String path) {
                    Path included = file.resolveSibling(expandHome(path));
                    sources.add(included);
                    return RuleSources.bytesOf(included);
                }
            };
            try {
                next.fromText(Texts.decode(RuleSources.bytesOf(file)));
                next.getBoolean("core", "ignoreCase", false);
                all = next;
            } catch (ConfigInvalidException | IllegalArgumentException e) {
                LOG.debug("Cannot use {}", file, e);
            }
        }
        String named = all.getString("core", null, "excludesFile");
        Path excludes = named == null
                ? USERS_FOLDER.resolve("ignore")
                : repository.top().resolve(expandHome(named));
        return new GitSettings(excludes, all.getBoolean("core", "ignoreCase", false), sources);
    }

    /** The later ones override the earlier. */
    private static List<Path> configFiles(Repository repository) {
        List<Path> files = new ArrayList<>();
        files.add(variable("GIT_CONFIG_SYSTEM").orElse(Path.of("/etc/gitconfig")));
        files.addAll(variable("GIT_CONFIG_GLOBAL")
                .map(List::of)
                .orElse(List.of(USERS_FOLDER.resolve("config"), HOME.resolve(".gitconfig"))));
        files.add(repository.commonFolder().resolve("config"));
        files.add(repository.gitFolder().resolve("config.worktree"));
        return files;
    }

    private static Path expandHome(String path) {
        return path.startsWith("~/") ? HOME.resolve(path.substring(2)) : Path.of(path);
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
