package dev.cairn.source.git;

import com.google.common.base.Splitter;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs git in a folder. A repository's configuration may name programs, and it arrives with the code, so hooks, the
 * file monitor and fetching are switched off. Nothing is written to the repository. All runs of one instance share a time limit.
 */
public final class GitCommand {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);
    private static final int MAX_OUTPUT_BYTES = 64 << 20;

    /** The status of a run that took too long or wrote too much. */
    static final int PAST_LIMIT = -1;

    /** Those that say where the user's configuration is stay; the others would point at some other repository. */
    private static final Pattern DROPPED_VARIABLE =
            Pattern.compile("GIT_(?!CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\\d+|VALUE_\\d+)$).*");

    /** @param error the first line of what git complained of */
    public record Output(int status, byte[] bytes, String error) {
        public String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        /** Of a command that was given -z. */
        public List<String> fields() {
            return Splitter.on('\0').omitEmptyStrings().splitToList(text());
        }
    }

    private final Map<String, String> variables = new HashMap<>(
            Map.of("GIT_OPTIONAL_LOCKS", "0", "GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "", "LC_ALL", "C"));
    private final Path folder;
    private final Cancellation cancellation;
    private final long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
    private final List<String> command =
            new ArrayList<>(List.of("git", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));

    public GitCommand(Path folder, Cancellation cancellation) {
        this.folder = folder;
        this.cancellation = cancellation;
    }

    /** Adds options of git itself to every later run. */
    public GitCommand with(String... options) {
        command.addAll(List.of(options));
        return this;
    }

    /** Makes every later run look for objects, and for a commit graph, in this folder and then in the repository's. */
    GitCommand withObjects(Path objects, Repository repository) {
        variables.put("GIT_OBJECT_DIRECTORY", objects.toString());
        // In quotes, a colon does not end the path.
        variables.put(
                "GIT_ALTERNATE_OBJECT_DIRECTORIES",
                '"' + repository.commonFolder().resolve("objects").toString().replaceAll("[\"\\\\]", "\\\\$0") + '"');
        return this;
    }

    /** Throws if git cannot be started, or passes a limit. */
    public Output run(String... arguments) throws IOException {
        Output output = runUpToLimit(List.of(arguments), "");
        if (output.status() == PAST_LIMIT) {
            throw new IOException(output.error());
        }
        return output;
    }

    /** Past a limit, git is stopped, and the output is what it had written. */
    Output runUpToLimit(List<String> arguments, String input) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), arguments.stream()).toList())
                .directory(folder.toFile());
        builder.environment().keySet().removeIf(DROPPED_VARIABLE.asMatchPredicate());
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            feed(process, input);
            return await(process);
        } catch (ExecutionException e) {
            throw new IOException("git's output cannot be read", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ErrorCode.CANCELLED.failure(e, "The call was interrupted.");
        } finally {
            process.destroyForcibly();
        }
    }

    private Output await(Process process) throws InterruptedException, ExecutionException {
        Future<byte[]> out = drain(process.getInputStream());
        Future<byte[]> error = drain(process.getErrorStream());
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            cancellation.check();
            if (System.nanoTime() > deadline) {
                // Unlike the process's own method, this leaves its output open.
                process.toHandle().destroyForcibly();
                return new Output(PAST_LIMIT, out.get(), "git took over %d seconds".formatted(TIME_LIMIT.toSeconds()));
            }
        }
        if (out.get().length == MAX_OUTPUT_BYTES) {
            return new Output(PAST_LIMIT, out.get(), "git's output exceeds %d MB".formatted(MAX_OUTPUT_BYTES >> 20));
        }
        return new Output(
                process.exitValue(),
                out.get(),
                Texts.decode(error.get()).lines().findFirst().orElse("git failed"));
    }

    /** On a thread of its own, since git may answer before it has read all. */
    private static void feed(Process process, String input) throws IOException {
        if (input.isEmpty()) {
            process.getOutputStream().close();
            return;
        }
        Threads.named("git")
                .newThread(new FutureTask<>(() -> {
                    try (OutputStream stream = process.getOutputStream()) {
                        stream.write(input.getBytes(StandardCharsets.UTF_8));
                    }
                    return input;
                }))
                .start();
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
}
