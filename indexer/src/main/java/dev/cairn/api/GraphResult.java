package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of expand_graph.
 *
 * @param targets what the target was taken to mean: a symbol's overloads, or one chunk
 * @param total the number of edges, or of the symbols, routes or modules that are listed instead, before paging
 * @param truncated whether a page or a capped walk left some out
 * @param counts for a summary, callers and references, the number of edges under each relation's name
 * @param candidates if the target is ambiguous
 * @param tests for impact, the affected tests
 * @param otherEdges uses of the target that the relation does not list, and that must not be overlooked
 * @param mentions a page of the lines that hold the target's name, and that no edge explains; likeliest first
 * @param answers for the first candidates, in their order
 * @param reversed true if the path runs from the second target to the first
 * @param routes a page of them for their relation; for a summary, callers and references, the first that the target handles
 * @param nearestRoutes for a URL that no route matches
 * @param review for the impact of changes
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
        @Nullable Boolean reversed,
        @Nullable List<HttpRoute> routes,
        @Nullable List<HttpRoute> nearestRoutes,
        @Nullable ProjectMap map,
        @Nullable History history,
        @Nullable Review review)
        implements Citing {
    /** With the parts that every answer has. The methods named "with…" add the others. */
    public static GraphResult of(List<Place> targets, int total, boolean truncated, List<GraphEdge> edges) {
        return new GraphResult(
                targets, total, truncated, edges, null, null, null, null, null, null, null, null, null, null, null,
                null, null, null, null);
    }

    /** A line of code, template or config. Its {@code text} is stripped, and perhaps cut around the name. */
    public record Mention(Path root, String path, int line, String text) {}

    /**
     * One site.
     *
     * @param line in the file of {@code from}
     * @param text that line, stripped and perhaps cut
     * @param depth the number of hops from the target, in a walk of more than one
     * @param route for a request, the method and pattern of the route that it takes
     */
    public record GraphEdge(
            LinkType type,
            Resolution resolution,
            int line,
            Place from,
            Place to,
            @Nullable String text,
            @Nullable Integer depth,
            @Nullable String route) {}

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

    public GraphResult withCounts(@Nullable Map<String, Integer> byRelation) {
        return with(parts -> parts.counts = byRelation);
    }

    public GraphResult withCandidates(List<Place> page) {
        return with(parts -> parts.candidates = page);
    }

    public GraphResult withSymbols(List<Place> page) {
        return with(parts -> parts.symbols = page);
    }

    public GraphResult withTests(List<Place> affected) {
        return with(parts -> parts.tests = affected);
    }

    public GraphResult withEntities(List<Entity> page) {
        return with(parts -> parts.entities = page);
    }

    public GraphResult withOtherEdges(List<GraphEdge> others) {
        return with(parts -> parts.otherEdges = others);
    }

    public GraphResult withMentions(List<Mention> page, int all) {
        return with(parts -> {
            parts.mentions = page;
            parts.mentionsTotal = all;
        });
    }

    public GraphResult withAnswers(@Nullable List<GraphResult> each) {
        return with(parts -> parts.answers = each);
    }

    public GraphResult withRoutes(List<HttpRoute> page) {
        return with(parts -> parts.routes = page);
    }

    public GraphResult withNearestRoutes(List<HttpRoute> nearest) {
        return with(parts -> parts.nearestRoutes = nearest);
    }

    public GraphResult withMap(ProjectMap whole) {
        return with(parts -> parts.map = whole);
    }

    public GraphResult withHistory(History commits) {
        return with(parts -> parts.history = commits);
    }

    public GraphResult withReview(Review changes) {
        return with(parts -> parts.review = changes);
    }

    public GraphResult asReversed() {
        return with(parts -> parts.reversed = true);
    }

    @Override
    public Stream<FileRef> cited() {
        Stream<Place> listed = Stream.of(targets, candidates, symbols, tests)
                .filter(Objects::nonNull)
                .flatMap(List::stream);
        Stream<Place> ends =
                Stream.concat(edges.stream(), each(otherEdges)).flatMap(edge -> Stream.of(edge.from(), edge.to()));
        Stream<Place> defining = each(entities).flatMap(entity -> entity.definedIn().stream());
        Stream<FileRef> ofPlaces = Streams.concat(listed, ends, defining)
                .filter(place -> !place.id().isEmpty() && place.dependency() == null)
                .map(Place::file);
        Stream<FileRef> mentioning = each(mentions).map(mention -> new FileRef(mention.root(), mention.path()));
        Stream<FileRef> ofParts = Streams.<Citing>concat(
                        each(answers),
                        each(routes),
                        each(nearestRoutes),
                        Stream.ofNullable(map),
                        each(review == null ? null : review.routes()))
                .flatMap(Citing::cited);
        return Streams.concat(ofPlaces, mentioning, ofParts);
    }

    private GraphResult with(Consumer<Parts> change) {
        Parts parts = new Parts();
        change.accept(parts);
        return parts.build();
    }

    /** The optional parts of a result, to be changed. */
    private final class Parts {
        @Nullable
        Map<String, Integer> counts = counts();

        @Nullable
        List<Place> candidates = candidates();

        @Nullable
        List<Place> symbols = symbols();

        @Nullable
        List<Place> tests = tests();

        @Nullable
        List<Entity> entities = entities();

        @Nullable
        List<GraphEdge> otherEdges = otherEdges();

        @Nullable
        List<Mention> mentions = mentions();

        @Nullable
        Integer mentionsTotal = mentionsTotal();

        @Nullable
        List<GraphResult> answers = answers();

        @Nullable
        Boolean reversed = reversed();

        @Nullable
        List<HttpRoute> routes = routes();

        @Nullable
        List<HttpRoute> nearestRoutes = nearestRoutes();

        @Nullable
        ProjectMap map = map();

        @Nullable
        History history = history();

        @Nullable
        Review review = review();

        GraphResult build() {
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
                    reversed,
                    routes,
                    nearestRoutes,
                    map,
                    history,
                    review);
        }
    }

    private static <T> Stream<T> each(@Nullable List<T> items) {
        return items == null ? Stream.empty() : items.stream();
    }
}
