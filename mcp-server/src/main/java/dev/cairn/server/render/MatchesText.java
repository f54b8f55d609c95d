package dev.cairn.server.render;

import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Match;
import dev.cairn.api.TimeRange;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;

/**
 * Writes an exact search as grep does: each file, then its lines. Under a tight budget, more files come before more
 * lines of one.
 *
 * @param total the number of matching files
 */
record MatchesText(List<Hit> hits, int offset, int total, Envelope envelope) {
    private static final int MAX_LINE_NUMBERS = 20;
    /** Where not even all files fit. */
    private static final int FEW_LINE_NUMBERS = 4;

    String write() {
        if (!envelope.fits(text(hits.size(), 1, MAX_LINE_NUMBERS))) {
            return envelope.text(hits.size(), files -> text(files, 1, FEW_LINE_NUMBERS));
        }
        int most = hits.stream().mapToInt(hit -> matches(hit).size()).max().orElse(1);
        int each = Envelope.largest(1, most, lines -> envelope.fits(text(hits.size(), lines, MAX_LINE_NUMBERS)));
        return envelope.text(text(hits.size(), each, MAX_LINE_NUMBERS));
    }

    private String text(int files, int linesEach, int numbersEach) {
        StringBuilder out =
                new StringBuilder(Cite.count(total, "file")).append(total == 1 ? " matches.\n" : " match.\n");
        long unquoted = 0;
        for (Hit hit : hits.subList(0, files)) {
            List<Match> shown = matches(hit).stream().limit(linesEach).toList();
            List<Integer> lines = Objects.requireNonNullElse(hit.lines(), List.of());
            List<Integer> others = lines.subList(Math.min(shown.size(), lines.size()), lines.size());
            out.append(heading(hit)).append('\n').append(Cite.linePer(shown, match -> above(hit, match) + line(match)));
            out.append(
                    others.isEmpty()
                            ? ""
                            : (hit.rows() == null ? "also lines " : "also extracted lines ")
                                    + Texts.listing(others, numbersEach) + "\n");
            unquoted += others.size();
        }
        String rest = SearchReply.rest(offset + files, total, "file");
        if (unquoted == 0) {
            return out + rest;
        }
        return out
                + (rest.isEmpty() ? "truncated:" : rest)
                + " %s not quoted; narrow with path, or raise max_chars."
                        .formatted(Cite.count(unquoted, "matching line"));
    }

    private String heading(Hit hit) {
        String path = envelope.path(hit.root(), hit.path(), hit.dependency());
        if (hit.startS() != null) {
            return path + (Boolean.TRUE.equals(hit.missing()) ? " (transcript; file missing)" : " (transcript)");
        }
        return Boolean.TRUE.equals(hit.extracted())
                ? Cite.join(
                        path,
                        hit.page() == null
                                ? Cite.name(null, hit.heading())
                                : DocumentNames.page(hit.path(), hit.page()),
                        hit.rows() == null ? "(lines of the extracted text)" : null)
                : path;
    }

    /** Where a match lies, and the header that it is under, if those are new. */
    private static String above(Hit hit, Match match) {
        String place =
                match.page() == null ? Cite.name(null, match.heading()) : DocumentNames.page(hit.path(), match.page());
        return (place.isEmpty() ? "" : place + "\n") + (match.header() == null ? "" : Cite.header(match.header()));
    }

    private static String line(Match match) {
        if (match.row() != null) {
            String text = match.text().startsWith("…") ? match.row() + " " + match.text() : match.text();
            return Objects.requireNonNullElse(match.cells(), "row " + text);
        }
        return (match.startS() == null ? String.valueOf(match.line()) : TimeRange.clock(match.startS())) + ": "
                + Objects.requireNonNullElse(match.cells(), match.text()).strip();
    }

    private static List<Match> matches(Hit hit) {
        return Objects.requireNonNullElse(hit.matches(), List.of());
    }
}
