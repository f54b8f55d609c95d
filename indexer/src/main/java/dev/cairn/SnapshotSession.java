package dev.cairn;

import dev.cairn.admin.StatusReports;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.Finding;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.folder.Dependencies;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.QueryService;
import dev.cairn.folder.published.LocalCopy;
import dev.cairn.folder.published.PublishedFolder;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.cite.Citation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One call's session on a published snapshot, which can only be read. */
final class SnapshotSession extends QueryService {
    private final LocalCopy copy;
    private final SnapshotManifest manifest;
    private final List<String> statusNotes;

    SnapshotSession(LocalCopy copy, EngineServices services, FrontModels models, List<String> statusNotes) {
        super(services, models, PublishedFolder.selector(copy, models.embedder()), Dependencies.NONE);
        this.copy = copy;
        this.manifest = copy.manifest();
        this.statusNotes = statusNotes;
    }

    @Override
    public StatusResult status(StatusRequest request) {
        if (request.runId() != null) {
            throw ErrorCode.NOT_FOUND.failure("A shared snapshot has no runs. Leave `run_id` out.");
        }
        String within = copy.subfolder(request.root());
        String path = request.path();
        StatusResult.FileStatus file = path == null
                ? null
                : copy.stores()
                        .catalog()
                        .query(catalog -> fileStatus(
                                path, List.of(new FolderScope(copy.stores().root(), within, catalog))))
                        .orElse(null);
        StatusResult.Folder published = manifest.status();
        List<String> notes = Stream.concat(statusNotes.stream(), copy.modelMismatch(models.embedder()).stream())
                .toList();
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
                file,
                null);
        return new StatusResult(List.of(folder), file);
    }

    @Override
    public IndexResult index(IndexRequest request, Call call) {
        throw readOnly();
    }

    @Override
    public Export export(Path folder, Path parent, boolean transcripts, Call call) {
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
        return ErrorCode.UNSUPPORTED.failure(
                "This server is a read-only replica of a shared snapshot, and indexes nothing. Run `cairn publish` in a checkout to update it, or `cairn serve --root DIR` for your own files.");
    }

    /** Empty for a folder. */
    private Optional<StatusResult.FileStatus> fileStatus(String path, List<FolderScope> scopes) {
        Optional<StoredFile> stored = PathArgument.file(path, scopes)
                .or(() -> PathArgument.file(Citation.of(path).path(), scopes))
                .flatMap(found -> found.scope().catalog().file(found.path()));
        if (stored.isEmpty()
                && PathArgument.candidates(path, scopes).stream().noneMatch(found -> copy.isFolder(found.path()))) {
            throw ErrorCode.NOT_FOUND.failure(
                    "%s is not in the shared snapshot. Check the path.", Texts.abbreviate(path, 200));
        }
        return stored.map(file -> StatusReports.of(file, false, false));
    }
}
