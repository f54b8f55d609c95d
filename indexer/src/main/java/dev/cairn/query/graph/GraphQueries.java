package dev.cairn.query.graph;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.query.FolderScope;
import dev.cairn.query.unused.UnusedQuery;
import dev.cairn.source.git.Bases;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tool expand_graph, and the neighbours that a search adds to its hits. Thread-safe. */
public final class GraphQueries {
    /** The kind of a place that a change removed. It has no id, and its lines are those that it had before. */
    public static final String DELETED = "deleted";

    static final int MAX_DEPTH = 8;

    private final BiFunction<String, Lines, Extraction> extractor;
    private final MentionFinder mentionFinder = new MentionFinder();
    private final SkippedMentions skippedMentions = new SkippedMentions();
    private final UnusedQuery unused = new UnusedQuery();

    /** @param extractor splits a path's text into passages; it is given the committed text of changed files */
    public GraphQueries(BiFunction<String, Lines, Extraction> extractor) {
        this.extractor = extractor;
    }

    /** The neighbours that tell most about some hits, best first. */
    public static Stream<SearchResult.Related> related(
            FolderScope scope, EntityStore entities, List<Chunk> hits, int depth, int limit) {
        return new RelatedChunks(scope, entities).of(hits, depth, limit);
    }

    /** {@code notes} is told what the answer leaves out. */
    public GraphResult expand(
            GraphRequest request,
            List<FolderScope> scopes,
            Function<FolderScope, FolderGraph> graphs,
            Function<FolderScope, EntityStore> entities,
            Call call,
            Consumer<String> notes) {
        return expand(
                request, scopes, VisibleGraph.apart(scopes), graphs, entities, LibraryCall.Finder.NONE, call, notes);
    }

    /** @param visible holds the scopes, in which the target is sought, and all that edges may lead to */
    public GraphResult expand(
            GraphRequest request,
            List<FolderScope> scopes,
            VisibleGraph visible,
            Function<FolderScope, FolderGraph> graphs,
            Function<FolderScope, EntityStore> entities,
            LibraryCall.Finder libraries,
            Call call,
            Consumer<String> notes) {
        check(request);
        TargetResolver targets = new TargetResolver(scopes, notes);
        Optional<GraphResult> listed = listed(request, scopes, targets, visible, graphs, call, notes);
        if (listed.isPresent()) {
            return listed.get();
        }
        MentionQuery mentions = new MentionQuery(mentionFinder, skippedMentions, scopes, visible, call.cancellation());
        ExpandQuery query =
                new ExpandQuery(request, visible, graphs, entities, mentions, libraries, call.cancellation());
        GraphResult result = answer(request, query, scopes, targets, notes);
        query.notes().forEach(notes);
        return result;
    }

    /** Empty unless the answer is a list that no walk of edges gives. */
    private Optional<GraphResult> listed(
            GraphRequest request,
            List<FolderScope> scopes,
            TargetResolver targets,
            VisibleGraph visible,
            Function<FolderScope, FolderGraph> graphs,
            Call call,
            Consumer<String> notes) {
        Relation relation = request.relation();
        if (!given(request.to()).isEmpty()) {
            return Optional.empty();
        }
        ListQuery query =
                new ListQuery(scopes, new ResultPage(request.offset(), request.limit()), call.cancellation(), notes);
        Supplier<Optional<GraphResult>> setting = () ->
                new SettingAnswer(request, scopes, call.cancellation(), notes).of(given(request.target()), targets);
        if (relation == null) {
            return setting.get();
        }
        return switch (relation) {
            case OUTLINE -> query.map(given(request.target()), visible.crossings(), graphs);
            case ROUTES -> Optional.of(query.routes(given(request.target())));
            case UNUSED -> Optional.of(query.unused(given(request.target()), unused));
            case ENTITIES -> Optional.empty();
            default -> setting.get();
        };
    }

    private static String given(@Nullable String argument) {
        return Objects.requireNonNullElse(argument, "").strip();
    }

    private GraphResult answer(
            GraphRequest request,
            ExpandQuery query,
            List<FolderScope> scopes,
            TargetResolver targets,
            Consumer<String> notes) {
        String argument = given(request.target());
        String to = given(request.to());
        if (argument.isEmpty()) {
            require(
                    request.relation() == Relation.IMPACT && to.isEmpty(),
                    "`target` is missing. Give a symbol, a path, path:line, a URL or a chunk id; only `outline`, `routes`, `unused`, `impact` and `history` work without one, and without `to`.");
            return new ChangeReview(request, query, extractor, notes).of(scopes);
        }
        if (request.relation() == Relation.ENTITIES && to.isEmpty()) {
            Optional<GraphResult> byName =
                    targets.find(argument).isEmpty() ? query.entitiesNamed(argument, scopes) : Optional.empty();
            if (byName.isPresent()) {
                return byName.get();
            }
        }
        List<GraphTarget> meanings = targets.resolve(argument);
        if (to.isEmpty()) {
            if (request.relation() == Relation.REFERENCES) {
                FieldNamesakes.note(meanings, scopes).ifPresent(notes);
            }
            return meanings.size() > 1 ? query.expandEach(meanings) : query.expand(meanings.get(0));
        }
        return query.paths(
                meanings,
                (targets.find(to).isEmpty() ? new TargetResolver(query.folders(), notes) : targets).resolve(to));
    }

    /** Throws if its arguments do not go together. */
    public static void check(GraphRequest request) {
        boolean hasTo = !given(request.to()).isEmpty();
        require(
                request.relation() != Relation.HISTORY || !hasTo,
                "`history` takes no `to`. Ask for one target at a time.");
        String base = request.base();
        if (base != null) {
            require(
                    request.relation() == Relation.IMPACT
                            && given(request.target()).isEmpty()
                            && !hasTo,
                    "`base` goes with the relation `impact`, and with no `target` or `to`: it starts from all that has changed. `root` narrows that to a folder.");
            Bases.check(base);
        }
        Integer depth = request.depth();
        require(depth == null || (depth >= 1 && depth <= MAX_DEPTH), "`depth` must be from 1 to " + MAX_DEPTH + ".");
        require(request.limit() >= 1, "`limit` must be at least 1.");
        require(request.offset() >= 0, "`offset` must be at least 0.");
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw ErrorCode.INVALID_ARGUMENT.failure(message);
        }
    }
}
