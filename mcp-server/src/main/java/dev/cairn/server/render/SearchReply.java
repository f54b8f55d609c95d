package dev.cairn.server.render;

import dev.cairn.api.Confidence;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Related;
import dev.cairn.api.TimeRange;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes search results: source for the best few, a line for each of the others. */
public record SearchReply(SearchResult result, int offset, Envelope envelope) {
    /** Lines of source by rank, from the usual layout to the barest. */
    private static final List<List<Integer>> LAYOUTS = List.of(List.of(12, 8, 6), List.of(6, 3), List.of(3), List.of());

    /** Lines of each file that an exact search shows. */
    private static final List<Integer> MATCHES_SHOWN = List.of(10, 3, 1);

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\w\\w\\.) ");
    private static final String LESS_SOURCE = "truncated: less source is shown; raise max_chars.";
    private static final int MAX_ALSO = 3;
    private static final int MAX_RELATED = 5;
    private static final int MAX_LINE_NUMBERS = 20;

    public static String write(SearchResult result, int offset, Envelope envelope) {
        SearchReply reply = new SearchReply(result, offset, envelope);
        return envelope.json() ? reply.json() : reply.text();
    }

    private String json() {
        return new JsonReply(envelope, result)
                .page(offset + result.results().size(), Objects.requireNonNullElse(result.total(), 0))
                .cutLists("related", 0)
                .cutLists("matches", 1)
                .cutProse(200)
                .cutPage("results", offset)
                .write();
    }

    private String text() {
        int hits = result.results().size();
        Integer total = result.total();
        if (hits == 0) {
            return envelope.text(offset > 0 ? "No results from offset %d on.".formatted(offset) : "No match.");
        }
        if (total != null) {
            int lines = MATCHES_SHOWN.stream()
                    .filter(n -> envelope.fits(matches(total, hits, n)))
                    .findFirst()
                    .orElse(1);
            return envelope.text(hits, count -> matches(total, count, lines));
        }
        // Near misses are not worth much source.
        int usual = result.confidence() == Confidence.HIGH ? 0 : 1;
        for (int layout = usual; layout < LAYOUTS.size(); layout++) {
            String text = ranked(hits, LAYOUTS.get(layout)) + (layout == usual ? related() : LESS_SOURCE);
            if (envelope.fits(text)) {
                return envelope.text(text);
            }
        }
        return envelope.text(
                hits,
                count ->
                        ranked(count, List.of()) + (count < hits ? rest(count, offset + hits, "result") : LESS_SOURCE));
    }

    private String ranked(int count, List<Integer> layout) {
        StringBuilder out = new StringBuilder(result.confidence() == Confidence.HIGH ? "" : Cite.LOW_CONFIDENCE);
        for (int rank = 0; rank < count; rank++) {
            Hit hit = result.results().get(rank);
            String path = envelope.path(hit.root(), hit.path());
            String place = Cite.timed(path, hit.startS(), hit.endS(), hit.missing())
                    .orElseGet(() -> Cite.place(path, hit.startLine(), hit.endLine(), hit.page()));
            out.append(Cite.join(place, Cite.name(hit.symbol(), hit.heading()), "id=" + hit.id()));
            if (rank < layout.size()) {
                Integer firstLine = Boolean.TRUE.equals(hit.extracted()) ? null : hit.snippetLine();
                String source = Cite.snippet(hit.snippet(), firstLine, layout.get(rank));
                String purpose = firstSentence(Objects.requireNonNullElse(hit.doc(), ""));
                out.append(source.contains(Texts.head(purpose, 30)) ? "" : " — " + purpose);
                out.append("\n" + source + also(hit) + "\n");
            } else {
                out.append(layout.isEmpty() ? "" : gist(hit)).append('\n');
            }
        }
        return out.toString();
    }

    /** What a hit without source is about: the first sentence of its doc, or else its signature or its text. */
    private static String gist(Hit hit) {
        String gist = Stream.of(hit.doc(), hit.signature(), hit.snippet())
                .filter(text -> text != null && !text.isBlank())
                .findFirst()
                .map(SearchReply::firstSentence)
                .orElse("");
        return gist.isEmpty() ? "" : " — " + Texts.abbreviate(gist, 90);
    }

    private static String firstSentence(String text) {
        return SENTENCE_END.split(Cite.line(text), 2)[0];
    }

    private static String also(Hit hit) {
        String others = hit.also().stream()
                .limit(MAX_ALSO)
                .map(other -> Cite.join(
                        Cite.name(other.symbol(), other.heading()),
                        Cite.timed("", other.startS(), other.endS(), null)
                                .orElseGet(() ->
                                        Cite.within(hit.path(), other.startLine(), other.endLine(), other.page()))))
                .collect(Collectors.joining(", "));
        return others.isEmpty() ? "" : "also here: " + others + "\n";
    }

    private String related() {
        List<Related> shown = result.related().stream().limit(MAX_RELATED).toList();
        StringBuilder out = new StringBuilder(shown.isEmpty() ? "" : "\nRelated:\n");
        Cite.group(shown, other -> Cite.join(nameOf(other.of()), other.via().replace('_', ' ')))
                .forEach((how, others) -> out.append(
                        others.stream().map(this::describe).collect(Collectors.joining(", ", how + ": ", "\n"))));
        return out.toString();
    }

    private String describe(Related other) {
        String path = envelope.path(other.root(), other.path());
        return Cite.join(
                Cite.name(other.symbol(), other.heading()),
                Cite.timed(path, other.startS(), other.endS(), other.missing())
                        .orElseGet(() -> Cite.place(path, other.startLine(), other.endLine(), other.page())));
    }

    private String nameOf(String id) {
        Stream<String> ofHits = result.results().stream()
                .filter(hit -> hit.id().equals(id))
                .map(hit -> Objects.requireNonNullElse(hit.symbol(), RelativePaths.name(hit.path())));
        Stream<String> ofRelated = result.related().stream()
                .filter(other -> other.id().equals(id))
                .map(other -> Objects.requireNonNullElse(other.symbol(), RelativePaths.name(other.path())));
        return Stream.concat(ofHits, ofRelated).findFirst().orElse("");
    }

    private String matches(int total, int files, int linesEach) {
        StringBuilder out =
                new StringBuilder(Cite.count(total, "file")).append(total == 1 ? " matches.\n" : " match.\n");
        for (Hit hit : result.results().subList(0, files)) {
            List<SearchResult.Match> shown = Stream.ofNullable(hit.matches())
                    .flatMap(List::stream)
                    .limit(linesEach)
                    .toList();
            out.append(envelope.path(hit.root(), hit.path()));
            if (hit.startS() != null) {
                out.append(Boolean.TRUE.equals(hit.missing()) ? " (transcript; file missing)" : " (transcript)");
            } else if (Boolean.TRUE.equals(hit.extracted())) {
                out.append(' ').append(hit.page() == null ? Cite.name(null, hit.heading()) : "page " + hit.page());
                out.append(" (lines of the extracted text)");
            }
            out.append('\n');
            out.append(Cite.linePer(
                    shown,
                    match -> (match.startS() == null ? String.valueOf(match.line()) : TimeRange.clock(match.startS()))
                            + ": " + match.text().strip()));
            out.append(otherLines(Objects.requireNonNullElse(hit.lines(), List.of()), shown.size()));
        }
        return out + rest(files, total, "file");
    }

    private static String otherLines(List<Integer> lines, int shown) {
        if (lines.size() <= shown) {
            return "";
        }
        int unlisted = lines.size() - shown - MAX_LINE_NUMBERS;
        return lines.stream()
                .skip(shown)
                .limit(MAX_LINE_NUMBERS)
                .map(String::valueOf)
                .collect(Collectors.joining(", ", "also lines ", unlisted > 0 ? " and " + unlisted + " more\n" : "\n"));
    }

    private String rest(int shown, int total, String noun) {
        int next = offset + shown;
        return next >= total
                ? ""
                : "truncated: %s; go on with offset=%d.".formatted(Cite.count(total - next, "more " + noun), next);
    }
}
