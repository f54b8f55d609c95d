package dev.cairn.server.render;

import dev.cairn.api.ReadResult;
import dev.cairn.core.Lines;

/** Writes a passage with its line numbers, as it is in the file. A cut falls between lines unless one is too long. */
public final class ReadReply {
    private ReadReply() {}

    public static String write(ReadResult result, Envelope envelope) {
        Lines lines = new Lines(result.text() + "\n");
        // Every line takes at least two characters, which spares trying a huge file whole.
        int most = Math.min(lines.count(), envelope.maxChars());
        if (!envelope.json()) {
            return envelope.text(most, count -> text(result, lines, count, envelope));
        }
        return new JsonReply(envelope, result)
                .cutLists("examples", 0)
                .reduce(
                        1,
                        most,
                        (reply, count) -> reply.put("text", lines.slice(1, count))
                                .put("end_line", result.startLine() + count - 1)
                                .put("next_start_line", result.startLine() + count),
                        "text",
                        count -> rest(result, count))
                .drop("contract")
                .write();
    }

    private static String text(ReadResult result, Lines lines, int count, Envelope envelope) {
        String path = envelope.path(result.root(), result.path());
        if (result.totalLines() == 0) {
            return path + " is empty.";
        }
        String place = Cite.timed(path, result.startS(), result.endS(), result.missing())
                .orElseGet(() -> Cite.place(path, result.startLine(), result.startLine() + count - 1, result.page()));
        boolean numbered = !Boolean.TRUE.equals(result.extracted());
        String size = numbered && count < result.totalLines() ? "(of %d lines)".formatted(result.totalLines()) : "";
        StringBuilder out = new StringBuilder(Cite.join(place, Cite.name(result.symbol(), result.heading()), size));
        for (int i = 1; i <= count; i++) {
            out.append('\n')
                    .append(numbered ? (result.startLine() + i - 1) + ": " : "")
                    .append(lines.line(i));
        }
        return count < lines.count() ? out + "\ntruncated: " + rest(result, count) : out.toString();
    }

    private static String rest(ReadResult result, int shown) {
        int next = result.startLine() + shown;
        return "%s; go on with path, start_line=%d and end_line=%d."
                .formatted(Cite.count(result.endLine() - next + 1, "more line"), next, result.endLine());
    }
}
