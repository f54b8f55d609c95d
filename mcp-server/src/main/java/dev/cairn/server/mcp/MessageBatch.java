package dev.cairn.server.mcp;

import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one line or one HTTP request holds: a message or, as revision 2025-03-26 allows, an array of them.
 *
 * @param messages its valid members, in order
 * @param refusals a response to each of the others, or one to all of the text
 * @param answeredByArray false for a lone message, and for an array that is refused as a whole
 */
record MessageBatch(List<JSONRPCMessage> messages, List<JSONRPCResponse> refusals, boolean answeredByArray) {
    /** Its calls run at once, and their replies are held until the last. */
    static final int MAX_MESSAGES = 100;

    private static final JSONRPCResponse NOT_JSON = Messages.error(
            null,
            Messages.PARSE_ERROR,
            "Parse error: that is not valid JSON. Send one JSON-RPC message on each line, or in each HTTP request.");

    static boolean isArray(String text) {
        return text.stripLeading().startsWith("[");
    }

    /** Never throws: what cannot be read is refused. */
    static MessageBatch parse(String text) {
        MessageBatch batch = new MessageBatch(new ArrayList<>(), new ArrayList<>(), isArray(text));
        if (!batch.answeredByArray) {
            batch.add(text);
            return batch;
        }
        try {
            List<?> members = McpService.JSON.readValue(text, List.class);
            if (members.isEmpty() || members.size() > MAX_MESSAGES) {
                String reason =
                        "this batch has %d messages. Send from 1 to %d.".formatted(members.size(), MAX_MESSAGES);
                return new MessageBatch(List.of(), List.of(invalid(null, reason)), false);
            }
            members.forEach(member -> batch.add(Messages.write(member)));
            return batch;
        } catch (IOException e) {
            return new MessageBatch(List.of(), List.of(NOT_JSON), false);
        }
    }

    boolean hasRequest(Predicate<JSONRPCRequest> test) {
        return messages.stream().anyMatch(message -> message instanceof JSONRPCRequest request && test.test(request));
    }

    /** What is sent back, given at least one response. */
    Object reply(List<JSONRPCResponse> responses) {
        return answeredByArray ? responses : responses.get(0);
    }

    private void add(String member) {
        try {
            JSONRPCMessage message = JsonRpc.deserializeMessage(McpService.JSON, member);
            if (answeredByArray
                    && message instanceof JSONRPCRequest request
                    && (Messages.isHandshake(request) || Messages.isModern(request))) {
                refusals.add(
                        invalid(
                                request.id(),
                                "neither initialize nor a request of revision 2026-07-28 may be part of a batch. Send it by itself."));
            } else {
                messages.add(message);
            }
        } catch (IOException e) {
            refusals.add(NOT_JSON);
        } catch (JsonRpc.InvalidMessageException e) {
            refusals.add(invalid(
                    e.id(), "send one JSON object with \"jsonrpc\": \"2.0\", a method, and a string or integer id."));
        }
    }

    private static JSONRPCResponse invalid(@Nullable Object id, String reason) {
        return Messages.error(id, Messages.INVALID_REQUEST, "Invalid request: " + reason);
    }
}
