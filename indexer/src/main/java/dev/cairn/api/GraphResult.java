package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of expand_graph.
 *
 * @param targets what the target was taken to mean: a symbol's overloads, or one chunk
 * @param total the number of edges, or of an outline's symbols, before paging
 * @param truncated whether a page or a capped walk left some out
 * @param counts for a summary, callers and references, the number of edges under each relation's name
 * @param candidates if the target is ambiguous
 * @param tests for impact, the affected tests
 * @param otherEdges uses of the target that the relation does not list, and that must not be overlooked
 * @param mentions a page of the lines that hold the target's name, and that no edge explains; likeliest first
 * @param answers for the first candidates, in their order
 * @param reversed true if the path runs from the second target to the first
 */
public record GraphResult(
        List<Place> targets,
        int total,
        boolean truncated,
        List<GraphEdge> edges,
        @Nullable Map<String, Integer> counts,
        @Nullable List<Place> candidates,
        @Nullable List<Place> symbols,
        @Nullable List<Place> tests,
        @Nullable List<Entity> entities,
        @Nullable List<GraphEdge> otherEdges,
        @Nullable List<Mention> mentions,
        @Nullable Integer mentionsTotal,
        @Nullable List<GraphResult> answers,
        @Nullable Boolean reversed)
        implements Citing {
    public GraphResult(
            List<Place> targets,
            int total,
            boolean truncated,
            List<GraphEdge> edges,
            @Nullable Map<String, Integer> counts,
            @Nullable List<Place> candidates,
            @Nullable List<Place> symbols,
            @Nullable List<Place> tests,
            @Nullable List<Entity> entities) {
        this(
                targets,
                total,
                truncated,
                edges,
                counts,
                candidates,
                symbols,
                tests,
                entities,
                null,
                null,
                null,
                null,
                null);
    }

    /** A line of code, template or config. Its {@code text} is stripped, and perhaps cut around the name. */
    public record Mention(Path root, String path, int line, String text) {}

    /**
     * One site.
     *
     * @param line in the file of {@code from}
     * @param text that line, stripped and perhaps cut
     * @param depth the number of hops from the target, in a walk of more than one
     */
    public record GraphEdge(
            LinkType type,
            Resolution resolution,
            int line,
            Place from,
            Place to,
            @Nullable String text,
            @Nullable Integer depth) {}

    /** Something that documents speak of, and the passages that define it. */
    public record Entity(
            String name,
            String category,
            @Nullable String description,
            double importance,
            List<EntityRelation> relations,
            List<Place> definedIn) {}

    /** A typed relation between two entities, by their names. */
    public record EntityRelation(
            String from, String type, String to, @Nullable String description, double confidence) {}

    /** Whether no edge was found for the target, or for a candidate that has an answer. */
    @JsonIgnore
    public boolean isEmpty() {
        return candidates == null ? total == 0 : each(answers).anyMatch(GraphResult::isEmpty);
    }

    public GraphResult withOtherEdges(List<GraphEdge> others) {
        return new GraphResult(
                targets,
                total,
                truncated,
                edges,
                counts,
                candidates,
                symbols,
                tests,
                entities,
                others,
                mentions,
                mentionsTotal,
                answers,
                reversed);
    }

    public GraphResult withMentions(List<Mention> page, int all) {
        return new GraphResult(
                targets,
                total,
                truncated,
                edges,
                counts,
                candidates,
                symbols,
                tests,
                entities,
                otherEdges,
                page,
                all,
                answers,
                reversed);
    }

    public GraphResult withAnswers(@Nullable List<GraphResult> each) {
        return new GraphResult(
                targets,
                total,
                truncated,
                edges,
                counts,
                candidates,
                symbols,
                tests,
                entities,
                otherEdges,
                mentions,
                mentionsTotal,
                each,
                reversed);
    }

    public GraphResult asReversed() {
        return new GraphResult(
                targets,
                total,
                truncated,
                edges,
                counts,
                candidates,
                symbols,
                tests,
                entities,
                otherEdges,
                mentions,
                mentionsTotal,
                answers,
                true);
    }

    @Override
    public Stream<FileRef> cited() {
        Stream<Place> listed = Stream.of(targets, candidates, symbols, tests)
                .filter(Objects::nonNull)
                .flatMap(List::stream);
        Stream<Place> ends =
                Stream.concat(edges.stream(), each(otherEdges)).flatMap(edge -> Stream.of(edge.from(), edge.to()));
        Stream<Place> defining = each(entities).flatMap(entity -> entity.definedIn().stream());
        Stream<FileRef> ofPlaces = Stream.concat(listed, Stream.concat(ends, defining))
                .filter(place -> !place.id().isEmpty())
                .map(Place::file);
        Stream<FileRef> mentioning = each(mentions).map(mention -> new FileRef(mention.root(), mention.path()));
        return Stream.concat(ofPlaces, Stream.concat(mentioning, each(answers).flatMap(GraphResult::cited)));
    }

    private static <T> Stream<T> each(@Nullable List<T> items) {
        return items == null ? Stream.empty() : items.stream();
    }
}
