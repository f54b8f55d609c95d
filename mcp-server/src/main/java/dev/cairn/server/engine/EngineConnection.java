package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.core.Threads;
import dev.cairn.server.runtime.Build;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A front's end of its connection, on which many calls run at once. */
final class EngineConnection implements AutoCloseable {
    private static final Frame LOST = new Frame(0, "lost", new byte[0]);
    private static final long POLL_MILLIS = 50;

    private final Wire wire;
    private final EngineFiles files;

    /** A write blocks once a frozen engine's buffer is full, and the caller must stay free to notice. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("cairn-engine-writer"));

    private final Map<Long, BlockingQueue<Frame>> inboxes = new ConcurrentHashMap<>();
    private final AtomicLong lastId = new AtomicLong();
    private volatile boolean open = true;

    EngineConnection(Wire wire, EngineFiles files) {
        this.wire = wire;
        this.files = files;
    }

    /** Call it first. False, with the connection closed, if this engine is stopping, as an older one is told to. */
    boolean handshake(Access access) {
        BlockingQueue<Frame> inbox = new LinkedBlockingQueue<>();
        inboxes.put(0L, inbox);
        Cancellation never = new Cancellation();
        boolean accepted = false;
        try (Watchdog watchdog = new Watchdog(files)) {
            Threads.named("cairn-engine-reader").newThread(this::deliver).start();
            boolean older =
                    Build.CURRENT.isNewerThan(next(0, inbox, never, watchdog).body(Build.class));
            send(older ? Frame.of(0, Frame.STOP, null) : Frame.of(0, Frame.CONNECT, access));
            Frame reply = next(0, inbox, never, watchdog);
            if (reply.kind().equals(Frame.FAILURE)) {
                throw reply.asFailure();
            }
            accepted = true;
            return true;
        } catch (IOException e) {
            return false;
        } finally {
            inboxes.remove(0L);
            if (!accepted) {
                close();
            }
        }
    }

    boolean isOpen() {
        return open;
    }

    /** Runs a method of the engine's session. Progress and pieces arrive on the calling thread. */
    Frame call(String method, List<@Nullable Object> arguments, Call call, Consumer<String> stream) throws IOException {
        long id = lastId.incrementAndGet();
        BlockingQueue<Frame> inbox = new LinkedBlockingQueue<>();
        inboxes.put(id, inbox);
        try (Watchdog watchdog = new Watchdog(files)) {
            send(Frame.of(id, method, arguments));
            while (true) {
                Frame frame = next(id, inbox, call.cancellation(), watchdog);
                switch (frame.kind()) {
                    case Frame.RESULT -> {
                        return frame;
                    }
                    case Frame.FAILURE -> throw frame.asFailure();
                    case Frame.PROGRESS -> call.progress().accept(frame.body(Progress.class));
                    case Frame.PIECE -> stream.accept(frame.body(String.class));
                    default -> {
                        // A kind of frame that a later build added.
                    }
                }
            }
        } catch (IOException e) {
            close();
            throw e;
        } finally {
            inboxes.remove(id);
        }
    }

    @Override
    public void close() {
        open = false;
        wire.close();
        writer.shutdown();
        inboxes.values().forEach(inbox -> inbox.add(LOST));
    }

    private void send(Frame frame) throws IOException {
        try {
            writer.execute(() -> {
                try {
                    wire.send(frame);
                } catch (IOException e) {
                    close();
                }
            });
        } catch (RejectedExecutionException closed) {
            throw new IOException("the connection is closed", closed);
        }
    }

    private Frame next(long id, BlockingQueue<Frame> inbox, Cancellation cancellation, Watchdog watchdog)
            throws IOException {
        try {
            while (!cancellation.isCancelled()) {
                Frame frame = inbox.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (frame == null ? !open : frame.kind().equals(LOST.kind())) {
                    throw new IOException("the engine closed the connection");
                } else if (frame != null) {
                    watchdog.heard();
                    return frame;
                }
                watchdog.check();
            }
            send(Frame.of(id, Frame.CANCEL, null));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw ErrorCode.CANCELLED.failure("The call was cancelled.");
    }

    private void deliver() {
        try {
            while (true) {
                Frame frame = wire.receive();
                Optional.ofNullable(inboxes.get(frame.id())).ifPresent(inbox -> inbox.add(frame));
            }
        } catch (IOException e) {
            // Each waiting call learns of it from its inbox.
        } finally {
            close();
        }
    }
}
