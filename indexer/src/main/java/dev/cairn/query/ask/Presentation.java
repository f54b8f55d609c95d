package dev.cairn.query.ask;

import dev.cairn.api.AskResult;
import dev.cairn.api.TimeRange;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes sources out, for a model or for whoever asked. */
final class Presentation {
    private static final Pattern SOURCE_TAG = Pattern.compile("(?i)<(?=\\s*/?\\s*source\\s*(>|n\\s*=))");

    private Presentation() {}

    /** No text can close its own quotation, or open another. */
    static String quoted(List<AskResult.Source> sources) {
        return sources.stream()
                .map(source -> "<source n=\"%d\">\n%s\n</source>"
                        .formatted(
                                source.n(),
                                SOURCE_TAG
                                        .matcher(label(source, false) + "\n" + source.snippet())
                                        .replaceAll("&lt;")))
                .collect(Collectors.joining("\n\n"));
    }

    static String arranged(List<AskResult.Source> sources) {
        return sources.stream()
                .map(source -> label(source, spansRoots(sources)) + "\n"
                        + source.snippet().stripIndent())
                .collect(Collectors.joining("\n\n"));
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
        String name = source.symbol() != null ? source.symbol() : Objects.toString(source.heading(), "");
        return "[%d] %s%s%s %s"
                .formatted(source.n(), withRoot ? source.root() + "/" : "", source.path(), position(source), name)
                .strip();
    }

    private static String position(AskResult.Source source) {
        if (source.startS() != null && source.endS() != null) {
            return " " + TimeRange.cite(source.startS(), source.endS(), source.missing());
        }
        if (source.page() != null) {
            return " page " + source.page();
        }
        return source.extracted() != null ? "" : ":" + source.startLine() + "-" + source.endLine();
    }
}
