package dev.cairn.server.render;

import dev.cairn.api.FileRef;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Related;
import dev.cairn.core.RelativePaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the graph's neighbours of the best results. It names a file once on a line. */
record RelatedText(SearchResult result, Envelope envelope) {
    private static final int MAX_RELATED = 4;

    /** A result or a neighbour that others were reached from. */
    private record Origin(FileRef file, @Nullable String symbol) {}

    /** Those of the first {@code count} results. */
    String of(int count) {
        Map<String, Origin> origins = new HashMap<>();
        for (Hit hit : result.results().stream().limit(count).toList()) {
            origins.put(hit.id(), new Origin(new FileRef(hit.root(), hit.path()), hit.symbol()));
        }
        for (Related other : result.related()) {
            if (origins.containsKey(other.of())) {
                origins.putIfAbsent(other.id(), new Origin(fileOf(other), other.symbol()));
            }
        }
        List<Related> shown = result.related().stream()
                .filter(other -> origins.containsKey(other.of()))
                .limit(MAX_RELATED)
                .toList();
        return (shown.isEmpty() ? "" : "\nRelated:\n")
                + Cite.linePer(
                        Cite.group(shown, other -> List.of(other.of(), other.via()))
                                .values(),
                        others -> line(
                                Objects.requireNonNull(origins.get(others.get(0).of())), others));
    }

    /** A symbol without the enclosing types that go without saying beside a member of them, or the type itself. */
    static @Nullable String beside(@Nullable String symbol, @Nullable String neighbour) {
        if (symbol == null || neighbour == null) {
            return symbol;
        }
        String path = neighbour + ".";
        int shared = 0;
        for (int dot = symbol.indexOf('.');
                dot >= 0 && path.regionMatches(0, symbol, 0, dot + 1);
                dot = symbol.indexOf('.', dot + 1)) {
            shared = dot + 1;
        }
        return symbol.substring(shared);
    }

    private String line(Origin origin, List<Related> others) {
        String name = Objects.requireNonNullElse(
                origin.symbol(), RelativePaths.name(origin.file().path()));
        return Cite.group(others, RelatedText::fileOf).values().stream()
                .map(inFile -> describe(origin, inFile))
                .collect(Collectors.joining(
                        "; ", Cite.join(name, others.get(0).via().replace('_', ' ')) + ": ", ""));
    }

    /** Neighbours in one file: the first with its path, unless that is the origin's. */
    private String describe(Origin origin, List<Related> others) {
        Related first = others.get(0);
        boolean isHere = fileOf(first).equals(origin.file());
        String implied = isHere ? origin.symbol() : RelativePaths.stem(first.path());
        return others.stream()
                .map(other -> Cite.join(
                        Cite.name(beside(other.symbol(), implied), other.heading()),
                        place(other, !isHere && other.equals(first))))
                .collect(Collectors.joining(", ", "", isHere ? " (same file)" : ""));
    }

    private String place(Related other, boolean withPath) {
        String path = withPath ? path(other) : "";
        return Cite.timed(path, other.startS(), other.endS(), other.missing())
                .orElseGet(() -> withPath
                        ? Cite.place(path, other.startLine(), other.endLine(), other.page())
                        : Cite.within(other.path(), other.startLine(), other.endLine(), other.page()));
    }

    /** Only its unique end, if the whole stands among the results. */
    private String path(Related other) {
        return result.results().stream()
                .filter(hit -> !envelope.severalRoots() && hit.path().equals(other.path()))
                .findFirst()
                .map(hit -> RankedText.preview(hit).pathEnd())
                .orElseGet(() -> envelope.path(other.root(), other.path()));
    }

    private static FileRef fileOf(Related other) {
        return new FileRef(other.root(), other.path());
    }
}
