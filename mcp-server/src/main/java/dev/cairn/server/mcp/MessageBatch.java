package dev.cairn.server.mcp;

import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An array of messages, which revision 2025-03-26 lets a client send. It is answered by one array of responses, or by
 * nothing if there are none.
 *
 * @param messages its valid members, in order
 * @param refusals a response to each of the others
 */
record MessageBatch(List<JSONRPCMessage> messages, List<JSONRPCResponse> refusals) {
    /** Its calls run at once, and their replies are held until the last. */
    static final int MAX_MESSAGES = 100;

    static boolean isBatch(String text) {
        return text.stripLeading().startsWith("[");
    }

    /** Hands {@code refusal} the one response to a batch that is refused as a whole. */
    static Optional<MessageBatch> parse(String text, Consumer<JSONRPCResponse> refusal) {
        List<?> members;
        try {
            members = McpService.JSON.readValue(text, List.class);
        } catch (IOException e) {
            refusal.accept(Messages.notJson());
            return Optional.empty();
        }
        if (members.isEmpty() || members.size() > MAX_MESSAGES) {
            refusal.accept(Messages.error(
                    null,
                    Messages.INVALID_REQUEST,
                    "Invalid request: this batch has %d messages. Send from 1 to %d."
                            .formatted(members.size(), MAX_MESSAGES)));
            return Optional.empty();
        }
        MessageBatch batch = new MessageBatch(new ArrayList<>(), new ArrayList<>());
        for (Object member : members) {
            Messages.parse(Messages.write(member), batch.refusals::add).ifPresent(batch::add);
        }
        return Optional.of(batch);
    }

    static JSONRPCResponse notInThisRevision() {
        return Messages.error(
                null,
                Messages.INVALID_REQUEST,
                "Invalid request: this protocol version has no batches. Send each message by itself.");
    }

    private void add(JSONRPCMessage message) {
        if (message instanceof JSONRPCRequest request
                && (Messages.isHandshake(request) || Messages.isModern(request))) {
            refusals.add(
                    Messages.error(
                            request.id(),
                            Messages.INVALID_REQUEST,
                            "Invalid request: neither initialize nor a request of revision 2026-07-28 may be part of a batch. Send it by itself."));
        } else {
            messages.add(message);
        }
    }
}
