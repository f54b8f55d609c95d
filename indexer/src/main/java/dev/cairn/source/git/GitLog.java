package dev.cairn.source.git;

import dev.cairn.api.Cancellation;
import dev.cairn.source.git.GitCommand.Output;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jgit.util.RawParseUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the history of one checkout. Paths are from the top of its repository. Settings that would run a program or
 * change the output are overridden. For one thread.
 */
public final class GitLog {
    private static final List<String> SETTINGS = List.of(
            "core.quotePath=false",
            "log.follow=false",
            "log.showRoot=true",
            "diff.noprefix=false",
            "diff.mnemonicPrefix=false",
            "diff.srcPrefix=a/",
            "diff.dstPrefix=b/",
            "diff.relative=false",
            "diff.renames=true",
            "diff.interHunkContext=0",
            "diff.suppressBlankEmpty=false");
    private static final List<String> LOG = List.of(
            "log",
            "--no-show-signature",
            "--no-notes",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--ignore-submodules=all",
            "--encoding=UTF-8",
            LogOutput.FORMAT);
    private static final List<String> GIVEN = List.of("--no-walk=unsorted", "--stdin");
    private static final List<String> NAMES = List.of("--name-status", "-z");

    /** A commit, with the hunks that were asked for. */
    public record Patch(LoggedCommit commit, List<Hunk> hunks) {}

    /** What git gave before it ended, and why it ended early if it did. */
    public record Listing<T>(List<T> items, @Nullable String failure) {}

    private final Checkout checkout;
    private final Cancellation cancellation;
    private final Optional<Path> graph;

    /** @param graph the folder that a {@link CommitGraph} was written to, if one was */
    public GitLog(Checkout checkout, Optional<Path> graph, Cancellation cancellation) {
        this.checkout = checkout;
        this.graph = graph;
        this.cancellation = cancellation;
    }

    public Checkout checkout() {
        return checkout;
    }

    /** The hashes of the newest commits that changed anything in a folder, merges aside; "" is the top. */
    public Listing<String> newest(String folder, int count) {
        Output output = run(
                concat(
                        List.of("rev-list", "--no-merges", "--max-count=" + count, checkout.requireHead(), "--"),
                        folder.isEmpty() ? List.of() : List.of(folder)),
                List.of());
        int length = checkout.requireHead().length();
        return listing(
                output.text().lines().filter(hash -> hash.length() == length).toList(), output);
    }

    /** The whole hash, if a hash or the start of one names a commit that HEAD has in its history. */
    public Optional<String> ancestor(String hash) {
        Output whole = run(List.of("rev-parse", "--quiet", "--verify", hash + "^{commit}"), List.of());
        return Optional.of(whole.text().strip())
                .filter(found -> whole.status() == 0 && found.startsWith(hash))
                .filter(found -> run(List.of("merge-base", "--is-ancestor", found, checkout.requireHead()), List.of())
                                .status()
                        == 0);
    }

    /** Some commits with the files that they changed. A shallow clone's oldest have none, since those are unknown. */
    public Listing<LoggedCommit> commits(List<String> hashes) {
        Listing<LoggedCommit> found = names(hashes, List.of("-M"));
        // Finding renames reads the files, which a partial clone may not have.
        found = found.failure() == null ? found : names(hashes, List.of("--no-renames"));
        return new Listing<>(
                found.items().stream()
                        .map(commit -> checkout.boundary().contains(commit.hash())
                                ? new LoggedCommit(
                                        commit.hash(), commit.date(), commit.author(), commit.message(), List.of())
                                : commit)
                        .toList(),
                found.failure());
    }

    /** Those of some commits that changed how often a text occurs in a file, each with such files. */
    public Listing<LoggedCommit> changing(String text, List<String> hashes) {
        if (!text.contains("\n")) {
            return names(hashes, List.of("-M", "-S" + text));
        }
        // The repository may have other line ends.
        String expression = text.replaceAll("[.\\[\\\\()*+?{|^$]", "\\\\$0").replace("\n", "\r?\n");
        return names(hashes, List.of("-M", "--pickaxe-regex", "-S" + expression));
    }

