package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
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
 * @param counts for a summary, the number of edges under each relation's name
 * @param candidates if the target is ambiguous
 * @param tests for impact, the affected tests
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
        @Nullable List<Entity> entities)
        implements Citing {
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

    /** Whether the target was understood, and nothing is related to it. */
    @JsonIgnore
    public boolean isEmpty() {
        return total == 0 && candidates == null;
    }

    @Override
    public Stream<FileRef> cited() {
        Stream<Place> listed = Stream.of(targets, candidates, symbols, tests)
                .filter(Objects::nonNull)
                .flatMap(List::stream);
        Stream<Place> ends = edges.stream().flatMap(edge -> Stream.of(edge.from(), edge.to()));
        Stream<Place> defining =
                Stream.ofNullable(entities).flatMap(List::stream).flatMap(entity -> entity.definedIn().stream());
        return Stream.concat(listed, Stream.concat(ends, defining))
                .filter(place -> !place.id().isEmpty())
                .map(Place::file);
    }
}
