package dev.cairn;

import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.FileRef;
import dev.cairn.api.Finding;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Overview;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.access.Queries;
import dev.cairn.folder.access.SessionSources;
import dev.cairn.folder.access.Snapshots;
import dev.cairn.folder.published.LocalCopy;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.model.embed.Embedder;
import dev.cairn.query.PathArgument;
import dev.cairn.query.WorkingTree;
import dev.cairn.query.ask.Asker;
import dev.cairn.query.read.ChunkReader;
import dev.cairn.query.read.Overviews;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools on one snapshot. It never looks at the folder that the snapshot was made of, even if this machine has it. */
final class SnapshotSession implements Session {
    private static final String NO_VIDEO =
            "A shared snapshot holds no video. Search videos with a server of your own on their folder.";

    private final LocalCopy copy;
    private final SnapshotManifest manifest;
    private final EngineServices services;
    private final FrontModels models;
    private final Queries queries;
    private final List<String> statusNotes;

    SnapshotSession(LocalCopy copy, EngineServices services, FrontModels models, List<String> statusNotes) {
        this.copy = copy;
        this.manifest = copy.manifest();
        this.services = services;
        this.models = models;
        this.queries = new Queries(services);
        this.statusNotes = statusNotes;
    }

    @Override
    public Reply<SearchResult> search(SearchRequest request, Call call) {
        boolean literal = request.exact() || request.regex();
        queries.check("query", request.query(), literal);
        List<String> notes = new ArrayList<>(literal ? List.of() : modelNotes());
        Embedder embedder = copy.isEmbeddedBy(models.embedder()) ? models.embedder() : null;
        return reply(
                within(request.root(), snapshots -> queries.search(request, snapshots, embedder, call, notes::add)),
                notes);
    }

    @Override
    public Reply<GraphResult> graph(GraphRequest request, Call call) {
        Stream.of(request.target(), request.to())
                .filter(Objects::nonNull)
                .forEach(target -> queries.check("target", target, false));
        if (request.target() == null && request.relation() == GraphRequest.Relation.IMPACT) {
            throw new CairnException(
                    ErrorCode.INVALID_ARGUMENT,
                    "A shared snapshot cannot see your uncommitted changes. Give `target`, the symbol or file whose impact you want.");
        }
        List<String> notes = new ArrayList<>();
        return reply(within(request.root(), snapshots -> queries.graph(request, snapshots, call, notes::add)), notes);
    }

    @Override
    public Reply<ReadResult> read(ReadRequest request, Call call) {
        Function<FileRef, String> whyAbsent =
                file -> "the shared snapshot has no such file. Check the path, or search for its name.";
        return reply(
                within(request.root(), snapshots -> ChunkReader.read(request, snapshots.scopes(), whyAbsent)),
                List.of());
    }

    @Override
    public Reply<AskResult> ask(AskRequest request, Call call, Consumer<String> stream) {
        queries.check("question", request.question(), false);
        SessionSources sources = new SessionSources(this, call);
        return sources.reply(new Asker(services.prompts()).ask(request, models.chat(), sources, call, stream));
    }

    @Override
    public Reply<MomentsResult> moments(MomentsRequest request, Call call) {
        return reply(new MomentsResult(Confidence.NONE, List.of()), List.of(NO_VIDEO));
    }

    @Override
    public StatusResult status(StatusRequest request) {
        if (request.runId() != null) {
            throw new CairnException(ErrorCode.NOT_FOUND, "A shared snapshot has no runs. Leave `run_id` out.");
        }
        String path = request.path();
        StatusResult.FileStatus file = within(
                        request.root(),
                        snapshots ->
                                path == null ? Optional.<StatusResult.FileStatus>empty() : fileStatus(path, snapshots))
                .orElse(null);
        StatusResult.Folder published = manifest.status();
        List<String> notes =
                Stream.concat(statusNotes.stream(), modelNotes().stream()).toList();
        Map<String, String> names = new TreeMap<>(models.names());
        names.put("embedding", manifest.embeddingModel());
        StatusResult.Folder folder = new StatusResult.Folder(
                published.root(),
                published.state(),
                true,
                published.mode(),
                published.files(),
                published.chunks(),
                published.problems(),
                published.stages(),
                published.modes(),
                published.languages(),
                names,
                published.lastRun(),
                notes,
                file);
        return new StatusResult(List.of(folder), file);
    }

