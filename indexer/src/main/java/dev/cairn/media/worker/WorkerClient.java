package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.MediaAnalyser;
import dev.cairn.media.plan.Probe;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The analysers, in a child process that starts on first need and ends when idle. Thread-safe; calls take turns. */
public final class WorkerClient implements MediaAnalyser {
    static final String ANALYSIS = "analysis";

    private static final int IDLE_SECONDS = 20;

    /** Loading the text-to-frame model takes seconds, and a person's next query may be minutes away. */
    private static final int IDLE_SECONDS_OF_QUERIES = 120;

    private static final String QUERIES = "queries";

    private final WorkerSetup setup;
    private final String role;
    private final Duration timeout;
    private final ReentrantLock callLock = new ReentrantLock(true);
    private volatile @Nullable WorkerProcess process;
    private volatile boolean closed;
    private long calls;

    private WorkerClient(
            DataDirectory data, VideoSettings settings, String ocrLanguages, String role, Duration timeout) {
        this.setup = new WorkerSetup(
                data.home().toAbsolutePath().toString(),
                data.models().toAbsolutePath().toString(),
                settings,
                ocrLanguages);
        this.role = role;
        this.timeout = timeout;
    }

    /** The worker that analyses, at low priority. */
    public static WorkerClient forAnalysis(DataDirectory data, VideoSettings settings, String ocrLanguages) {
        return new WorkerClient(data, settings, ocrLanguages, ANALYSIS, Duration.ofMinutes(20));
    }

    /** A worker for what a query waits on, which must not queue behind a batch. */
    public static WorkerClient forQueries(DataDirectory data, VideoSettings settings) {
        return new WorkerClient(data, settings, "", QUERIES, Duration.ofSeconds(40));
    }

    /** A worker for the doctor, which needs one that has loaded nothing yet. */
    public static WorkerClient forChecks(DataDirectory data, VideoSettings settings) {
        return new WorkerClient(data, settings, "", "doctor", Duration.ofMinutes(1));
    }

    /** Throws, with cause and remedy, unless the worker can load the library. */
    public void load(MediaLibrary library, Cancellation cancellation) {
        call(new WorkerRequest.LoadLibrary(library), Boolean.class, cancellation);
    }

    @Override
    public Probe probe(Path file, Cancellation cancellation) {
        return call(new WorkerRequest.ProbeFile(file.toString()), Probe.class, cancellation);
    }

    @Override
    public Batch analyse(Task task, Cancellation cancellation) {
        return call(new WorkerRequest.Analyse(task), Batch.class, cancellation);
    }

    @Override
    public void thumbnail(Path file, double seconds, Path target, Cancellation cancellation) {
        String absolute = target.toAbsolutePath().toString();
        call(new WorkerRequest.Thumbnail(file.toString(), seconds, absolute), Boolean.class, cancellation);
    }

    @Override
    public float[] describe(Task.ModelFiles model, String text, Cancellation cancellation) {
        return call(new WorkerRequest.EmbedText(model, text), float[].class, cancellation);
    }

    @Override
    public float[] embed(Task.ModelFiles model, Path file, @Nullable Double seconds, Cancellation cancellation) {
        return call(new WorkerRequest.EmbedPicture(model, file.toString(), seconds), float[].class, cancellation);
    }

    private <T> T call(WorkerRequest request, Class<T> type, Cancellation cancellation) {
        callLock.lock();
        try {
            WorkerReply answer = ask(request, cancellation);
            if (answer.code() == ErrorCode.UNSUPPORTED) {
                // A JVM never tries again to load a class's library, and the user may install what is missing.
                stop();
            }
            if (answer.code() != null) {
                throw new CairnException(answer.code(), String.valueOf(answer.message()));
            }
            return Json.MAPPER.convertValue(answer.result(), type);
        } finally {
            long finished = ++calls;
            CompletableFuture.delayedExecutor(
                            role.equals(QUERIES) ? IDLE_SECONDS_OF_QUERIES : IDLE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> stopIfIdleSince(finished));
            callLock.unlock();
        }
    }

    private WorkerReply ask(WorkerRequest request, Cancellation cancellation) {
        cancellation.check();
        boolean answered = false;
        try {
            WorkerReply answer = running().ask(request, timeout, cancellation);
            answered = true;
            return answer;
        } catch (IOException e) {
            throw closed
                    ? cancelled()
                    : new CairnException(
                            ErrorCode.INTERNAL,
                            ResourceLimits.ofThisProcess()
                                    .addTo("The media worker stopped while reading it: %s. See %s."
                                            .formatted(
                                                    e.getMessage(),
                                                    setup.data().logs().resolve("media-" + role + ".log"))),
                            e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cancelled();
        } finally {
            if (!answered || closed) {
                stop();
            }
        }
    }

    private WorkerProcess running() throws IOException {
        if (closed) {
            throw cancelled();
        }
        WorkerProcess current = process;
        if (current == null || !current.isAlive()) {
            current = new WorkerProcess(setup, role);
            process = current;
        }
        return current;
    }

    private static CairnException cancelled() {
        return ErrorCode.CANCELLED.failure("The work was cancelled.");
    }

    private void stopIfIdleSince(long call) {
        if (callLock.tryLock()) {
            try {
                if (calls == call) {
                    stop();
                }
            } finally {
                callLock.unlock();
            }
        }
    }

    private void stop() {
        WorkerProcess current = process;
        if (current != null) {
            current.kill();
        }
    }

    @Override
    public void close() {
        closed = true;
        stop();
    }
}
