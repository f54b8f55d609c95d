package dev.cairn.server.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.CairnException;
import dev.cairn.core.Call;
import dev.cairn.core.Cancellation;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Progress;
import dev.cairn.core.Threads;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A front's end of its connection, on which many calls run at once. */
final class EngineConnection implements AutoCloseable {
    private static final Frame LOST = Frame.of(0, "lost", null);
    private static final long CANCELLATION_POLL_MILLIS = 50;

    private final Wire wire;
    private final Map<Long, BlockingQueue<Frame>> inboxes = new ConcurrentHashMap<>();
    private final AtomicLong lastId = new AtomicLong();
    private volatile boolean open = true;

    EngineConnection(Wire wire) {
        this.wire = wire;
        Threads.named("cairn-engine-reader").newThread(this::deliver).start();
    }

    boolean isOpen() {
        return open;
    }

    /** Runs a method of the engine's session. Progress and pieces arrive on the calling thread. */
    JsonNode call(String method, List<@Nullable Object> arguments, Call call, Consumer<String> stream)
            throws IOException {
        long id = lastId.incrementAndGet();
        BlockingQueue<Frame> inbox = new LinkedBlockingQueue<>();
        inboxes.put(id, inbox);
        try {
            wire.send(Frame.of(id, method, arguments));
            while (true) {
                Frame frame = next(id, inbox, call.cancellation());
                switch (frame.kind()) {
                    case Frame.RESULT -> {
                        return frame.body();
                    }
                    case Frame.FAILURE -> throw frame.asFailure();
                    case Frame.PROGRESS -> call.progress().accept(frame.body(Progress.class));
                    case Frame.PIECE -> stream.accept(frame.body().asText());
                    default -> {
                        if (!open) {
                            throw new IOException("the engine closed the connection");
                        }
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
        inboxes.values().forEach(inbox -> inbox.add(LOST));
    }

    private Frame next(long id, BlockingQueue<Frame> inbox, Cancellation cancellation) {
        try {
            while (!cancellation.isCancelled()) {
                Frame frame = inbox.poll(CANCELLATION_POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (frame != null) {
                    return frame;
                }
            }
            wire.offer(Frame.of(id, Frame.CANCEL, null));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new CairnException(ErrorCode.CANCELLED, "The call was cancelled.");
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
