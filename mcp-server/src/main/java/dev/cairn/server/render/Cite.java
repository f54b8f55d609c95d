package dev.cairn.server.render;

import dev.cairn.api.Place;
import dev.cairn.api.Rows;
import dev.cairn.api.TimeRange;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How text replies write places, times and source lines. */
final class Cite {
    private static final int MAX_LINE_CHARS = 160;
    private static final int COMPACT_LINE_CHARS = 72;

    static final String LOW_CONFIDENCE = "confidence: low. Nothing matched well; these are the nearest.\n";

    private Cite() {}

    /** The place within a file: its lines, or what a reader of a PDF or a Word file would look for. */
    static String within(String path, int first, int last, @Nullable Integer page) {
        if (page != null) {
            return DocumentNames.page(path, page);
        }
        String lines = first >= last ? String.valueOf(first) : first + "-" + last;
        return DocumentNames.isExtracted(path) ? "" : lines;
    }

    static String within(Place place) {
        return within(place.path(), place.startLine(), place.endLine(), place.page());
    }

    static String place(String path, int first, int last, @Nullable Integer page) {
        String within = within(path, first, last, page);
        return within.isEmpty() ? path : path + (page == null ? ":" : " ") + within;
    }

    /** The same, or a sheet's rows. */
    static String place(String path, int first, int last, @Nullable Integer page, @Nullable Rows rows) {
        return rows == null ? place(path, first, last, page) : path + " " + rows.cite();
    }

    /** The line that stands above a table's rows. */
    static String header(String header) {
        return "header: " + header.strip() + "\n";
    }

    /** A dependency's file goes by name@version/path, wherever it lies. */
    static String file(String path, @Nullable String dependency) {
        return dependency == null ? path : dependency + "/" + path;
    }

    /** A file and a stretch of its time, if it has times. */
    static Optional<String> timed(
            String path, @Nullable Double startS, @Nullable Double endS, @Nullable Boolean missing) {
        return startS == null || endS == null
                ? Optional.empty()
                : Optional.of(join(path, TimeRange.cite(startS, endS, missing)));
    }

    static String name(@Nullable String symbol, @Nullable String heading) {
        if (heading != null && !heading.isEmpty()) {
            return "§ " + line(heading);
        }
        return symbol == null ? "" : line(symbol);
    }

    /** Those of the parts that are there, with a space between them. */
    static String join(@Nullable String... parts) {
        StringJoiner joined = new StringJoiner(" ");
        for (String part : parts) {
            if (part != null && !part.isEmpty()) {
                joined.add(part);
            }
        }
        return joined.toString();
    }

    /** A line for each item. */
    static <T> String linePer(Collection<T> items, Function<T, String> line) {
        StringBuilder lines = new StringBuilder();
        items.forEach(item -> lines.append(line.apply(item)).append('\n'));
        return lines.toString();
    }

    /** On one line of limited length. */
    static String line(String text) {
        return Texts.abbreviate(Texts.oneLine(text.strip()), MAX_LINE_CHARS);
    }

    /** A line of source; if {@code compact}, only the part around a name. */
    static String source(String text, String name, boolean compact) {
        String line = line(text);
        if (!compact || line.length() <= COMPACT_LINE_CHARS) {
            return line;
        }
        String head = Texts.head(
                line, Math.min(line.indexOf(name) - COMPACT_LINE_CHARS / 3, line.length() - COMPACT_LINE_CHARS + 1));
        return Texts.abbreviate((head.isEmpty() ? "" : "…") + line.substring(head.length()), COMPACT_LINE_CHARS);
    }

    static String simpleName(Place place) {
        String symbol = Objects.requireNonNullElse(place.symbol(), "");
        return symbol.substring(symbol.lastIndexOf('.') + 1);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Keeps the order in which each key first appears. */
    static <T, K> Map<K, List<T>> group(List<T> items, Function<T, K> key) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        for (T item : items) {
            groups.computeIfAbsent(key.apply(item), unused -> new ArrayList<>()).add(item);
        }
        return groups;
    }
}
