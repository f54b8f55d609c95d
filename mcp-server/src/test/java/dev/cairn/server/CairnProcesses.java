package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.engine.Engine;
import dev.cairn.server.engine.EngineFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the packaged launcher on one data directory. Closing it ends every process that it started, and the engine. */
public final class CairnProcesses implements AutoCloseable {
    public static final Path CHECKOUT = Path.of("").toAbsolutePath().getParent();
    public static final Path LAUNCHER = CHECKOUT.resolve("bin/cairn");
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    /** How a command ended. */
    public record Outcome(int exitCode, String out, String err) {}

    private final Path scratch;
    private final Path home;
    private final List<Process> started = new CopyOnWriteArrayList<>();

    /** Keeps the data directory, and what commands print, under {@code scratch}. */
    public CairnProcesses(Path scratch) {
        this.scratch = scratch;
        this.home = scratch.resolve("data");
    }

    /** Writes a file with its folders, and returns it. */
    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public Path home() {
        return home;
    }

    /** As bare as a desktop client's: no PATH, no HOME and no locale. */
    public Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        variables.put("CAIRN_HOME", home.toString());
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("LANG", "C");
        // The quick compiler alone is the faster one for runs this short.
        variables.put("CAIRN_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        variables.put("CAIRN_CLASS_SHARING", System.getenv().getOrDefault("CAIRN_CLASS_SHARING", ""));
        return variables;
    }

    /** The launcher with these arguments, for a test to adjust before it hands it to {@link #run} or {@link #serve}. */
    public ProcessBuilder command(Object... arguments) {
        ProcessBuilder builder = new ProcessBuilder(LAUNCHER.toString()).directory(scratch.toFile());
        Stream.of(arguments).map(String::valueOf).forEach(builder.command()::add);
        builder.environment().clear();
        builder.environment().putAll(environment());
        return builder;
    }

    public Outcome run(Object... arguments) throws IOException, InterruptedException {
        return run(command(arguments));
    }

    public Outcome run(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = Files.createTempFile(scratch, "out", ".txt");
        Path err = Files.createTempFile(scratch, "err", ".txt");
        Process process = start(command.redirectOutput(out.toFile()).redirectError(err.toFile()));
        process.getOutputStream().close();
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("%s ends", command.command())
                .isTrue();
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** A front on stdio, before its handshake. */
    public LineClient serve(Object... flags) throws IOException {
        return serve(command(Stream.concat(Stream.of("serve"), Stream.of(flags)).toArray()));
    }

    public LineClient serve(ProcessBuilder command) throws IOException {
        return new LineClient(start(command.redirectError(ProcessBuilder.Redirect.INHERIT)));
    }

    /** A front on a free loopback port. Returns its endpoint. */
    public URI serveHttp(Object... flags) throws IOException {
        Path err = Files.createTempFile(scratch, "err", ".txt");
        Object[] arguments =
                Stream.concat(Stream.of("serve", "--http", 0), Stream.of(flags)).toArray();
        start(command(arguments).redirectError(err.toFile())).getOutputStream().close();
        Matcher endpoint = await().atMost(PATIENCE)
                .until(
                        () -> Pattern.compile("Listening on (\\S+)\n").matcher(Files.readString(err)),
                        found -> found.find(0));
        return URI.create(endpoint.group(1));
    }

    public Process start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        started.add(process);
        return process;
    }

    public EngineFiles engineFiles() {
        return new EngineFiles(DataDirectory.at(home));
    }

    /** The engine that answered last. */
    public ProcessHandle engine() throws IOException {
        return ProcessHandle.of(
                        Long.parseLong(Files.readString(engineFiles().pid()).strip()))
                .orElseThrow();
    }

    public ProcessHandle freezeEngine() throws IOException, InterruptedException {
        ProcessHandle engine = engine();
        assertThat(run(new ProcessBuilder("/bin/sh", "-c", "kill -STOP " + engine.pid()))
                        .exitCode())
                .isZero();
        return engine;
    }

    /** An orphan that has ended stays in the process table where nothing reaps it, but without a command. */
    public static void awaitGone(ProcessHandle process) {
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || process.info().command().isEmpty());
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        new Engine(DataDirectory.at(home)).stop();
    }
}
