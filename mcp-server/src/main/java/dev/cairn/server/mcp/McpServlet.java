package dev.cairn.server.mcp;

import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.modelcontextprotocol.server.transport.ServerHttpHeaderValidator;
import io.modelcontextprotocol.server.transport.ServerTransportSecurityException;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/**
 * Routes each POST to its protocol generation. A session id only tells whose request a cancellation means, so nothing
 * is kept for it, and it never expires.
 */
@SuppressWarnings("serial") // Jetty is handed the instance, and never stores it.
final class McpServlet extends HttpServlet {
    private static final String SESSION = "Mcp-Session-Id";
    private static final String EVENT_STREAM = "text/event-stream";

    /** A closed connection shows only when something is written to it. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(1);

    private final HttpOptions options;
    private final HttpGuard guard;
    private final ClassicProtocol classic;
    private final HttpServletMcpTransport modern;
    private final Map<RequestKey, Sinks.Empty<Void>> cancellable = new ConcurrentHashMap<>();

    private record RequestKey(String session, Object id) {}

    McpServlet(McpService service, HttpOptions options) {
        this.options = options;
        this.guard = new HttpGuard(options);
        this.classic = new ClassicProtocol(service);
        this.modern = HttpServletMcpTransport.builder(new ModernProtocol(service).server())
                .jsonMapper(McpService.JSON)
                .endpoint(HttpTransport.PATH)
                .httpHeaderValidator(ServerHttpHeaderValidator.NOOP)
                .maxRequestSize(options.maxRequestBytes())
                .keepAliveInterval(KEEP_ALIVE)
                .build();
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        try {
            guard.check(request);
        } catch (ServerTransportSecurityException e) {
            if (e.getStatusCode() == HttpGuard.UNAUTHORIZED) {
                response.setHeader("WWW-Authenticate", "Bearer");
            }
            refuse(response, e.getStatusCode(), String.valueOf(e.getMessage()));
            return;
        }
        String type = Objects.requireNonNullElse(request.getContentType(), "");
        if (!request.getMethod().equals("POST")) {
            response.setHeader("Allow", "POST");
            refuse(response, HttpServletResponse.SC_METHOD_NOT_ALLOWED, "This server takes only POST.");
        } else if (!type.toLowerCase(Locale.ROOT).startsWith("application/json")) {
            refuse(response, HttpServletResponse.SC_UNSUPPORTED_MEDIA_TYPE, "Send `Content-Type: application/json`.");
        } else {
            post(request, response);
        }
    }

    private void post(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        int limit = options.maxRequestBytes();
        byte[] body = request.getInputStream().readNBytes(limit);
        if (request.getInputStream().read() >= 0) {
            writeJson(response, HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE, Messages.tooLarge(limit));
            return;
        }
        String text = new String(body, StandardCharsets.UTF_8);
        String version = request.getHeader("MCP-Protocol-Version");
        boolean namesOtherRevision = version != null && !ClassicProtocol.VERSIONS.contains(version);
        MessageBatch batch = MessageBatch.parse(text);
        if (namesOtherRevision && MessageBatch.isArray(text)) {
            refuse(
                    response,
                    HttpServletResponse.SC_BAD_REQUEST,
                    "Invalid request: this protocol version has no batches. Send each message by itself.");
        } else if (batch.hasRequest(
                call -> Messages.isModern(call) || (namesOtherRevision && !Messages.isHandshake(call)))) {
            modern.service(new ReplayedRequest(request, body), response);
        } else {
            answerClassic(request, batch, response);
        }
    }

    private void answerClassic(HttpServletRequest request, MessageBatch batch, HttpServletResponse response)
            throws IOException {
        if (options.sessions() && batch.hasRequest(Messages::isHandshake)) {
            response.setHeader(SESSION, UUID.randomUUID().toString());
        }
        Flux<JSONRPCMessage> replies = Flux.fromIterable(batch.messages())
                .flatMap(message -> answer(request, message), MessageBatch.MAX_MESSAGES)
                .concatWith(Flux.fromIterable(batch.refusals()));
        if (batch.hasRequest(call -> Messages.meta(call, "progressToken") != null)
                && Objects.requireNonNullElse(request.getHeader("Accept"), "").contains(EVENT_STREAM)) {
            writeEvents(response, replies);
            return;
        }
        List<JSONRPCResponse> responses =
                replies.ofType(JSONRPCResponse.class).toStream().toList();
        if (responses.isEmpty()) {
            response.setStatus(HttpServletResponse.SC_ACCEPTED);
        } else {
            int status = batch.messages().isEmpty() ? HttpServletResponse.SC_BAD_REQUEST : HttpServletResponse.SC_OK;
            writeJson(response, status, batch.reply(responses));
        }
    }

    /** A request's progress and response, in a revision with a handshake. Any other message has neither. */
    private Flux<JSONRPCMessage> answer(HttpServletRequest request, JSONRPCMessage message) {
        if (!(message instanceof JSONRPCRequest call)) {
            Messages.cancelledId(message)
                    .map(id -> cancellable.get(key(request, id)))
                    .ifPresent(Sinks.Empty::tryEmitEmpty);
            return Flux.empty();
        }
        RequestKey key = key(request, call.id());
        Sinks.Empty<Void> cancelled = Sinks.empty();
        return classic.answer(call)
                .takeUntilOther(cancelled.asMono())
                .doFirst(() -> cancellable.put(key, cancelled))
                .doFinally(signal -> cancellable.remove(key, cancelled));
    }

    /** Clients without a session choose the same ids, so each of their requests gets a key that nobody can name. */
    private static RequestKey key(HttpServletRequest request, Object id) {
        return new RequestKey(
                Objects.requireNonNullElseGet(
                        request.getHeader(SESSION), () -> UUID.randomUUID().toString()),
                id);
    }

    private static void writeEvents(HttpServletResponse response, Flux<JSONRPCMessage> messages) throws IOException {
        response.setContentType(EVENT_STREAM);
        response.setHeader("Cache-Control", "no-cache");
        try (Stream<JSONRPCMessage> events = messages.toStream()) {
            response.flushBuffer();
            for (Iterator<JSONRPCMessage> each = events.iterator(); each.hasNext(); ) {
                String event = "event: message\ndata: " + Messages.write(each.next()) + "\n\n";
                response.getOutputStream().write(event.getBytes(StandardCharsets.UTF_8));
                response.flushBuffer();
            }
        }
    }

    private static void refuse(HttpServletResponse response, int status, String reason) throws IOException {
        writeJson(response, status, Messages.error(null, Messages.INVALID_REQUEST, reason));
    }

    private static void writeJson(HttpServletResponse response, int status, Object reply) throws IOException {
        response.setStatus(status);
        response.setContentType("application/json");
        response.getOutputStream().write(Messages.write(reply).getBytes(StandardCharsets.UTF_8));
    }
}
