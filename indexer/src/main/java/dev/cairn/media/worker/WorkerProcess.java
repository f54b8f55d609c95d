package dev.cairn.media.worker;

import dev.cairn.api.Cancellation;
import dev.cairn.core.ChildJvm;
import dev.cairn.core.Json;
import dev.cairn.core.ProcessState;
import dev.cairn.core.Threads;
import dev.cairn.core.config.DataDirectory;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** One running worker. Not thread-safe, but for {@link #kill}. */
final class WorkerProcess {
    private static final int POLL_MILLIS = 50;
    private static final int POLLS_BETWEEN_CHECKS = 80;
    private static final String GONE = "";

    private final Process process;
    private final Path scratch;
    private final Writer requests;
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();

    /** The role names the worker's log and its scratch folder, which the next worker in that role clears. */
    WorkerProcess(WorkerSetup setup, String role) throws IOException {
        DataDirectory data = setup.data();
        scratch = data.cache().resolve("worker-" + role);
        FileUtils.deleteQuietly(scratch.toFile());
        Files.createDirectories(scratch);
        ProcessBuilder builder = new ProcessBuilder(command(data, role.equals(WorkerClient.ANALYSIS)))
                .directory(scratch.toFile())
                .redirectError(Files.createDirectories(data.logs())
                        .resolve("media-" + role + ".log")
                        .toFile());
        Map<String, String> environment = builder.environment();
        environment.put("OMP_THREAD_LIMIT", String.valueOf(setup.settings().threads()));
        environment.computeIfPresent(
                "JAVA_TOOL_OPTIONS",
                (name, options) -> ChildJvm.COLLECTOR.matcher(options).replaceAll(""));
        environment.put("MALLOC_ARENA_MAX", "2");
        environment.put("MALLOC_MMAP_THRESHOLD_", String.valueOf(1 << 20));
        process = builder.start();
        requests = process.outputWriter(StandardCharsets.UTF_8);
        Threads.named("media-" + role).newThread(this::collectAnswers).start();
        send(setup);
    }

    private List<String> command(DataDirectory data, boolean lowPriority) {
        List<String> command = new ArrayList<>();
        if (lowPriority) {
            Stream.of("/usr/bin/nice", "/bin/nice")
                    .filter(nice -> Files.isExecutable(Path.of(nice)))
                    .findFirst()
                    .ifPresent(nice -> command.addAll(List.of(nice, "-n", "10")));
        }
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(java.io.File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(java.io.File.pathSeparator));
        command.addAll(List.of(
                ChildJvm.JAVA,
                "-Xms32m",
                "-Xmx256m",
                "-XX:CompressedClassSpaceSize=64m",
                "-XX:+UseSerialGC",
                "-XX:-ShrinkHeapInSteps",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                "-XX:-CreateCoredumpOnCrash",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + scratch,
                "-Dorg.bytedeco.javacpp.cachedir=" + data.cache().resolve("javacpp"),
                "-Dorg.bytedeco.javacpp.maxBytes=0",
                "-Dorg.bytedeco.javacpp.maxPhysicalBytes=0",
                "-cp",
                classPath,
                "dev.cairn.media.worker.MediaWorker"));
        return command;
    }

    private void collectAnswers() {
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            out.lines()
                    .filter(line -> line.startsWith(WorkerReply.MARK))
                    .forEach(line -> answers.add(line.substring(WorkerReply.MARK.length())));
        } catch (IOException | UncheckedIOException killed) {
            // Its stream was closed under us, which is an end like any other.
        }
        answers.add(GONE);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Throws if the worker dies or overruns, or the call is cancelled; it must then be killed. */
    WorkerReply ask(WorkerRequest request, Duration timeout, Cancellation cancellation)
            throws IOException, InterruptedException {
        send(request);
        Optional<ProcessState> earlier = Optional.empty();
        // Counting polls, and not the clock, leaves out the time in which the machine slept.
        for (long polls = timeout.toMillis() / POLL_MILLIS; polls > 0; polls--) {
            String line = answers.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (line != null && !line.equals(GONE)) {
                return Json.read(line, WorkerReply.class);
            }
            cancellation.check();
            if (polls % POLLS_BETWEEN_CHECKS == 1) {
                Optional<ProcessState> now = ProcessState.of(process.pid());
                if (now.isPresent() && earlier.filter(now.get()::isStoppedSince).isPresent()) {
                    throw new IOException("a signal or a debugger froze it");
                }
                earlier = now;
            }
            if (line != null) {
                throw new IOException(
                        process.waitFor(1, TimeUnit.SECONDS)
                                ? "it ended with status " + process.exitValue()
                                : "it ended");
            }
        }
        throw new IOException("it gave no answer in %d seconds".formatted(timeout.toSeconds()));
    }

    private void send(Object message) throws IOException {
        requests.write(Json.write(message) + "\n");
        requests.flush();
    }

    /** A worker holds nothing that needs saving. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }
}
