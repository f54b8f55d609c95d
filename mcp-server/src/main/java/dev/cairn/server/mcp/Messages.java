package dev.cairn.server.mcp;

import dev.cairn.core.Texts;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** JSON-RPC's envelopes, which are the same in both generations. */
final class Messages {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int INVALID_PARAMS = -32602;
    static final int INTERNAL_ERROR = -32603;

    private Messages() {}

    /** Hands {@code refusal} the response to a text that is no message. */
    static Optional<JSONRPCMessage> parse(String text, Consumer<JSONRPCResponse> refusal) {
        try {
            return Optional.of(JsonRpc.deserializeMessage(McpService.JSON, text));
        } catch (IOException e) {
            refusal.accept(notJson());
        } catch (JsonRpc.InvalidMessageException e) {
            refusal.accept(
                    error(
                            e.id(),
                            INVALID_REQUEST,
                            "Invalid request: send one JSON object with \"jsonrpc\": \"2.0\", a method, and a string or integer id."));
        }
        return Optional.empty();
    }

    static JSONRPCResponse notJson() {
        return error(
                null,
                PARSE_ERROR,
                "Parse error: that is not valid JSON. Send one JSON-RPC message on each line, or in each HTTP request.");
    }

    /** A message, or a list of them. */
    static String write(@Nullable Object message) {
        try {
            return McpService.JSON.writeValueAsString(message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JSONRPCResponse error(@Nullable Object id, int code, String message) {
        return JSONRPCResponse.error(id, new JSONRPCResponse.JSONRPCError(code, message));
    }

    static JSONRPCResponse tooLarge(int maxBytes) {
        return error(
                null,
                INVALID_REQUEST,
                "The request is over %d bytes. Send less, or raise limits.maxRequestBytes in config.json."
                        .formatted(maxBytes));
    }

    static McpException unknownTool(String name) {
        return McpException.invalidParams("Unknown tool: %s. The tools are %s."
                .formatted(
                        Texts.abbreviate(name, 80),
                        Tools.ALL.stream().map(Tool::name).collect(Collectors.joining(", "))));
    }

    static boolean isHandshake(JSONRPCRequest request) {
        return request.method().equals("initialize");
    }

    /** From 2026-07-28 on there is no handshake, and every request names its protocol version. */
    static boolean isModern(JSONRPCRequest request) {
        return request.method().equals("server/discover")
                || meta(request, "io.modelcontextprotocol/protocolVersion") != null;
    }

    static @Nullable Object meta(JSONRPCRequest request, String key) {
        return field(field(request.params(), "_meta"), key);
    }

    /** The id of the request that this message cancels, if it is a cancellation. */
    static Optional<Object> cancelledId(JSONRPCMessage message) {
        return message instanceof JSONRPCNotification notification
                        && notification.method().equals("notifications/cancelled")
                ? Optional.ofNullable(field(notification.params(), "requestId"))
                : Optional.empty();
    }

    static @Nullable Object field(@Nullable Object object, String key) {
        return object instanceof Map<?, ?> fields ? fields.get(key) : null;
    }
}
