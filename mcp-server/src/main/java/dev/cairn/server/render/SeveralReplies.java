package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.Reply;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the answers to several targets within one budget, and their notes once. */
public final class SeveralReplies {
    private static final String GAP = "\n\n";
    private static final int TARGET_CHARS = 60;

    /** For the words on masking, or the fields around JSON's answers. */
    private static final int SPARE_CHARS = 60;

    /**
     * The answer to one of them.
     *
     * @param reply null if it failed
     */
    public record Part(@Nullable Reply<?> reply, Function<Envelope, String> writer) {
        public static Part failed(String target, String error) {
            return new Part(null, envelope -> {
                String named = Texts.abbreviate(Cite.line(target), TARGET_CHARS);
                String message = Texts.abbreviate(error, envelope.maxChars() * 2 / 3);
                return envelope.json()
                        ? Json.MAPPER
                                .createObjectNode()
                                .put("target", named)
                                .put("error", message)
                                .toString()
                        : "error: " + (message.contains(target) ? "" : named + ": ") + message;
            });
        }
    }

    private SeveralReplies() {}

    /** {@code plain} has the format and the budget. */
    public static String write(List<Part> parts, Envelope plain) {
        List<Reply<?>> replies = parts.stream()
                .<Reply<?>>flatMap(part -> Stream.ofNullable(part.reply()))
                .toList();
        Envelope envelope = new Envelope(
                replies.stream()
                        .flatMap(reply -> reply.notes().stream())
                        .distinct()
                        .toList(),
                replies.stream().anyMatch(Reply::severalRoots),
                replies.isEmpty() ? null : replies.get(0).commit(),
                plain.json(),
                plain.maxChars());
        int frame = envelope.text("").length() + SPARE_CHARS + GAP.length() * parts.size();
        List<String> written = Shares.write(
                parts.stream()
                        .<IntFunction<String>>map(part -> share -> write(part, envelope, share))
                        .toList(),
                envelope.maxChars() - frame,
                String::length);
        if (!envelope.json()) {
            return envelope.text(String.join(GAP, written));
        }
        List<ObjectNode> answers =
                written.stream().map(json -> Json.read(json, ObjectNode.class)).toList();
        ObjectNode body = Json.MAPPER.createObjectNode();
        body.putArray("answers").addAll(answers);
        body.put(
                "truncated",
                answers.stream().anyMatch(answer -> answer.path("truncated").asBoolean()));
        return new JsonReply(envelope, body).cutLists("answers", 1).write();
    }

    private static String write(Part part, Envelope whole, int share) {
        return part.writer().apply(new Envelope(List.of(), whole.severalRoots(), null, whole.json(), share));
    }
}
