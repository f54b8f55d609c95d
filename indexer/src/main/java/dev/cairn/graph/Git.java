package dev.cairn.graph;

import dev.cairn.core.CairnException;
import dev.cairn.core.Cancellation;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.patch.FileHeader;
import org.eclipse.jgit.patch.Patch;

/**
 * Asks git about a working tree. A repository's configuration may name programs, and it arrives with the code, so only
 * plumbing runs here, with hooks, filters, the file monitor, external diffs and fetching switched off. Nothing is written.
 */
final class Git {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);
    private static final int MAX_OUTPUT_BYTES = 64 << 20;

    private record Output(int status, byte[] bytes, String error) {
        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    private final Path folder;
    private final Cancellation cancellation;
    private final long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
    private final List<String> command =
            new ArrayList<>(List.of("git", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));

    Git(Path folder, Cancellation cancellation) {
        this.folder = folder;
        this.cancellation = cancellation;
    }

    /** Why git cannot tell what changed here, if it cannot. */
    Optional<String> refusal() {
        Output output = run("rev-parse", "--show-toplevel");
        return output.status() == 0 ? Optional.empty() : Optional.of(output.error());
    }

    /** The hash of the commit that is checked out, if there is one. */
    Optional<String> head() {
        Output output = run("rev-parse", "--quiet", "--verify", "HEAD");
        return output.status() == 0 ? Optional.of(output.text().strip()) : Optional.empty();
    }

    /** The tracked files that differ from the last commit, staged or not, without lines of context. */
    List<? extends FileHeader> differences() {
        disableFilters();
        Output head = run("rev-parse", "--quiet", "--verify", "HEAD^{tree}");
        String base = (head.status() == 0 ? head : require("hash-object", "-t", "tree", "--stdin"))
                .text()
                .strip();
        byte[] diff = require(
                        "diff-index",
                        "--patch",
                        "--unified=0",
                        "--relative",
                        "--no-renames",
                        "--no-ext-diff",
                        "--no-textconv",
                        "--ignore-submodules=all",
                        base,
                        "--")
                .bytes();
        Patch patch = new Patch();
        patch.parse(diff, 0, diff.length);
        return patch.getFiles();
    }

    List<String> untracked() {
        return fields(require("ls-files", "-z", "--others", "--exclude-standard"));
    }

    /** A file's committed text. */
    Optional<String> before(FileHeader file) {
        Output output = run("cat-file", "blob", file.getOldId().name());
        return output.status() == 0 ? Optional.of(Texts.decode(output.bytes())) : Optional.empty();
    }

    private void disableFilters() {
        for (String key : fields(run("config", "-z", "--name-only", "--get-regexp", "^filter\\."))) {
            // Git would take such a name apart at the wrong place, or get other bytes than it printed.
            if (!key.matches("[ -<>-~]+")) {
                throw failure("it defines a filter with an unusual name, which cannot be switched off");
            }
            command.addAll(List.of("-c", key + (key.endsWith(".required") ? "=false" : "=")));
        }
    }

    private static List<String> fields(Output output) {
        return Pattern.compile("\0")
                .splitAsStream(output.text())
                .filter(field -> !field.isEmpty())
                .toList();
    }

    private Output require(String... arguments) {
        Output output = run(arguments);
        if (output.status() != 0) {
            throw failure(output.error());
        }
        return output;
    }

    private Output run(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment()
                .putAll(Map.of(
                        "GIT_OPTIONAL_LOCKS", "0", "GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "", "LC_ALL", "C"));
        try {
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                return await(process);
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException | ExecutionException e) {
            throw failure("git could not be run (%s)".formatted(CairnException.describe(e)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("the call was interrupted");
        }
    }

    private Output await(Process process) throws InterruptedException, ExecutionException {
        Future<byte[]> out = drain(process.getInputStream());
        Future<byte[]> error = drain(process.getErrorStream());
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            cancellation.check();
            if (System.nanoTime() > deadline) {
                throw failure("git took over %d seconds".formatted(TIME_LIMIT.toSeconds()));
            }
        }
        if (out.get().length == MAX_OUTPUT_BYTES) {
            throw failure("the changes exceed %d MB".formatted(MAX_OUTPUT_BYTES >> 20));
        }
        return new Output(
                process.exitValue(),
                out.get(),
                Texts.decode(error.get()).lines().findFirst().orElse("git failed"));
    }

    private static Future<byte[]> drain(InputStream stream) {
        FutureTask<byte[]> task = new FutureTask<>(() -> {
            try (stream) {
                return stream.readNBytes(MAX_OUTPUT_BYTES);
            }
        });
        Threads.named("git").newThread(task).start();
        return task;
    }

    CairnException failure(String cause) {
        return new CairnException(
                ErrorCode.INVALID_ARGUMENT,
                "Cannot find the uncommitted changes of %s: %s. Give `target`, the symbol or file whose impact you want."
                        .formatted(folder, cause));
    }
}
