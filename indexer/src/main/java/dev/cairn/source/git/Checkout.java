package dev.cairn.source.git;

import com.google.common.collect.ImmutableMap;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.source.git.GitCommand.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder in a git working tree, as it was when git was asked.
 *
 * @param head the hash of the commit that is checked out; null before the first commit
 * @param boundary in a shallow clone, the commits whose parents are missing. Each seems to add every file
 */
public record Checkout(
        Path folder, Repository repository, @Nullable String head, Set<String> boundary) {
    private static final Map<String, String> OPERATIONS = ImmutableMap.of(
            "rebase-merge", "rebase",
            "rebase-apply", "rebase",
            "MERGE_HEAD", "merge",
            "CHERRY_PICK_HEAD", "cherry-pick",
            "REVERT_HEAD", "revert");

    /** Throws, with cause and remedy, if git does not work there. */
    public static Checkout of(Path folder, Cancellation cancellation) {
        Repository repository = Repository.around(folder)
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "%s is not in a git repository, so it has no history. Use a clone, or run `git init` there and commit.",
                        folder));
        Output head;
        try {
            head = new GitCommand(folder, cancellation).run("rev-parse", "--quiet", "--verify", "HEAD");
        } catch (IOException e) {
            throw unusable(e);
        }
        if (head.status() > 1) {
            throw ErrorCode.UNREADABLE_FILE.failure(
                    "Git cannot read the repository of %s: %s. Run `git status` there to see the remedy.",
                    folder, head.error());
        }
        return new Checkout(
                folder,
                repository,
                head.status() == 0 ? head.text().strip() : null,
                Set.copyOf(lines(repository.commonFolder().resolve("shallow"))));
    }

    /** Changes whenever HEAD, or how much history there is, may have. It runs no git, so it can be asked often. */
    public static String stamp(Path folder) {
        return Repository.around(folder)
                .map(repository -> {
                    Path common = repository.commonFolder();
                    String head = String.join("", lines(repository.gitFolder().resolve("HEAD")));
                    Stream<Path> branch = head.startsWith("ref: refs/") && !head.contains("..") && !head.contains("\0")
                            ? Stream.of(common.resolve(head.substring("ref: ".length())))
                            : Stream.empty();
                    return head
                            + branch.map(Checkout::lines).toList()
                            + lines(repository.gitFolder().resolve("reftable/tables.list"))
                            + Stream.of("packed-refs", "shallow", "reftable/tables.list")
                                    .map(name -> common.resolve(name).toFile())
                                    .map(file -> file.lastModified() + "/" + file.length())
                                    .toList();
                })
                .orElse("");
    }

    static CairnException unusable(IOException cause) {
        return ErrorCode.UNSUPPORTED.failure(
                cause,
                "Git could not be run (%s). Install it, and put it on the PATH.",
                CairnException.describe(cause));
    }

    public String requireHead() {
        if (head == null) {
            throw ErrorCode.NOT_FOUND.failure("The branch that %s is on has no commit yet. Commit first.", folder);
        }
        return head;
    }

    /** "merge", "rebase", "cherry-pick" or "revert", if one has been started and not finished. */
    public Optional<String> operation() {
        return OPERATIONS.entrySet().stream()
                .filter(marker -> Files.exists(repository.gitFolder().resolve(marker.getKey())))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A sentence on such an operation, what follows from it, and the remedy. */
    public Optional<String> unfinished(String consequence) {
        return operation()
                .map(name -> "A %s is in progress, so %s. End it with `git %s --continue` or `--abort`."
                        .formatted(name, consequence, name));
    }

    /** Sentences on what its history lacks. */
    public List<String> caveats() {
        Stream<String> shallow = boundary.isEmpty()
                ? Stream.empty()
                : Stream.of(
                        "This is a shallow clone, so older commits are missing. `git fetch --unshallow` gets them.");
        return Stream.concat(shallow, unfinished("the commits that it brings are missing").stream())
                .toList();
    }

    private static List<String> lines(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Texts.decode(Files.readAllBytes(file)).lines().toList()
                    : List.of();
        } catch (IOException gone) {
            return List.of();
        }
    }
}
