package dev.cairn.server.render;

import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Also;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Match;
import dev.cairn.api.SearchResult.Preview;
import dev.cairn.core.Clips;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes ranked results: source for the best one and its close rivals, and a line for each of the others. A tight
 * budget takes context away, and never a matching line or an annotation.
 */
record RankedText(SearchRequest request, SearchResult result, Envelope envelope) {
    /** Lines of source by rank, for a result that is clearly the answer and for a close race. */
    private static final List<Integer> CLEAR = List.of(16);

    private static final List<Integer> CLOSE = List.of(10, 6, 4);
    /** For near misses, and then for ever tighter budgets. */
    private static final List<List<Integer>> SMALLER = List.of(List.of(5, 3), List.of(1), List.of());

    /** A result that trails the best by more, in the logit of their scores, is seldom the answer. */
    private static final double CLEAR_LEAD = 0.5;

    /** One that trails by this much is only named, unless one of its lines matches well. */
    private static final double FAR_BEHIND = 1;

    /** A longer query is a report, and its reader wants every function that may be to blame. */
    private static final int REPORT_CHARS = 300;

    /** What a line is counted as at most, so that a few paragraphs do not pass for a few lines. */
    private static final int CHARS_PER_LINE = 70;

    private static final int MAX_ALSO = 3;
    private static final int DECORATOR_CHARS = 80;
    private static final Pattern FOR_THE_COMPILER = Pattern.compile("@(?:Override|SuppressWarnings)\\b");
    private static final String LESS_SOURCE = "truncated: less source is shown; raise max_chars.";

    String write() {
        List<Hit> hits = result.results();
        int rivals = (int) hits.stream()
                .takeWhile(hit -> logit(hits.get(0)) - logit(hit) < CLEAR_LEAD)
                .count();
        List<Integer> usual = result.confidence() != Confidence.HIGH
                ? SMALLER.get(0)
                : rivals == 1 ? CLEAR : CLOSE.subList(0, Math.min(rivals, CLOSE.size()));
        String whole = text(hits.size(), usual) + new RelatedText(result, envelope).of(usual.size());
        if (envelope.fits(whole)) {
            return envelope.text(whole);
        }
        for (List<Integer> layout : SMALLER) {
            String text = text(hits.size(), layout.subList(0, Math.min(layout.size(), usual.size()))) + LESS_SOURCE;
            if (envelope.fits(text)) {
                return envelope.text(text);
            }
        }
        int offset = request.offset();
        return envelope.text(
                hits.size(),
                count -> text(count, List.of())
                        + (count < hits.size()
                                ? SearchReply.rest(offset + count, offset + hits.size(), "result")
                                : LESS_SOURCE));
    }

    private static double logit(Hit hit) {
        double score = Math.max(0.001, Math.min(0.999, hit.score()));
        return Math.log(score / (1 - score));
    }

    private String text(int count, List<Integer> layout) {
        StringBuilder out = new StringBuilder(result.confidence() == Confidence.HIGH ? "" : Cite.LOW_CONFIDENCE);
        int withSource = Math.min(count, layout.size());
        for (int rank = 0; rank < withSource; rank++) {
            out.append(withSource(result.results().get(rank), layout.get(rank))).append('\n');
        }
        List<Hit> others = result.results().subList(withSource, count);
        return out + FolderRuns.write(others, envelope, this::onOneLine);
    }

    private String withSource(Hit hit, int lines) {
        String source = source(hit, lines);
        String purpose = Clips.firstSentence(Cite.line(Objects.requireNonNullElse(hit.doc(), "")));
        String also = also(hit);
        return Cite.join(title(hit, envelope.path(hit.root(), hit.path(), hit.dependency())), "id=" + hit.id())
                + (source.contains(Texts.head(purpose, 30)) ? "" : " — " + purpose)
                + "\n"
                + source
                + (also.isEmpty() ? "" : "also here: " + also + "\n");
    }

