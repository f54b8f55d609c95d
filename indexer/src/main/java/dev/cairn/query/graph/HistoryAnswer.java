package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.Part;
import dev.cairn.query.history.HistoryScope;
import dev.cairn.query.history.TargetHistory;
import dev.cairn.query.map.FolderArgument;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Answers the relation `history`.
 *
 * @param histories gives the history of the repository that holds a path of a folder, or throws the reason why not
 */
public record HistoryAnswer(
        GraphRequest request,
        BiFunction<FolderScope, String, HistoryScope> histories,
        BiFunction<String, Lines, Extraction> extractor,
        Cancellation cancellation,
        Consumer<String> notes) {
    private static final int MAX_OVERLOADS = 10;

    public GraphResult of(List<FolderScope> scopes) {
        String argument = Objects.requireNonNullElse(request.target(), "").strip();
        TargetResolver resolver = new TargetResolver(scopes, notes);
        List<FolderScope> folders =
                argument.isEmpty() || new TargetResolver(scopes).find(argument).isEmpty()
                        ? FolderArgument.find(argument, scopes)
                        : List.of();
        if (!folders.isEmpty()) {
            return ofFolders(folders);
        }
        List<GraphTarget> meanings = resolver.resolve(argument);
        if (meanings.size() == 1) {
            return of(meanings.get(0), request.offset());
        }
        ResultPage page = new ResultPage(request.offset(), request.limit());
        return GraphResult.of(List.of(), 0, page.endsBefore(meanings.size()), List.of())
                .withCandidates(page.of(meanings).stream()
                        .map(meaning -> meaning.places().get(0))
                        .toList())
                .withAnswers(page.of(meanings).stream()
                        .limit(TargetResolver.FEW)
                        .map(meaning -> of(meaning, 0))
                        .toList());
    }

    /** Folders that are no repositories are left out, unless all are. */
    private GraphResult ofFolders(List<FolderScope> folders) {
        TargetHistory history = new TargetHistory(extractor, cancellation, notes);
        HistoryScope.ofAll(folders, folder -> histories.apply(folder, folder.within()), notes)
                .forEach(scope -> history.addFolder(scope, scope.folder().within()));
        return result(List.of(), history, request.offset());
    }

    private GraphResult of(GraphTarget target, int offset) {
        TargetHistory history = new TargetHistory(extractor, cancellation, notes);
        FolderScope scope = target.scope();
        List<Place> places = target.places();
        for (Chunk chunk : target.chunks().stream()
                .limit(target.wholeFile() ? 1 : MAX_OVERLOADS)
                .toList()) {
            StoredFile file = scope.catalog().fileOf(chunk);
            HistoryScope repository = histories.apply(scope, RelativePaths.parent(file.path()));
            Place place = Places.of(scope, chunk);
            if (target.wholeFile()) {
                history.addFile(repository, file);
            } else if (Citation.of(Objects.requireNonNull(request.target())).part() instanceof Part.Span span
                    && (span.first() != place.startLine()
                            || (span.last() != place.endLine()
                                    && span.last() != chunk.passage().endLine()))) {
                int last = Math.max(span.first(), Math.min(span.last(), file.lines()));
                history.addLines(repository, file, span.first(), last, null);
                places = List.of(new Place(
                        place.id(),
                        place.root(),
                        place.path(),
                        null,
                        "code",
                        span.first(),
                        last,
                        null,
                        null,
                        place.page()));
            } else {
                history.addLines(repository, file, place.startLine(), place.endLine(), chunk.passage());
            }
        }
        return result(places, history, offset);
    }

    private GraphResult result(List<Place> targets, TargetHistory history, int offset) {
        return GraphResult.of(
                        targets,
                        history.size(),
                        new ResultPage(offset, request.limit()).endsBefore(history.size()),
                        List.of())
                .withHistory(history.page(offset, request.limit()));
    }
}
