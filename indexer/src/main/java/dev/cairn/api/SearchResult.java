package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of search_code_intent.
 *
 * @param total for an exact or regex search, the number of matching files
 * @param onSubject whether the results match the query well. Those of a complaint may, and still be {@code LOW}
 */
public record SearchResult(
        Confidence confidence,
        @JsonIgnore boolean onSubject,
        @Nullable Integer total,
        List<Hit> results,
        List<Related> related,
        @Nullable Commits commits)
        implements Citing {

    public SearchResult(
            Confidence confidence,
            boolean onSubject,
            @Nullable Integer total,
            List<Hit> results,
            List<Related> related) {
        this(confidence, onSubject, total, results, related, null);
    }

    public static SearchResult ofCommits(Confidence confidence, List<Commit> page, boolean hasMore) {
        return new SearchResult(
                confidence, confidence == Confidence.HIGH, null, List.of(), List.of(), new Commits(page, hasMore));
    }

    /** What a search of the history finds, in place of {@code results}. */
    public record Commits(List<Commit> page, boolean hasMore) {}

    public SearchResult(Confidence confidence, @Nullable Integer total, List<Hit> results, List<Related> related) {
        this(confidence, confidence == Confidence.HIGH, total, results, related);
    }

    /**
     * A file's best passage.
     *
     * @param decorators its annotations, decorators or attributes, if it has any
     * @param doc the start of the doc comment
     * @param snippet consecutive lines from {@code snippetLine} on, around the best match
     * @param matchLine the snippet's line that has most of the query's words, if any has some
     * @param matched "words", "meaning", "name", "exact" or "regex"
     * @param extracted true if the lines are those of a document's extracted text, which text does not cite
     * @param lines for an exact or regex search, every matching line's number
     * @param matches those lines with their text, as far as the budget could hold them
     * @param missing for a moment, whether its file is gone from the disk
     * @param preview for a ranked result; it is no part of a JSON reply
     * @param dependency as in {@link Place}
     * @param rows for a spreadsheet, whose sheet is the {@code heading}
     * @param readable for HTML, what a reader sees around the match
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
            @Nullable List<String> decorators,
            @Nullable String doc,
            @Nullable String heading,
            @Nullable Integer page,
            double score,
            String snippet,
            int snippetLine,
            @Nullable Integer matchLine,
            List<String> matched,
            List<Also> also,
            @Nullable Boolean extracted,
            @Nullable List<Integer> lines,
            @Nullable List<Match> matches,
            @Nullable Double startS,
            @Nullable Double endS,
            @Nullable Boolean missing,
            @Nullable Preview preview,
            @Nullable String dependency,
            @Nullable List<Table> tables,
            @Nullable Rows rows,
            @Nullable String readable) {
        /** The same passage, in the file of a package that lies at {@code base}. */
        public Hit inDependency(String label, Path base, String file) {
            return new Hit(
                    id,
                    base,
                    file,
                    startLine,
                    endLine,
                    symbol,
                    kind,
                    language,
                    signature,
                    decorators,
                    doc,
                    heading,
                    page,
                    score,
                    snippet,
                    snippetLine,
                    matchLine,
                    matched,
                    also,
                    extracted,
                    lines,
                    matches,
                    startS,
                    endS,
                    missing,
                    preview,
                    label,
                    tables,
                    rows,
                    readable);
        }
    }

    /**
     * What text may show of a result.
     *
     * @param lines the most telling first, and none blank
     * @param essential how many of them are always shown: the matching line, then the annotations and the name
     * @param gist one short line: as a rule, the matching words
     * @param matchesWell whether the matching line holds most of the query
     * @param pathEnd the shortest end of its path that can mean no other file of its folder
     * @param matchColumn where the matching words begin in the snippet's matching line; 0 if that is short
     */
    public record Preview(
            List<Match> lines, int essential, String gist, boolean matchesWell, String pathEnd, int matchColumn) {}

    /** Another good passage of the same file. */
    public record Also(
            String id,
            @Nullable String symbol,
            int startLine,
            int endLine,
            @Nullable String heading,
            @Nullable Integer page,
            @Nullable Double startS,
            @Nullable Double endS,
            @Nullable Rows rows) {}

    /**
     * A matching line; a very long one is cut around the match.
     *
     * @param page in extracted text, where it lies elsewhere than the match before; so too {@code heading}
     * @param row its number in a sheet
     * @param header that of its table, unless the match before has the same
     * @param cells for a row too wide to show under its header: the values around the match, each after its column's name
     * @param offset in a preview, the order of the parts of one line
     */
    public record Match(
            int line,
            String text,
            @Nullable Double startS,
            @Nullable Integer page,
            @Nullable String heading,
            @Nullable Integer row,
            @Nullable String header,
            @Nullable String cells,
            @Nullable Integer offset) {
        public Match(int line, String text, @Nullable Double startS) {
            this(line, text, startS, null, null, null, null, null, null);
        }
    }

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
                onSubject && !kept.isEmpty(),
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
