package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Rows;
import dev.cairn.api.Table;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import java.util.function.IntFunction;

/** Writes some number of a passage's lines, as they are in the file: the first, or those around a cited one. */
final class ReadPassage {
    private final ReadResult result;
    private final Envelope envelope;
    private final Lines lines;

    ReadPassage(ReadResult result, Envelope envelope) {
        this.result = result;
        this.envelope = envelope;
        this.lines = new Lines(result.text() + "\n");
    }

    /** Without what only `ask` reads. */
    static ObjectNode json(ReadResult result) {
        ObjectNode json = Json.MAPPER.valueToTree(result);
        json.remove("readable");
        return json;
    }

    /** Every line takes at least two characters, which spares trying a huge file whole. */
    int most() {
        return Math.min(lines.count(), envelope.maxChars());
    }

    /** {@code advice} says how to get what {@code count} lines leave out. */
    String text(int count, IntFunction<String> advice) {
        String path = ReadResult.COMMIT.equals(result.kind())
                ? result.path()
                : envelope.path(result.root(), result.path(), result.dependency());
        if (result.totalLines() == 0) {
            return path + " is empty.";
        }
        int first = first(count);
        boolean numbered = !Boolean.TRUE.equals(result.extracted());
        String shown = lines.slice(first - result.startLine() + 1, first - result.startLine() + count);
        Rows rows = numbered || result.page() != null || result.heading() == null ? null : SheetRows.in(shown);
        String place = Cite.timed(path, result.startS(), result.endS(), result.missing())
                .orElseGet(() -> Cite.place(path, first, first + count - 1, result.page(), rows));
        String size = numbered && count < result.totalLines() ? "(of %d lines)".formatted(result.totalLines()) : "";
        StringBuilder out = new StringBuilder(Cite.join(place, Cite.name(result.symbol(), result.heading()), size));
        Table.missingHeader(result.tables(), first, shown)
                .ifPresent(header -> out.append('\n').append(Cite.header(header).stripTrailing()));
        for (int line = first; line < first + count; line++) {
            out.append('\n').append(numbered ? line + ": " : "").append(lines.line(line - result.startLine() + 1));
        }
        return count < lines.count() ? out + "\ntruncated: " + advice.apply(count) : out.toString();
    }

    /** Leaves {@code count} lines in the passage's JSON. */
    void cut(ObjectNode json, int count) {
        int first = first(count);
        int skipped = first - result.startLine();
        json.put("text", lines.slice(skipped + 1, skipped + count))
                .put("start_line", first)
                .put("end_line", first + count - 1)
                .put("next_start_line", first + count);
        if (first + count > result.endLine()) {
            json.remove("next_start_line");
        }
    }

    String rest(int count) {
        return "%s; go on with path, start_line=%d and end_line=%d."
                .formatted(Cite.count(lines.count() - count, "more line"), firstMissing(count), result.endLine());
    }

    /** Shorter, for a reply that says it many times. */
    String briefRest(int count) {
        return "go on with lines %d-%d.".formatted(firstMissing(count), result.endLine());
    }

    private int firstMissing(int count) {
        return first(count) > result.startLine() ? result.startLine() : result.startLine() + count;
    }

    private int first(int count) {
        Integer cited = result.citedLine();
        int latest = result.startLine() + lines.count() - count;
        return cited == null ? result.startLine() : Math.max(result.startLine(), Math.min(cited - count / 2, latest));
    }
}
