package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.FolderState;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.Catalog;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.access.Visibility;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.JobRunner;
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
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Copies a folder's stores while they stay in use. It stops no writer: a copy that an edit overtook is made again. */
public final class Exporter {
    private static final int ATTEMPTS = 5;
    private static final Duration POLL = Duration.ofMillis(40);
    /** A job is retried for ever, so one that has failed for this long is not waited for. */
    private static final Duration FAILURE_PATIENCE = Duration.ofSeconds(15);

    private final FolderLease use;
    private final FolderStores stores;
    private final String embeddingModel;
    private final StatusReports reports;
    private final Call call;

    public Exporter(Visibility visibility, Path folder, String embeddingModel, StatusReports reports, Call call) {
        this.use = visibility
                .enclosingOrNew(visibility.resolve(folder.toString(), null))
                .filter(inside -> inside.path().isEmpty())
                .orElseThrow(() -> new CairnException(
                        ErrorCode.NOT_INDEXED,
                        "%s has no index of its own. Publish it with `--root`.".formatted(folder)))
                .use();
        this.stores = use.index().stores();
        this.embeddingModel = embeddingModel;
        this.reports = reports;
        this.call = call;
    }

    public Export into(Path parent) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Path target = parent.resolve("export-" + UUID.randomUUID());
            Optional<Export> export = attempt(target);
            if (export.isPresent()) {
                return export.get();
            }
            FileUtils.deleteQuietly(target.toFile());
        }
        throw new CairnException(
                ErrorCode.NOT_INDEXED,
                "%s changed each time that its index was copied. Publish when edits have stopped, or from a checkout of its own."
                        .formatted(stores.root()));
    }

    private Optional<Export> attempt(Path target) {
        Visibility.requireFolder(stores.root());
        Revision revision = Revision.of(stores.root(), call.cancellation());
        use.index().scan("");
        awaitCompletion();
        List<Object> before = versions();
        StatusResult.Folder status = reports.of(use, "");
        try {
            copy(target);
        } catch (IOException | UncheckedIOException e) {
            if (e instanceof NoSuchFileException || e.getCause() instanceof NoSuchFileException) {
                return Optional.empty();
            }
            throw new CairnException(
                    ErrorCode.STORE_FAILURE,
                    "Cannot copy the index to %s (%s). Free some room on its disk."
                            .formatted(target, CairnException.describe(e)),
                    e);
        }
        boolean keptStill = isComplete(status.state())
                && before.equals(versions())
                && revision.equals(Revision.of(stores.root(), call.cancellation()));
        return keptStill
                ? Optional.of(new Export(
                        target,
                        embeddingModel,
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
                stores.entities().version());
    }

    private void awaitCompletion() {
        long soundAt = System.nanoTime();
        FolderState state = use.state();
        for (; isUnfinished(state) && !use.index().isClosed(); state = use.state()) {
            Optional<String> error = use.jobs().stream()
                    .map(JobRunner::error)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (error.isEmpty()) {
                soundAt = System.nanoTime();
            } else if (System.nanoTime() - soundAt > FAILURE_PATIENCE.toNanos()) {
                throw incomplete(error.get());
            }
            use.progress().ifPresent(call.progress());
            call.cancellation().pause(POLL);
        }
        if (!isComplete(state)) {
            CairnException failure = use.index().queue().failure();
            throw incomplete(
                    failure == null ? "Indexing was stopped. Publish again to finish it." : failure.getMessage());
        }
    }

    /** A folder with a failing job is partial, but its snapshot would lack all that the job makes. */
    private boolean isUnfinished(FolderState state) {
        return state == FolderState.INDEXING
                || (state == FolderState.PARTIAL && use.jobs().stream().anyMatch(JobRunner::isFailing));
    }

    private boolean isComplete(FolderState state) {
        return state == FolderState.COMPLETE || (state == FolderState.PARTIAL && !isUnfinished(state));
    }

    private CairnException incomplete(String cause) {
        return new CairnException(
                ErrorCode.NOT_INDEXED, "The index of %s cannot be completed. %s".formatted(stores.root(), cause));
    }

    private void copy(Path target) throws IOException {
        Files.createDirectories(target);
        stores.catalog().copyTo(target.resolve(Catalog.FILE_NAME));
        stores.entities().copyTo(target);
        stores.words().copyTo(target);
        stores.graph().copyTo(target);
        use.vectors().purge();
        copyFiles(Objects.requireNonNull(use.vectors().tableDirectory().getParent()), "", target);
    }

    /** A graph's file and those of Lance never change, so a copy is whole unless a listed file vanishes. */
    private void copyFiles(Path folder, String suffix, Path target) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> entries = Files.walk(folder)) {
            for (Path file : entries.filter(entry ->
                            !Files.isDirectory(entry) && entry.toString().endsWith(suffix))
                    .toList()) {
                call.cancellation().check();
                Path copy = target.resolve(stores.folder().relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }
}
