package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.FileRef;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Writes the source around the lines that a reply cites, as {@code grep -C} does, with as many lines as fit.
 *
 * @param read has {@code wanted} lines on each side of each of the {@code lines}
 */
public record Surroundings(Map<FileRef, SortedSet<Integer>> lines, List<ReadResult> read, int wanted) {
    private static final int LINE_CHARS = 200;
    private static final String NO_ROOM = "truncated: no context fits; narrow the call, or raise max_chars.";

    /** Consecutive lines of a file. */
    public record Span(FileRef file, int first, int last) {}

    private record Excerpt(String root, String path, int startLine, String text) {}

    /** Those that overlap or touch are joined. */
    public static List<Span> spans(Map<FileRef, SortedSet<Integer>> lines, int around) {
        List<Span> spans = new ArrayList<>();
        lines.forEach((file, numbers) -> {
            int first = numbers.first();
            int last = first;
            for (int line : numbers) {
                if (line - last > 2 * around + 1) {
                    spans.add(new Span(file, Math.max(1, first - around), last + around));
                    first = line;
                }
                last = line;
            }
            spans.add(new Span(file, Math.max(1, first - around), last + around));
        });
        return spans;
    }

    /** Adds them to a reply that was written for the same envelope. If {@code replaces}, text has them in its place. */
    public String addTo(String reply, boolean replaces, Envelope envelope) {
        IntFunction<String> whole = around -> envelope.json()
                ? json(reply, around)
                : replaces
                        ? envelope.wrap(text(around, envelope))
                        : reply + "\n\n"
                                + Envelope.plain(false, envelope.maxChars()).wrap(text(around, envelope));
        int around = Envelope.largest(0, wanted, each -> whole.apply(each).length() <= envelope.maxChars());
        if (around > 0 && !read.isEmpty()) {
            return whole.apply(around);
        }
        boolean hasRoom = !envelope.json() && reply.length() + NO_ROOM.length() < envelope.maxChars();
        return hasRoom && !lines.isEmpty() ? reply + "\n" + NO_ROOM : reply;
    }

    private String json(String reply, int around) {
        ObjectNode json = Json.read(reply, ObjectNode.class).put("context_lines", around);
        json.set(
                "context",
                Json.MAPPER.valueToTree(spans(lines, around).stream()
                        .map(span -> new Excerpt(
                                span.file().root().toString(),
                                span.file().path(),
                                span.first(),
                                String.join("\n", source(span))))
                        .toList()));
        return Json.write(json.toString().contains(Envelope.MASK) ? json.put("masked", true) : json);
    }

    private String text(int around, Envelope envelope) {
        StringBuilder out = new StringBuilder();
        Cite.group(spans(lines, around), Span::file).forEach((file, spans) -> {
            out.append(envelope.path(file.root(), file.path())).append('\n');
            for (Span span : spans) {
                int number = span.first();
                for (String line : source(span)) {
                    out.append(line.isBlank() ? "" : number + ": " + Texts.abbreviate(line, LINE_CHARS) + "\n");
                    number++;
                }
            }
        });
        return (around < wanted ? out + "truncated: only %d lines of context fit.".formatted(around) : out.toString())
                .stripTrailing();
    }

    private List<String> source(Span span) {
        return read.stream()
                .filter(result -> new FileRef(result.root(), result.path()).equals(span.file()))
                .filter(result -> result.startLine() <= span.first() && span.first() <= result.endLine())
                .limit(1)
                .flatMap(result -> Stream.of(result.text().split("\r?\n", -1)).skip(span.first() - result.startLine()))
                .limit(span.last() - span.first() + 1L)
                .toList();
    }
}
