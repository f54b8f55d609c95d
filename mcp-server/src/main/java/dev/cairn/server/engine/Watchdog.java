package dev.cairn.server.engine;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.ProcessState;
import dev.cairn.core.ResourceLimits;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one thread from waiting for ever on an engine. A call may take any time while the engine answers probes. One that
 * is silent is killed only if the system confirms that it does no work; the waiting thread then sees it die, and starts
 * another.
 */
final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);
    private static final Duration SUSPICIOUS_SILENCE = Duration.ofSeconds(2);
    private static final Duration STOPPED_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(25);

    /** Within an MCP call's time limit, so that the cause is what the client hears. */
    private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(40);

    private record Unchanged(ProcessState state, Duration since) {}

    private final EngineFiles files;
    private final LivenessProbe probe;
    private final AwakeClock clock;
    private final Map<ProcessHandle, Unchanged> suspects = new HashMap<>();
    private Duration heardAt = Duration.ZERO;
    private Duration checkedAt = Duration.ZERO;

    Watchdog(EngineFiles files) {
        this(files, System::nanoTime);
    }

    Watchdog(EngineFiles files, LongSupplier nanoTime) {
        this.files = files;
        this.probe = new LivenessProbe(files.socket());
        this.clock = new AwakeClock(nanoTime);
    }

    /** For any sign of life that the waiting thread sees itself. */
    void heard() {
        heardAt = clock.elapsed();
        suspects.clear();
    }

    /** Call it several times a second. Throws if the engine stays silent and cannot be replaced. */
    void check() {
        Duration now = clock.elapsed();
        if (!hasPassed(CHECK_INTERVAL, checkedAt, now) || !hasPassed(CHECK_INTERVAL, heardAt, now)) {
            return;
        }
        checkedAt = now;
        if (probe.isAnswered()) {
            heard();
        } else if (hasPassed(SUSPICIOUS_SILENCE, heardAt, now)) {
            new EngineProcesses(files).all().forEach(engine -> examine(engine, now));
            if (hasPassed(SILENCE_TIMEOUT, heardAt, now)) {
                throw silent();
            }
        }
    }

    @Override
    public void close() {
        probe.close();
    }

    private void examine(ProcessHandle engine, Duration now) {
        ProcessState.of(engine.pid()).ifPresent(state -> {
            Unchanged seen = suspects.merge(
                    engine,
                    new Unchanged(state, now),
                    (before, fresh) -> before.state().equals(state) ? before : fresh);
            if (hasPassed(state.stopped() ? STOPPED_TIMEOUT : IDLE_TIMEOUT, seen.since(), now)) {
                LOG.warn(
                        "Ending the engine, process {}, which is frozen: {}",
                        engine.pid(),
                        state.stopped() ? "a signal or a debugger stopped it" : "it neither answers nor works");
                EngineProcesses.kill(engine);
                // One that survives this, in a hung disk for instance, is reported and not killed again.
                suspects.put(engine, new Unchanged(state, SILENCE_TIMEOUT.plus(now)));
            }
        });
    }

    private CairnException silent() {
        String cause = new EngineProcesses(files)
                .all().stream()
                        .findFirst()
                        .map(engine ->
                                "Its process, %d, still runs, so the machine is probably short of memory or processors, or a disk hangs. Try again later, or end it with `cairn stop`."
                                        .formatted(engine.pid()))
                        .orElse(
                                "Its process cannot be seen from here, as from another container or sandbox, and may be frozen. Run `cairn stop` where it was started, or set CAIRN_HOME to another folder.");
        return ErrorCode.INTERNAL.failure(ResourceLimits.ofThisProcess()
                .addTo("Cairn's engine has not answered for %d seconds. %s"
                        .formatted(SILENCE_TIMEOUT.toSeconds(), cause)));
    }

    private static boolean hasPassed(Duration interval, Duration since, Duration now) {
        return now.minus(since).compareTo(interval) >= 0;
    }
}
