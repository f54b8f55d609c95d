package dev.cairn.query.ask;

import dev.cairn.api.AskResult;
import dev.cairn.api.Table;
import dev.cairn.api.TimeRange;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes sources out, for a model or for whoever asked. */
final class SourceFormatter {
    private static final Pattern SOURCE_TAG = Pattern.compile("(?i)<(?=\\s*/?\\s*source\\s*(>|n\\s*=))");

    private static final int LONGEST_HEADER = 1_000;

    private SourceFormatter() {}

    /** No text can close its own quotation, or open another. */
    static String quoted(List<AskResult.Source> sources) {
        return sources.stream()
                .map(source -> {
                    String body = SOURCE_TAG
                            .matcher(label(source, false) + "\n" + header(source, 0, source.snippet())
                                    + source.snippet())
                            .replaceAll("&lt;");
                    return "<source n=\"%d\">\n%s\n</source>".formatted(source.n(), body);
                })
                .collect(Collectors.joining("\n\n"));
    }

    /** An answer without a model: a part of each source, under a label that cites that part's lines. */
    static String excerpts(List<AskResult.Source> sources, Function<AskResult.Source, Excerpt> excerptOf) {
        return sources.stream()
                .map(source -> {
                    Excerpt part = excerptOf.apply(source);
                    int start = Objects.requireNonNullElse(source.startLine(), 0);
                    String label = label(source, spansRoots(sources), start + part.first(), start + part.last());
                    String text = part.text().stripIndent();
                    return label + "\n" + header(source, part.first(), part.text())
                            + (hasLines(source) ? numbered(text, start + part.first()) : text);
                })
                .collect(Collectors.joining("\n\n"));
    }

    /** A line with the header of the table that a part starts in, if the part lacks it. */
    private static String header(AskResult.Source source, int skipped, String part) {
        return Table.missingHeader(source.tables(), Objects.requireNonNullElse(source.startLine(), 0) + skipped, part)
                .map(header -> "header: " + Texts.abbreviate(header, LONGEST_HEADER) + "\n")
                .orElse("");
    }

    /** The most that {@link #excerpts} writes before a line of this source. */
    static String margin(AskResult.Source source) {
        return hasLines(source) ? source.endLine() + ": " : "";
    }

    /** Nobody can look up a line of a recording, or of the text that was extracted from a PDF. */
    private static boolean hasLines(AskResult.Source source) {
        return source.startLine() != null && source.startS() == null && source.extracted() == null;
    }

    /** The numbers show where blank lines were. */
    private static String numbered(String text, int first) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> (first + i) + ": " + lines.get(i))
                .collect(Collectors.joining("\n"));
    }

    /** Continues a sentence that declines; the passages' text would only mislead. */
    static String nearest(List<AskResult.Source> sources) {
        return sources.isEmpty()
                ? ""
                : sources.stream()
                        .map(source -> label(source, spansRoots(sources)))
                        .collect(Collectors.joining("\n", " The nearest passages are:\n", ""));
    }

    private static boolean spansRoots(List<AskResult.Source> sources) {
        return sources.stream().map(AskResult.Source::root).distinct().count() > 1;
    }

    private static String label(AskResult.Source source, boolean withRoot) {
        return label(source, withRoot, source.startLine(), source.endLine());
    }

    private static String label(
            AskResult.Source source, boolean withRoot, @Nullable Integer first, @Nullable Integer last) {
        String name = source.symbol() != null ? source.symbol() : Objects.toString(source.heading(), "");
        if (source.commitLabel().isPresent()) {
            String changed = source.path().isEmpty()
                    ? ""
                    : ", which changed " + (name.isEmpty() ? "" : name + " in ") + source.path();
            return "[%d] %s%s".formatted(source.n(), source.commitLabel().get(), changed);
        }
        return "[%d] %s%s%s %s"
                .formatted(
                        source.n(),
                        withRoot ? source.root() + "/" : "",
                        source.path(),
                        position(source, first, last),
                        name)
                .strip();
    }

    private static String position(AskResult.Source source, @Nullable Integer first, @Nullable Integer last) {
        if (source.startS() != null && source.endS() != null) {
            return " " + TimeRange.cite(source.startS(), source.endS(), source.missing());
        }
        if (source.page() != null) {
            return " " + DocumentNames.page(source.path(), source.page());
        }
        if (source.rows() != null) {
            return " " + source.rows().cite() + (source.heading() == null ? "" : " §");
        }
        return source.extracted() != null ? "" : ":" + first + "-" + last;
    }
}
