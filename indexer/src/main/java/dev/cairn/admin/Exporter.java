package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.FolderState;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.access.Visibility;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.JobRunner;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.Projection;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.source.git.Revision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/** Copies a folder's stores while they stay in use. It stops no writer: a copy that an edit overtook is made again. */
public final class Exporter {
    private static final int ATTEMPTS = 5;
    private static final Duration POLL = Duration.ofMillis(40);
    private final FolderLease lease;
    private final FolderStores stores;
    private final EngineServices services;
    private final Embedder embedder;
    private final StatusReports reports;
    private final Call call;

    public Exporter(FolderLease lease, EngineServices services, Embedder embedder, StatusReports reports, Call call) {
        this.lease = lease;
        this.stores = lease.index().stores();
        this.services = services;
        this.embedder = embedder;
        this.reports = reports;
        this.call = call;
    }

    public Export into(Path parent, boolean transcripts) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Path target = parent.resolve("export-" + UUID.randomUUID());
            Optional<Export> export = attempt(target, transcripts);
            if (export.isPresent()) {
                return export.get();
            }
            FileUtils.deleteQuietly(target.toFile());
        }
        throw ErrorCode.NOT_INDEXED.failure(
                "%s changed each time that its index was copied. Publish when edits have stopped, or from a checkout of its own.",
                stores.root());
    }

    private Optional<Export> attempt(Path target, boolean transcripts) {
        Visibility.requireFolder(stores.root());
        Revision revision = Revision.of(stores.root(), call.cancellation());
        lease.index().scan("");
        awaitCompletion();
        List<Object> before = versions();
        StatusResult.Folder status = reports.of(lease, "");
        try {
            copy(stores, target);
            removeMedia(target, file -> !transcripts || file.missing());
        } catch (IOException | UncheckedIOException e) {
            if (e instanceof NoSuchFileException || e.getCause() instanceof NoSuchFileException) {
                return Optional.empty();
            }
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot copy the index to %s (%s). Free some room on its disk.",
                    target,
                    CairnException.describe(e));
        }
        boolean unchanged = isComplete(status.state())
                && before.equals(versions())
                && revision.equals(Revision.of(stores.root(), call.cancellation()));
        return unchanged
                ? Optional.of(new Export(
                        target,
                        embedder.modelId(),
                        revision.commit(),
                        revision.dirty(),
                        stores.catalog().position().catalog(),
                        status))
                : Optional.empty();
    }

    private List<Object> versions() {
        return List.of(
                stores.catalog().position(),
                stores.catalog().graphVersion(),
                stores.projection(EntityStore.class).version());
    }

    private void awaitCompletion() {
        FolderState state = lease.state();
        for (; state == FolderState.INDEXING && !lease.index().isClosed(); state = lease.state()) {
            lease.progress().ifPresent(call.progress());
            call.cancellation().pause(POLL);
        }
        if (!isComplete(state)) {
            String cause = Optional.ofNullable(lease.index().queue().failure())
                    .map(CairnException::getMessage)
                    .or(() -> lease.jobs().stream()
                            .map(JobRunner::error)
                            .filter(Objects::nonNull)
                            .findFirst())
                    .orElse("Indexing was stopped. Publish again to finish it.");
            throw ErrorCode.NOT_INDEXED.failure("The index of %s cannot be completed. %s", stores.root(), cause);
        }
    }

    /** A folder with a failing job is partial, but its snapshot would lack all that the job makes. */
    private boolean isComplete(FolderState state) {
        return state == FolderState.COMPLETE
                || (state == FolderState.PARTIAL && lease.jobs().stream().noneMatch(JobRunner::isFailing));
    }

    private void copy(FolderStores from, Path target) throws IOException {

        from.catalog().copyTo(Files.createDirectories(target).resolve(Catalog.FILE_NAME));
        for (Projection projection : from.projections(embedder)) {
            call.cancellation().check();
            projection.copyTo(target);
        }
    }

    /** Deletes media from a copy's catalog and lets its projections follow, so that none needs to know of media. */
    private void removeMedia(Path target, Predicate<StoredFile> unwanted) throws IOException {
        List<StoredFile> media = stores.catalog().query(catalog -> catalog.filesOf(ContentKind.MEDIA)).stream()
                .filter(unwanted)
                .toList();
        if (media.isEmpty()) {
            return;
        }
        Path draft = Files.move(target, target.resolveSibling(target.getFileName() + "-draft"));
        try (FolderStores copy = new FolderStores(stores.root(), draft, services)) {

            copy.catalog().write(writer -> media.forEach(file -> writer.delete(file.id())));
            copy.projections(embedder).forEach(projection -> projection.catchUp(call.cancellation()));
            copy(copy, target);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }
}