    /** Its path and lines stand for its id. */
    private String onOneLine(Hit hit, String path) {
        boolean isOnlyNamed = result.confidence() == Confidence.HIGH
                && logit(result.results().get(0)) - logit(hit) >= FAR_BEHIND
                && !preview(hit).matchesWell()
                && hit.symbol() != null;
        String gist = isOnlyNamed ? "" : preview(hit).gist();
        String decorators = Objects.requireNonNullElse(hit.decorators(), List.<String>of()).stream()
                .filter(decorator -> !FOR_THE_COMPILER.matcher(decorator).lookingAt())
                .filter(decorator -> !gist.contains(Texts.head(decorator, DECORATOR_CHARS / 2)))
                .map(decorator -> quotes(gist, decorator)
                        ? decorator.split("\\(", 2)[0]
                        : Texts.abbreviate(decorator, DECORATOR_CHARS))
                .collect(Collectors.joining(" "));
        String about = Cite.join(decorators, gist);
        String also = isReport() ? also(hit) : "";
        // A page's passages may all lie on one line.
        boolean needsId =
                Boolean.TRUE.equals(hit.extracted()) || (hit.readable() != null && hit.startLine() == hit.endLine());
        return Cite.join(title(hit, path), needsId ? "id=" + hit.id() : null)
                + (about.isEmpty() ? "" : " — " + about)
                + (also.isEmpty() ? "" : " — also: " + also);
    }

    /** Whether the match is in a decorator's arguments, which then need not be written twice. */
    private static boolean quotes(String gist, String decorator) {
        return gist.length() > DECORATOR_CHARS / 2 && decorator.contains(gist.substring(1, DECORATOR_CHARS / 2));
    }

    private static String title(Hit hit, String path) {
        return Cite.join(
                Cite.timed(path, hit.startS(), hit.endS(), hit.missing())
                        .orElseGet(() -> Cite.place(path, hit.startLine(), hit.endLine(), hit.page(), hit.rows())),
                Cite.name(hit.symbol(), hit.heading()));
    }

    /** The most telling lines in the file's order, without their common indent. */
    private static String source(Hit hit, int usualLines) {
        Preview preview = preview(hit);
        // A few lines more are cheaper than the call that would fetch them.
        int maxLines = preview.lines().size() <= usualLines + usualLines / 3 ? usualLines + usualLines / 3 : usualLines;
        List<Match> shown = new ArrayList<>();
        int chars = 0;
        for (Match line : preview.lines()) {
            chars += line.text().strip().length();
            if (shown.size() >= preview.essential()
                    && (shown.size() >= maxLines || chars > maxLines * CHARS_PER_LINE)) {
                break;
            }
            shown.add(line);
        }
        shown.sort(Comparator.comparingInt(Match::line)
                .thenComparingInt(line -> Objects.requireNonNullElse(line.offset(), 0)));
        int indent = shown.stream()
                .filter(line -> !line.text().startsWith("…"))
                .mapToInt(RankedText::indent)
                .min()
                .orElse(0);
        StringBuilder out = new StringBuilder();
        String above = "";
        for (Match line : shown) {
            String header = line.header();
            out.append(header == null || header.equals(above) ? "" : Cite.header(header))
                    .append(Boolean.TRUE.equals(hit.extracted()) ? "  " : line.line() + ": ")
                    .append(line.text()
                            .substring(Math.min(indent, indent(line)))
                            .stripTrailing())
                    .append('\n');
            above = header == null ? line.text().stripTrailing() : header;
        }
        return out.toString();
    }

    private static int indent(Match line) {
        return line.text().length() - line.text().stripLeading().length();
    }

    private String also(Hit hit) {
        return hit.also().stream()
                .filter(other -> !isPreamble(other))
                .limit(isReport() ? Long.MAX_VALUE : MAX_ALSO)
                .map(other -> Cite.join(
                        Cite.name(RelatedText.beside(other.symbol(), hit.symbol()), other.heading()),
                        Cite.timed("", other.startS(), other.endS(), null)
                                .orElseGet(() -> other.rows() != null
                                        ? other.rows().cite()
                                        : Cite.within(hit.path(), other.startLine(), other.endLine(), other.page()))))
                .collect(Collectors.joining(", "));
    }

    /** The licence and the imports match many a query, and answer none. */
    private static boolean isPreamble(Also other) {
        return other.startLine() == 1
                && other.symbol() == null
                && other.heading() == null
                && other.page() == null
                && other.startS() == null;
    }

    private boolean isReport() {
        return request.query().length() > REPORT_CHARS;
    }

    static Preview preview(Hit hit) {
        return Objects.requireNonNull(hit.preview(), "preview");
    }
}