    /** What some commits changed, without context. With any paths, only in those files, each under its own name. */
    public Listing<Patch> patches(List<String> hashes, List<String> paths) {
        return hashes.isEmpty()
                ? new Listing<>(List.of(), null)
                : patches(log(
                        concat(
                                GIVEN,
                                List.of("--patch", "--unified=0", paths.isEmpty() ? "-M" : "--no-renames", "--"),
                                paths),
                        hashes));
    }

    /** `git log -L`: the commits that changed some lines of a file, as that is in a revision. */
    public Listing<Patch> ofLines(String revision, String path, int first, int last) {
        return patches(log(List.of("-L%d,%d:%s".formatted(first, last, path), revision), List.of()));
    }

    /** The commits that changed a file, through its renames, each with that change alone. */
    public Listing<LoggedCommit> ofFile(String path) {
        return names(log(concat(NAMES, List.of("--follow", checkout.requireHead(), "--", path)), List.of()));
    }

    /** The content of each "revision:path" that is a file, and can be read within git's limits. */
    public Map<String, byte[]> files(List<String> names) {
        List<String> asked =
                names.stream().filter(name -> !name.contains("\n")).distinct().toList();
        byte[] output = asked.isEmpty()
                ? new byte[0]
                : run(List.of("cat-file", "--batch"), asked).bytes();
        Map<String, byte[]> files = new HashMap<>();
        int at = 0;
        for (String name : asked) {
            int end = at < output.length ? RawParseUtils.nextLF(output, at) : at;
            String[] header = new String(output, at, end - at, StandardCharsets.UTF_8)
                    .strip()
                    .split(" ");
            at = end;
            if (header.length == 3 && header[2].matches("\\d{1,9}")) {
                int size = Integer.parseInt(header[2]);
                if (header[1].equals("blob") && size <= output.length - at) {
                    files.put(name, Arrays.copyOfRange(output, at, at + size));
                }
                at = (int) Math.min(output.length, at + size + 1L);
            }
        }
        return files;
    }

    private Listing<LoggedCommit> names(List<String> hashes, List<String> options) {
        return hashes.isEmpty() ? new Listing<>(List.of(), null) : names(log(concat(GIVEN, NAMES, options), hashes));
    }

    private static Listing<LoggedCommit> names(Output output) {
        return listing(
                LogOutput.parse(output.text()).stream()
                        .map(LogOutput.Entry::withChanges)
                        .toList(),
                output);
    }

    private static Listing<Patch> patches(Output output) {
        return listing(
                LogOutput.parse(output.text()).stream()
                        .map(entry -> new Patch(entry.commit(), Hunk.allIn(entry.rest())))
                        .toList(),
                output);
    }

    private static <T> Listing<T> listing(List<T> items, Output output) {
        return new Listing<>(items, output.status() == 0 ? null : output.error());
    }

    private Output log(List<String> options, List<String> input) {
        return run(concat(LOG, options), input);
    }

    private Output run(List<String> arguments, List<String> input) {
        GitCommand git = new GitCommand(checkout.repository().top(), cancellation).with("--literal-pathspecs");
        SETTINGS.forEach(setting -> git.with("-c", setting));
        graph.filter(Files::isDirectory).ifPresent(objects -> git.withObjects(objects, checkout.repository()));
        try {
            return git.runUpToLimit(
                    arguments, input.stream().map(line -> line + "\n").collect(Collectors.joining()));
        } catch (IOException e) {
            throw Checkout.unusable(e);
        }
    }

    @SafeVarargs
    private static List<String> concat(List<String>... parts) {
        List<String> all = new ArrayList<>();
        for (List<String> part : parts) {
            all.addAll(part);
        }
        return all;
    }
}
