package dev.cairn.server.engine;

import dev.cairn.core.AbsolutePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Finds a data directory's engine among the machine's processes, by the command that {@link EngineCommand} gave it. */
record EngineProcesses(EngineFiles files) {
    private static final Pattern COMMAND =
            Pattern.compile(" -XX:ErrorFile=.* " + Pattern.quote(EngineMain.class.getName()) + " (/.*)$");

    /** The record only saves a search, and an engine on a full disk can still say what is wrong. */
    void record(long pid) {
        try {
            Files.writeString(files.pid(), pid + "\n");
        } catch (IOException e) {
            LoggerFactory.getLogger(EngineProcesses.class).debug("Cannot write {}: {}", files.pid(), e.toString());
        }
    }

    /** The recorded process, unless its id has since gone to another program. */
    Optional<ProcessHandle> recorded() {
        try {
            return ProcessHandle.of(Long.parseLong(Files.readString(files.pid()).strip()))
                    .filter(this::isEngine);
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Slower, but also finds one whose record was lost. */
    List<ProcessHandle> all() {
        return ProcessHandle.allProcesses().filter(this::isEngine).toList();
    }

    /** False once it has ended, even if nothing has reaped it. */
    boolean isEngine(ProcessHandle process) {
        Matcher command = COMMAND.matcher(process.info().commandLine().orElse(""));
        try {
            return command.find()
                    && AbsolutePaths.real(Path.of(command.group(1)))
                            .equals(AbsolutePaths.real(files.data().home()));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** The stores survive this as they do a crash. Its media workers go too, since they may be frozen with it. */
    static void kill(ProcessHandle engine) {
        List<ProcessHandle> workers = engine.descendants().toList();
        engine.destroyForcibly();
        workers.forEach(ProcessHandle::destroyForcibly);
    }
}
