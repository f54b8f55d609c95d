package dev.cairn.server.mcp;

import dev.cairn.core.Threads;
import dev.cairn.server.runtime.Failures;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;

/** MCP on a pair of streams, one message or batch to a line. */
public final class StdioTransport {
    /** A front is gone within five seconds of the end of its input. */
    private static final Duration LAST_REPLIES = Duration.ofSeconds(4);

    private static final Logger LOG = LoggerFactory.getLogger(StdioTransport.class);

    /** @param response empty once the request is cancelled */
    private record Running(Disposable work, CompletableFuture<Optional<JSONRPCResponse>> response) {}

    private final McpService service;
    private final InputStream in;
    private final OutputStream out;
    private final int maxRequestBytes;
    private final Map<Object, Running> inFlight = new ConcurrentHashMap<>();

    /** A client may write many requests before it reads, so the thread that reads must never wait to write. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("cairn-stdout"));

    // Each is built by the reading thread when first needed, since a client speaks one and start-up time counts.
    private @Nullable ClassicProtocol classic;
    private @Nullable ModernProtocol modern;

    public StdioTransport(McpService service, InputStream in, OutputStream out, int maxRequestBytes) {
        this.service = service;
        this.in = new BufferedInputStream(in);
        this.out = out;
        this.maxRequestBytes = maxRequestBytes;
    }

    /** Returns when the input has ended and every request has had its reply. */
    public void serve() throws InterruptedException {
        try {
            boolean more = true;
            while (more) {
                more = readLine();
            }
        } catch (IOException e) {
            LOG.warn("Cannot read standard input: {}", e.toString());
        }
        long deadline = System.nanoTime() + LAST_REPLIES.toNanos();
        while (!inFlight.isEmpty() && System.nanoTime() - deadline < 0) {
            Thread.sleep(10);
        }
        for (Object id : inFlight.keySet()) {
            stop(
                    id,
                    Optional.of(Messages.error(
                            id,
                            Messages.INTERNAL_ERROR,
                            "The input ended before this call did. Keep it open until the reply has come.")));
        }
        writer.shutdown();
        if (!writer.awaitTermination(400, TimeUnit.MILLISECONDS)) {
            LOG.warn("The client did not read its last replies");
        }
    }

    /** False at the end of the input. */
    private boolean readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= maxRequestBytes) {
                line.write(next);
            }
        }
        String text = line.toString(StandardCharsets.UTF_8);
        if (line.size() > maxRequestBytes) {
            send(Messages.tooLarge(maxRequestBytes));
        } else if (!text.isBlank()) {
            receive(text.startsWith("\uFEFF") ? text.substring(1) : text);
        }
        return next >= 0;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // No response fails.
    private void receive(String text) {
        MessageBatch batch = MessageBatch.parse(text);
        List<CompletableFuture<Optional<JSONRPCResponse>>> responses =
                batch.messages().stream().map(this::accept).toList();
        CompletableFuture.allOf(responses.toArray(CompletableFuture<?>[]::new)).thenRun(() -> {
            List<JSONRPCResponse> all = Stream.concat(
                            responses.stream().flatMap(response -> response.join().stream()), batch.refusals().stream())
                    .toList();
            if (!all.isEmpty()) {
                send(batch.reply(all));
            }
        });
    }

    /** Starts a request. Any other message has no response. */
    private CompletableFuture<Optional<JSONRPCResponse>> accept(JSONRPCMessage message) {
        Messages.cancelledId(message).ifPresent(id -> stop(id, Optional.empty()));
        if (!(message instanceof JSONRPCRequest request)) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        Disposable.Swap work = Disposables.swap();
        Running running = new Running(work, new CompletableFuture<>());
        if (inFlight.putIfAbsent(request.id(), running) != null) {
            return CompletableFuture.completedFuture(Optional.of(Messages.error(
                    request.id(),
                    Messages.INVALID_REQUEST,
                    "A request with this id is still running. Give each its own id.")));
        }
        work.update(Flux.defer(() -> answer(request))
                .onErrorResume(failure -> Flux.just(Messages.error(
                        request.id(),
                        Messages.INTERNAL_ERROR,
                        Failures.explain(failure).getMessage())))
                .subscribe(reply -> forward(request.id(), reply)));
        return running.response();
    }

    private Flux<JSONRPCMessage> answer(JSONRPCRequest request) {
        if (Messages.isModern(request)) {
            modern = modern == null ? new ModernProtocol(service) : modern;
            return modern.answer(request);
        }
        classic = classic == null ? new ClassicProtocol(service) : classic;
        return classic.answer(request);
    }

    /** In one step with its removal, so that a request gets one response or, once cancelled, nothing more. */
    private void forward(Object id, JSONRPCMessage reply) {
        inFlight.computeIfPresent(id, (same, running) -> {
            if (reply instanceof JSONRPCResponse response) {
                running.response().complete(Optional.of(response));
                return null;
            }
            send(reply);
            return running;
        });
    }

    private void stop(Object id, Optional<JSONRPCResponse> response) {
        Running running = inFlight.remove(id);
        if (running != null) {
            running.work().dispose();
            running.response().complete(response);
        }
    }

    private void send(Object message) {
        writer.execute(() -> {
            try {
                out.write((Messages.write(message) + "\n").getBytes(StandardCharsets.UTF_8));
                out.flush();
            } catch (IOException e) {
                LOG.debug("The client no longer reads: {}", e.toString());
            }
        });
    }
}
