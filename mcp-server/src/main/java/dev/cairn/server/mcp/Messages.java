package dev.cairn.server.mcp;

import dev.cairn.core.Texts;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** JSON-RPC's envelopes, which are the same in both generations. */
final class Messages {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int INVALID_PARAMS = -32602;
    static final int INTERNAL_ERROR = -32603;

    private Messages() {}

    /** A message, or a list of them. */
    static String write(@Nullable Object message) {
        return Uncheck.get(() -> McpService.JSON.writeValueAsString(message));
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
