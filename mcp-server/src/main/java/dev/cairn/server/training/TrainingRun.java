package dev.cairn.server.training;

import dev.cairn.core.ChildJvm;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.engine.EngineCommand;
import dev.cairn.server.engine.EngineFiles;
import dev.cairn.server.runtime.ClassArchive;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** Serves a tiny project in a data directory of its own, while both JVMs record their classes, and then archives those. */
public final class TrainingRun {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    private static final Map<String, String> PROJECT = Map.of(
            "Cart.java",
                    "/** Sums prices. */\nclass Cart {\n  int total() { return tax(); }\n  int tax() { return 1; }\n}\n",
            "cart.ts", "export function total() { return tax(); }\nfunction tax() { return 1; }\n",
            "README.md", "# Cart\n\nSee `Cart.total`.\n",
            "package.json", "{\"name\": \"cart\"}\n",
            "settings.yml", "tax: 1\n",
            ".gitignore", "*.log\n");

    private static final String REQUESTS = """
            "method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"training","version":"1"}}
            "method":"tools/list"
            "method":"prompts/list"
            "method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}
            "method":"tools/call","params":{"name":"index_folder","arguments":{"path":".","wait_seconds":45}}
            "method":"tools/call","params":{"name":"index_status","arguments":{"format":"json"}}
            "method":"tools/call","params":{"name":"search_code_intent","arguments":{"query":"sum the prices"}}
            "method":"tools/call","params":{"name":"expand_graph","arguments":{"target":"Cart.tax"}}
            "method":"tools/call","params":{"name":"search_code_intent","arguments":{"query":"tax\\\\(","regex":true}}
            "method":"tools/call","params":{"name":"read_chunk","arguments":{"path":"Cart.java"}}
            """;

    private final Path archives;
    private final Path stage;
    private final ClassArchive front;
    private final ClassArchive engine;

    private TrainingRun(Path archives) {
        this.archives = archives;
        this.stage = archives.resolve("stage");
        // Each is relative to its JVM's working directory, because CAIRN_JAVA_OPTS cannot hold a space.
        this.front = new ClassArchive(Path.of("front.jsa"));
        this.engine = new ClassArchive(Path.of("engine.jsa"));
    }

    /** Takes the folder for the archives. */
    public static void main(String[] args) throws Exception {
        TrainingRun run = new TrainingRun(Path.of(args[0]).toAbsolutePath());
        try {
            CompletableFuture.runAsync(() -> Uncheck.run(run::perform)).get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } finally {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            FileUtils.deleteQuietly(run.stage.toFile());
        }
    }

    private void perform() throws IOException {
        Path home = stage.resolve("home");
        List<String> frontOptions = ManagementFactory.getRuntimeMXBean().getInputArguments();
        ProcessBuilder recorded = java(stage, frontOptions, front.recording());
        recorded.command()
                .addAll(List.of(TrainingFront.class.getName(), writeProject().toString()));
        recorded.environment().keySet().removeIf(name -> name.startsWith("CAIRN_"));
        recorded.environment().put("CAIRN_HOME", home.toString());
        recorded.environment().put("CAIRN_JAVA_OPTS", String.join(" ", engine.recording()));
        converse(recorded.redirectOutput(ProcessBuilder.Redirect.PIPE).start());

        await(java(stage, frontOptions, front.writing()).start());
        ProcessBuilder engineWriter =
                java(home, EngineCommand.options(new EngineFiles(DataDirectory.at(home)), ""), engine.writing());
        engineWriter.environment().put("CLASSPATH", EngineCommand.classPath());
        await(engineWriter.start());
        Files.move(stage.resolve(front.file()), archives.resolve(front.file()), StandardCopyOption.ATOMIC_MOVE);
        Files.move(home.resolve(engine.file()), archives.resolve(engine.file()), StandardCopyOption.ATOMIC_MOVE);
    }

    private static void converse(Process front) throws IOException {
        List<ProcessHandle> engines;
        try (Writer requests = front.outputWriter(StandardCharsets.UTF_8)) {
            BufferedReader replies = front.inputReader(StandardCharsets.UTF_8);
            for (String request : REQUESTS.lines().toList()) {
                requests.write("{\"jsonrpc\":\"2.0\",\"id\":1," + request + "}\n");
                requests.flush();
                Objects.requireNonNull(replies.readLine(), "the front ended");
            }
            engines = front.children().toList();
        }
        await(front);
        engines.forEach(engine -> engine.onExit().join());
    }

    private static ProcessBuilder java(Path folder, List<String> options, List<String> more) {
        List<String> command = new ArrayList<>(List.of(ChildJvm.JAVA));
        command.addAll(options);
        command.addAll(more);
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static void await(Process process) throws IOException {
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            throw new IOException("A JVM ended with status " + status);
        }
    }

    private Path writeProject() throws IOException {
        Path project = Files.createDirectories(stage.resolve("project"));
        // Makes it a repository of its own, out of reach of the ignore rules of the checkout that it may lie in.
        Files.createDirectories(project.resolve(".git"));
        for (Map.Entry<String, String> file : PROJECT.entrySet()) {
            Files.writeString(project.resolve(file.getKey()), file.getValue());
        }
        return project;
    }
}
