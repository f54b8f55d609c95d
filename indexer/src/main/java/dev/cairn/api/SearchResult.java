package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of search_code_intent.
 *
 * @param total for an exact or regex search, the number of matching files
 */
public record SearchResult(Confidence confidence, @Nullable Integer total, List<Hit> results, List<Related> related)
        implements Citing {
    /**
     * A file's best passage.
     *
     * @param doc the start of the doc comment
     * @param snippet up to a dozen whole lines from {@code snippetLine} on, around the best match
     * @param matched "words", "meaning", "name", "exact" or "regex"
     * @param extracted true if the lines are those of a PDF's or DOCX's extracted text, which text does not cite
     * @param lines for an exact or regex search, every matching line's number
     * @param matches the first of those lines, with their text
     * @param missing for a moment, whether its file is gone from the disk
     */
    public record Hit(
            String id,
            Path root,
            String path,
            int startLine,
            int endLine,
            @Nullable String symbol,
            String kind,
            String language,
            @Nullable String signature,
            @Nullable String doc,
            @Nullable String heading,
            @Nullable Integer page,
            double score,
            String snippet,
            int snippetLine,
            List<String> matched,
            List<Also> also,
            @Nullable Boolean extracted,
            @Nullable List<Integer> lines,
            @Nullable List<Match> matches,
            @Nullable Double startS,
            @Nullable Double endS,
            @Nullable Boolean missing) {}

    /** Another good passage of the same file. */
    public record Also(
            String id,
            @Nullable String symbol,
            int startLine,
            int endLine,
            @Nullable String heading,
            @Nullable Integer page,
            @Nullable Double startS,
            @Nullable Double endS) {}

    /** A matching line; a very long one is cut around the match. */
    public record Match(int line, String text, @Nullable Double startS) {}

    /**
     * A neighbour of a hit in the graph.
     *
     * @param via what the hit does to it: "calls", "called_by", "extends", "implemented_by", "documents", "entity" and so on
     * @param of the id of the chunk that it was reached from
     */
    public record Related(
            String id,
            Path root,
            String path,
            int startLine,
            int endLine,
            @Nullable String symbol,
            @Nullable String heading,
            @Nullable Integer page,
            String via,
            String of,
            @Nullable Double startS,
            @Nullable Double endS,
            @Nullable Boolean missing) {}

    /** Without what lies in these files. */
    public SearchResult without(Set<FileRef> files) {
        List<Hit> kept = results.stream()
                .filter(hit -> !files.contains(new FileRef(hit.root(), hit.path())))
                .toList();
        return new SearchResult(
                kept.isEmpty() ? Confidence.NONE : confidence,
                total,
                kept,
                related.stream()
                        .filter(other -> !files.contains(new FileRef(other.root(), other.path())))
                        .toList());
    }

    @Override
    public Stream<FileRef> cited() {
        return Stream.concat(
                results.stream().map(hit -> new FileRef(hit.root(), hit.path())),
                related.stream().map(other -> new FileRef(other.root(), other.path())));
    }
}
