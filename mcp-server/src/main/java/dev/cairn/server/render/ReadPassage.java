package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Rows;
import dev.cairn.api.Table;
import dev.cairn.api.Track;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;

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

    /** Without what only `ask` and exports read. */
    static ObjectNode json(ReadResult result) {
        ObjectNode json = Json.MAPPER.valueToTree(result);
        json.remove("readable");
        json.path("tracks").forEach(track -> ((ObjectNode) track).remove("cues"));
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
        StringBuilder out =
                new StringBuilder(Cite.join(place, Cite.name(result.symbol(), result.heading()), size, languages()));
        Table.missingHeader(result.tables(), first, shown)
                .ifPresent(header -> out.append('\n').append(Cite.header(header).stripTrailing()));
        for (int line = first; line < first + count; line++) {
            out.append('\n').append(numbered ? line + ": " : "").append(lines.line(line - result.startLine() + 1));
        }
        return count < lines.count() ? out + "\ntruncated: " + advice.apply(count) : out.toString();
    }

    /** As in "(spoken: en; subtitled: pt, es-419)". */
    private String languages() {
        List<String> subtitled = Stream.ofNullable(result.tracks())
                .flatMap(List::stream)
                .filter(track -> !track.name().equals(Track.SPEECH))
                .flatMap(track -> Stream.ofNullable(track.language()))
                .distinct()
                .toList();
        StringJoiner known = new StringJoiner("; ", "(", ")").setEmptyValue("");
        if (result.spokenLanguage() != null) {
            known.add("spoken: " + result.spokenLanguage());
        }
        if (!subtitled.isEmpty()) {
            known.add("subtitled: " + Texts.listing(subtitled));
        }
        return known.toString();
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
