package dev.cairn.source.git;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.source.git.GitCommand.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.patch.FileHeader;
import org.eclipse.jgit.patch.Patch;

/** Asks git what changed in a working tree. Only plumbing runs here, with filters and external diffs switched off. */
public final class GitChanges {
    private final Path folder;
    private final GitCommand command;

    public GitChanges(Path folder, Cancellation cancellation) {
        this.folder = folder;
        this.command = new GitCommand(folder, cancellation);
    }

    /** Why git cannot tell what changed here, if it cannot. */
    public Optional<String> refusal() {
        Output output = run("rev-parse", "--show-toplevel");
        return output.status() == 0 ? Optional.empty() : Optional.of(output.error());
    }

    /** The hash of the commit that is checked out, if there is one. */
    Optional<String> head() {
        return attempt("rev-parse", "--quiet", "--verify", "HEAD")
                .map(output -> output.text().strip());
    }

    /** The tracked files that differ from a commit, or from "HEAD", staged or not, without lines of context. */
    public List<? extends FileHeader> differences(String commit) {
        disableFilters();
        Output tree = attempt("rev-parse", "--quiet", "--verify", commit + "^{tree}")
                .orElseGet(() -> require("hash-object", "-t", "tree", "--stdin"));
        byte[] diff = require(
                        "diff-index",
                        "--patch",
                        "--unified=0",
                        "--relative",
                        "--find-renames",
                        "--no-ext-diff",
                        "--no-textconv",
                        "--ignore-submodules=all",
                        tree.text().strip(),
                        "--")
                .bytes();
        Patch patch = new Patch();
        patch.parse(diff, 0, diff.length);
        return patch.getFiles();
    }

    public List<String> untracked() {
        return require("ls-files", "-z", "--others", "--exclude-standard").fields();
    }

    /** The folders of submodules, whose changes {@link #differences} leaves out. */
    public List<String> submodules() {
        return require("ls-files", "-z", "--stage").fields().stream()
                .filter(entry -> entry.startsWith("160000 "))
                .map(entry -> entry.substring(entry.indexOf('\t') + 1))
                .distinct()
                .toList();
    }

    /** The commit that a submodule was at in a commit of this repository, if it was there. */
    public Optional<String> submoduleAt(String commit, String path) {
        return attempt("rev-parse", "--quiet", "--verify", commit + ":./" + path)
                .map(output -> output.text().strip());
    }

    /** Whether it has a commit. */
    public boolean has(String commit) {
        return attempt("cat-file", "-e", commit + "^{commit}").isPresent();
    }

    /** A file's committed text; empty for one that was only renamed. */
    public Optional<String> before(FileHeader file) {
        return Optional.ofNullable(file.getOldId())
                .flatMap(id -> attempt("cat-file", "blob", id.name()))
                .map(output -> Texts.decode(output.bytes()));
    }

    private void disableFilters() {
        for (String key :
                run("config", "-z", "--name-only", "--get-regexp", "^filter\\.").fields()) {
            // Git would split such a name at the wrong place, or get other bytes than it printed.
            if (!key.matches("[ -<>-~]+")) {
                throw failure("it defines a filter with an unusual name, which cannot be switched off");
            }
            command.with("-c", key + (key.endsWith(".required") ? "=false" : "="));
        }
    }

    /** Empty if git reports a failure. */
    private Optional<Output> attempt(String... arguments) {
        return Optional.of(run(arguments)).filter(output -> output.status() == 0);
    }

    private Output require(String... arguments) {
        Output output = run(arguments);
        if (output.status() != 0) {
            throw failure(output.error());
        }
        return output;
    }

    private Output run(String... arguments) {
        try {
            return command.run(arguments);
        } catch (IOException e) {
            throw failure("git could not be run (%s)".formatted(CairnException.describe(e)));
        }
    }

    public CairnException failure(String cause) {
        return ErrorCode.INVALID_ARGUMENT.failure(
                "Cannot find the changes of %s: %s. Give `target`, the symbol or file whose impact you want.",
                folder, cause);
    }
}