    @Override
    public Reply<List<Overview>> overview(@Nullable String root, Call call) {
        return reply(
                within(
                        root,
                        snapshots ->
                                snapshots.scopes().stream().map(Overviews::of).toList()),
                List.of());
    }

    @Override
    public VideoStatus video(String path, @Nullable String root) {
        throw new CairnException(ErrorCode.NOT_FOUND, NO_VIDEO);
    }

    @Override
    public byte[] frame(String path, @Nullable String root, double seconds) {
        throw new CairnException(ErrorCode.NOT_FOUND, NO_VIDEO);
    }

    @Override
    public IndexResult index(IndexRequest request, Call call) {
        throw readOnly();
    }

    @Override
    public Export export(Path folder, Path parent, Call call) {
        throw readOnly();
    }

    @Override
    public void forget(Path folder) {
        throw readOnly();
    }

    @Override
    public List<Finding> doctor(boolean fix, Call call) {
        throw readOnly();
    }

    @Override
    public void awaitSearchable(Call call) {}

    @Override
    public void close() {
        copy.close();
    }

    private static CairnException readOnly() {
        return new CairnException(
                ErrorCode.UNSUPPORTED,
                "This server is a read-only replica of a shared snapshot, and indexes nothing. Run `cairn publish` in a checkout to update it, or `cairn serve --root DIR` for your own files.");
    }

    private List<String> modelNotes() {
        return copy.isEmbeddedBy(models.embedder())
                ? List.of()
                : List.of(
                        "Searching by words alone: the snapshot's vectors are of %s, and this server's model is %s. Give it the publisher's CAIRN_EMBED settings."
                                .formatted(
                                        manifest.embeddingModel(),
                                        models.embedder().modelId()));
    }

    private <T> Reply<T> reply(T result, List<String> notes) {
        List<String> all = new ArrayList<>(notes);
        if (manifest.dirty()) {
            all.add("The snapshot includes changes that were not committed.");
        }
        return new Reply<>(result, all, false, manifest.commit());
    }

    private <T> T within(@Nullable String root, Function<Snapshots, T> query) {
        try (Snapshots snapshots = new Snapshots()) {
            snapshots.add(copy.stores(), root == null || root.isBlank() ? "" : subfolder(root), WorkingTree.NONE);
            return query.apply(snapshots);
        }
    }

    /** What a `root` argument selects: a folder in the snapshot, or all of it by its name or an enclosing folder's path. */
    private String subfolder(String argument) {
        Path root = copy.stores().root();
        Path given = AbsolutePaths.parse(argument);
        Path folder = root.resolve(given).normalize();
        if (folder.startsWith(root) && isFolder(root.relativize(folder).toString())) {
            return root.relativize(folder).toString();
        }
        if (root.startsWith(folder) || root.endsWith(given)) {
            return "";
        }
        throw new CairnException(
                ErrorCode.NOT_FOUND,
                "%s is no folder of this server's snapshot, which is of %s. Leave `root` out."
                        .formatted(Texts.abbreviate(argument, 200), root));
    }

    private boolean isFolder(String path) {
        return path.isEmpty()
                || copy.stores().catalog().query(catalog -> catalog.filesWithin(path)).stream()
                        .anyMatch(file -> file.state() != FileState.DELETED
                                && !file.path().equals(path));
    }

    /** Empty for a folder. */
    private Optional<StatusResult.FileStatus> fileStatus(String path, Snapshots snapshots) {
        Optional<StoredFile> stored = PathArgument.file(path, snapshots.scopes())
                .flatMap(found -> found.scope().catalog().file(found.path()));
        if (stored.isEmpty()
                && PathArgument.candidates(path, snapshots.scopes()).stream()
                        .noneMatch(found -> isFolder(found.path()))) {
            throw new CairnException(
                    ErrorCode.NOT_FOUND,
                    "%s is not in the shared snapshot. Check the path.".formatted(Texts.abbreviate(path, 200)));
        }
        return stored.map(file -> new StatusResult.FileStatus(
                file.path(),
                HexFormat.of().toHexDigits(file.id()),
                file.hash().isEmpty() ? null : file.hash(),
                file.language().isEmpty() ? null : file.language(),
                file.isIndexed() ? file.lines() : null,
                file.isIndexed() ? file.mode() : null,
                Instant.ofEpochMilli(file.indexedAtMillis()).toString(),
                Instant.ofEpochMilli(file.verifiedAtMillis()).toString(),
                false,
                false,
                false,
                file.chunks(),
                null,
                file.reason(),
                null));
    }
}
