package dev.cairn.query.search;

import dev.cairn.core.Lines;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The consecutive lines of a passage that a result quotes. They hold the {@code focus}, if there is one. Only HTML has a {@code view}. */
record Snippet(
        int firstLine,
        String text,
        @Nullable Focus focus,
        @Nullable PageView view) {
    private static final int USUAL_LINES = 12;
    /** So many are quoted where that joins the declaration and the match. */
    private static final int MAX_LINES = 24;

    private static final int CONTEXT_LINES = 2;
    private static final int MAX_LINE_CHARS = 400;
    private static final int MAX_CHARS = 1_400;

    static Snippet of(Candidate candidate) {
        Passage passage = candidate.passage();
        Layout.Markup markup = passage.layout().markup();
        ToDoubleFunction<String> coverage = candidate.source().terms::coverage;
        return markup == null
                ? of(passage, candidate.text(), Focus.of(passage, candidate.text(), coverage))
                : PageView.quote(passage, markup, candidate.text(), coverage);
    }

    static Snippet of(Passage passage, Lines text, @Nullable Focus focus) {
        Optional<Declaration> declaration = Declaration.of(passage, text);
        int opening = Math.min(declaration.map(Declaration::firstLine).orElse(passage.startLine()), passage.endLine());
        int name = declaration.map(Declaration::nameLine).orElse(opening);
        int match = focus == null ? opening : focus.line();
        int first = Math.min(opening, match);
        if (match - first >= (declaration.isPresent() ? MAX_LINES : USUAL_LINES) - CONTEXT_LINES
                || text.slice(first, match - 1).length() > MAX_CHARS - MAX_LINE_CHARS) {
            boolean shortLead = text.slice(match - CONTEXT_LINES, match - 1).length() < MAX_LINE_CHARS / 2;
            first = shortLead ? Math.max(first, match - CONTEXT_LINES) : match;
        }
        int wanted = Math.max(first + USUAL_LINES - 1, Math.max(match, name) + CONTEXT_LINES);
        return quote(text, first, Math.min(passage.endLine(), Math.min(wanted, first + MAX_LINES - 1)), focus);
    }

    /** As many of the lines as fit. */
    static Snippet from(Lines text, int first, int last) {
        return quote(text, first, Math.min(last, first + USUAL_LINES - 1), null);
    }

    /** Without blank lines at either end. */
    private static Snippet quote(Lines text, int first, int last, @Nullable Focus focus) {
        int start = first;
        while (start < last && text.line(start).isBlank()) {
            start++;
        }
        StringJoiner lines = new StringJoiner("\n");
        for (int line = start; line <= last && lines.length() < MAX_CHARS; line++) {
            lines.add(Focus.cut(focus, text, line, line == start ? MAX_CHARS : MAX_LINE_CHARS));
        }
        return new Snippet(start, lines.toString().stripTrailing(), focus, null);
    }
}
