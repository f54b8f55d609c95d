package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Writes several passages within one budget. */
record ReadList(List<ReadOutcome> outcomes, Envelope envelope) {
    private static final String GAP = "\n\n";
    private static final String CUT = "Some texts are cut; go on from next_start_line, or raise max_chars.";
    private static final String LONG_LINE = "…\ntruncated: raise max_chars.";

    /** For the flags of a reply and the brackets of its namesakes. */
    private static final int SPARE_CHARS = 30;

    String text() {
        List<IntFunction<String>> parts = parts(
                read -> share -> text(new ReadPassage(read, envelope), share), failed -> share -> text(failed, share));
        boolean masks = outcomes.stream()
                .flatMap(ReadList::reads)
                .anyMatch(read -> read.text().contains(Envelope.MASK));
        int frame = envelope.text(masks ? Envelope.MASK : "").length() + GAP.length() * (parts.size() - 1);
        List<String> texts = Shares.write(parts, envelope.maxChars() - frame, String::length);
        return envelope.text(
                texts.size(),
                count -> String.join(GAP, texts.subList(0, count))
                        + (count < texts.size()
                                ? "\ntruncated: %s; raise max_chars."
                                        .formatted(Cite.count(texts.size() - count, "more passage"))
                                : ""));
    }

    /** {@code body} makes the reply of one object for each outcome. */
    String json(Function<List<ObjectNode>, ObjectNode> body) {
        List<IntFunction<ObjectNode>> parts = parts(
                read -> share -> json(read, share),
                failed -> share -> Json.MAPPER
                        .createObjectNode()
                        .put("target", Texts.abbreviate(failed.target(), share / 3))
                        .put("error", Texts.abbreviate(Objects.requireNonNull(failed.error()), share / 2)));
        int frame = new JsonReply(envelope, Json.MAPPER.createObjectNode().put("cut", CUT))
                        .write()
                        .length()
                + SPARE_CHARS
                + outcomes.stream()
                        .mapToInt(outcome -> reads(outcome).count() > 1 ? SPARE_CHARS : 1)
                        .sum();
        List<ObjectNode> written = Shares.write(parts, envelope.maxChars() - frame, ReadList::size);
        ObjectNode reply = body.apply(nested(written));
        if (written.stream().anyMatch(part -> part.has("truncated"))) {
            reply.put("truncated", true).put("cut", CUT);
        }
        return new JsonReply(envelope, reply)
                .cutLists("namesakes", 0)
                .cutLists("chunks", 1)
                .write();
    }

    /** A name's other definitions go inside its first, so that each target has one entry. */
    private List<ObjectNode> nested(List<ObjectNode> written) {
        Iterator<ObjectNode> next = written.iterator();
        List<ObjectNode> entries = new ArrayList<>();
        for (ReadOutcome outcome : outcomes) {
            ObjectNode entry = next.next();
            reads(outcome).skip(1).forEach(other -> entry.withArray("namesakes").add(next.next()));
            entries.add(entry);
        }
        return entries;
    }

    /** For each passage and each error, how to write it within a number of characters. */
    private <T> List<IntFunction<T>> parts(
            Function<ReadResult, IntFunction<T>> passage, Function<ReadOutcome, IntFunction<T>> error) {
        return outcomes.stream()
                .flatMap(outcome -> outcome.result() == null
                        ? Stream.of(error.apply(outcome))
                        : reads(outcome).map(passage))
                .toList();
    }

    private static Stream<ReadResult> reads(ReadOutcome outcome) {
        return Stream.ofNullable(outcome.result()).flatMap(result -> result.each().stream());
    }

    private static String text(ReadPassage passage, int share) {
        IntFunction<String> text = count -> passage.text(count, passage::briefRest);
        String fitting = text.apply(
                Envelope.largest(1, passage.most(), count -> text.apply(count).length() <= share));
        return fitting.length() <= share ? fitting : Texts.head(fitting, share - LONG_LINE.length()) + LONG_LINE;
    }

    private static String text(ReadOutcome failed, int share) {
        String error = Objects.requireNonNull(failed.error());
        String target = Texts.abbreviate(Cite.line(failed.target()), share / 3);
        return Texts.abbreviate("error: " + (error.contains(failed.target()) ? "" : target + ": ") + error, share);
    }

    /** The contract goes first, since the text says most of it. */
    private ObjectNode json(ReadResult read, int share) {
        ObjectNode json = ReadPassage.json(read);
        if (size(json) <= share) {
            return json;
        }
        json.put("truncated", true).remove("contract");
        if (size(json) <= share) {
            return json;
        }
        json.remove(List.of("language", "kind", "tables", "tracks"));
        ReadPassage passage = new ReadPassage(read, envelope);
        passage.cut(json, Envelope.largest(1, passage.most(), count -> {
            passage.cut(json, count);
            return size(json) <= share;
        }));
        if (size(json) <= share) {
            return json;
        }
        // Not even one line fits, so it is still to be read.
        int line = json.path("start_line").asInt();
        json.put("end_line", line - 1).put("next_start_line", line);
        String text = json.path("text").asText();
        return json.put("text", Texts.head(text, Math.max(0, text.length() - (size(json) - share))));
    }

    private static int size(ObjectNode json) {
        return Json.write(json).length() + 1;
    }
}
