package dev.cairn;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.LinkType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.api.Reply;
import dev.cairn.api.Resolution;
import dev.cairn.api.VideoStatus;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.access.Coverage;
import dev.cairn.folder.access.FreshQuery;
import dev.cairn.folder.access.Snapshots;
import dev.cairn.folder.access.Visibility;
import dev.cairn.folder.access.Worktrees;
import dev.cairn.folder.live.ScanQueue;
import dev.cairn.media.VideoLibraries;
import dev.cairn.media.VideoLibrary;
import dev.cairn.model.embed.Embedder;
import dev.cairn.query.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One front's questions to the video libraries of its folders. */
final class VideoQueries {
    private static final int MAX_NAMING_MOMENTS = 10;

    private final EngineServices services;
    private final Visibility visibility;
    private final Worktrees worktrees;
    private final Embedder embedder;
    private final Map<String, String> variables;

    VideoQueries(
            EngineServices services,
            Visibility visibility,
            Worktrees worktrees,
            Embedder embedder,
            Map<String, String> variables) {
        this.worktrees = worktrees;
        this.services = services;
        this.visibility = visibility;
        this.embedder = embedder;
        this.variables = variables;
    }

    /** Applies index_folder's `video` before its scan. Naming one media file asks for its analysis. */
    void prepare(IndexRequest request, Visibility.Inside target) {
        VideoLibrary library = target.index().stores().videos();
        Boolean asked = request.video();
        if (asked != null && !asked) {
            library.disable();
        } else if (asked != null || library.isEnabled() || services.videos().isMedia(target.path())) {
            library.enable(variables);
        }
        if (!target.path().isEmpty() && library.isEnabled()) {
            library.request(target.path());
        }
    }

    /** The first search of a folder starts its analysis. */
    Reply<MomentsResult> moments(MomentsRequest request, Call call) {
        FreshQuery query = new FreshQuery(visibility, request.root(), ScanQueue.Need.WORDS, call);
        List<VideoLibraries.Part> parts = new ArrayList<>();
        for (Visibility.Inside folder : query.folders()) {
            VideoLibrary library = query.videos(folder);
            if (library.isEnabled()) {
                library.offer(variables);
            } else if (library.counts().skipped() > 0) {
                library.enable(variables);
            }
            parts.add(new VideoLibraries.Part(library, folder.path()));
        }
        VideoLibraries.Moments found =
                services.videos().search(request, parts, embedder, name -> symbolsNamed(name, query), call);
        found.notes().forEach(query::note);
        if (found.result().confidence() != Confidence.HIGH) {
            query.folders().stream()
                    .filter(folder -> !folder.path().isEmpty())
                    .forEach(folder ->
                            query.note(Coverage.subFolder(folder.index().root(), folder.path())));
        }
        return query.reply(found.result());
    }

    VideoStatus record(String path, @Nullable String root) {
        Visibility.Inside file = locate(path, root);
        return file.index().stores().videos().record(file.path()).orElseThrow(() -> notMedia(path));
    }

    byte[] frame(String path, @Nullable String root, double seconds) {
        Visibility.Inside file = locate(path, root);
        return file.index().stores().videos().frame(file.path(), seconds);
    }

    /** Adds, to the last page of a symbol's documents, the moments in which it is said or shown. */
    static GraphResult withNamingMoments(GraphResult documents, FreshQuery query) {
        if (documents.truncated()
                || documents.targets().isEmpty()
                || documents.targets().get(0).symbol() == null) {
            return documents;
        }
        Place target = documents.targets().get(0);
        List<GraphResult.GraphEdge> named = query.folders().stream()
                .flatMap(folder -> query
                        .videos(folder)
                        .naming(Objects.requireNonNull(target.symbol()), folder.path(), MAX_NAMING_MOMENTS)
                        .stream())
                .map(moment -> new GraphResult.GraphEdge(
                        LinkType.DOCUMENTS, Resolution.NAME_ONLY, 0, Place.of(moment), target, moment.summary(), null))
                .toList();
        return new GraphResult(
                documents.targets(),
                documents.total() + named.size(),
                false,
                Stream.concat(documents.edges().stream(), named.stream()).toList(),
                documents.counts(),
                documents.candidates(),
                documents.symbols(),
                documents.tests(),
                documents.entities());
    }

    private static List<Place> symbolsNamed(String name, FreshQuery query) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        Function<Snapshots, List<Place>> lookUp = snapshots -> snapshots.scopes().stream()
                .flatMap(scope -> scope.catalog().symbolsNamed(simple).stream()
                        .filter(chunk -> ("." + chunk.passage().symbol()).endsWith("." + name))
                        .map(chunk -> Places.of(scope, chunk)))
                .toList();
        return query.run(
                lookUp,
                places -> places.stream().map(Place::file),
                (places, stale) -> places.stream()
                        .filter(place -> !stale.contains(place.file()))
                        .toList());
    }

    private Visibility.Inside locate(String path, @Nullable String root) {
        FreshQuery query =
                new FreshQuery(visibility, worktrees.route(root, path).root(), ScanQueue.Need.WORDS, Call.plain());
        query.folders().forEach(query::videos);
        return visibility.enclosing(visibility.resolve(path, root)).orElseThrow(() -> notMedia(path));
    }

    private static CairnException notMedia(String path) {
        return new CairnException(
                ErrorCode.NOT_FOUND,
                "%s is no video or recording of an indexed folder. Use a path from find_video_moments."
                        .formatted(path));
    }
}
