package dev.cairn.server.engine;

import dev.cairn.core.ChildJvm;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.Texts;
import dev.cairn.server.runtime.ClassArchive;
import dev.cairn.server.runtime.Logging;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The command and the environment that an engine is started with. */
public final class EngineCommand {
    /** The engine outlives the front that starts it, so it must not share its terminal's signals. */
    private static final String DETACH =
            "trap '' INT HUP TSTP; command -v setsid >/dev/null && exec setsid \"$@\"; exec \"$@\"";

    /** The engine serves every front, so it inherits no key, proxy or provider of the one that happens to start it. */
    private static final Set<String> INHERITED = Texts.wordSet("""
            PATH HOME USER LOGNAME TZ LANG LC_ALL XDG_CONFIG_HOME TESSDATA_PREFIX HF_HUB_OFFLINE LD_LIBRARY_PATH
            JAVA_TOOL_OPTIONS
            """ + Logging.LEVEL);

    private EngineCommand() {}

    /** With {@code firstScan}, the front that starts it is waiting for a folder that has no index yet. */
    static ProcessBuilder of(EngineFiles files, boolean firstScan) {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", DETACH, "cairn-engine", ChildJvm.JAVA));
        command.addAll(CompilerOptions.of(Runtime.getRuntime().availableProcessors(), firstScan));
        command.addAll(options(files, System.getenv().getOrDefault("CAIRN_JAVA_OPTS", "")));
        command.add(EngineMain.class.getName());
        command.add(files.data().home().toString());

        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(files.data().home().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(files.console().toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(INHERITED);
        environment.put("CLASSPATH", classPath());
        environment.put("CAIRN_HOME", files.data().home().toString());
        environment.put("CAIRN_MODELS", files.data().models().toString());
        environment.put("TMPDIR", files.scratch().toString());
        // Lance hangs with fewer than two threads, and glibc's default of eight arenas a core doubles its memory.
        environment.put(
                "LANCE_CPU_THREADS",
                String.valueOf(Math.max(2, Runtime.getRuntime().availableProcessors())));
        environment.put("LANCE_LOG", "error");
        environment.put("MALLOC_ARENA_MAX", "2");
        return builder;
    }

    public static String classPath() {
        return System.getenv().getOrDefault("ENGINE_CLASSPATH", System.getProperty("java.class.path"));
    }

    /** The user's options come last, and so override these. */
    public static List<String> options(EngineFiles files, String usersOptions) {
        List<String> options = new ArrayList<>(List.of(
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true",
                "-Dai.djl.offline=true",
                "-DOPT_OUT_TRACKING=true",
                "-Djava.io.tmpdir=" + files.scratch(),
                "-XX:ErrorFile=" + files.data().logs().resolve("engine-crash.log"),
                "-XX:MetaspaceSize=128m",
                "-XX:-UsePerfData"));
        if (Runtime.version().feature() >= 22) {
            options.add("--enable-native-access=ALL-UNNAMED");
        }
        if (Runtime.version().feature() >= 23) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        options.addAll(HeapOptions.of(
                System.getenv().getOrDefault("JAVA_TOOL_OPTIONS", "") + " " + usersOptions,
                ResourceLimits.ofThisProcess().memory(),
                Runtime.getRuntime().maxMemory()));
        String archive = System.getProperty("cairn.engine.archive");
        if (archive != null && Files.exists(Path.of(archive))) {
            options.addAll(new ClassArchive(Path.of(archive)).using());
        }
        Stream.of(usersOptions.split("\\s+"))
                .filter(option -> !option.isEmpty())
                .forEach(options::add);
        return options;
    }
}
