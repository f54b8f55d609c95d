package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.Progress;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.published.ObjectStore;
import dev.cairn.folder.published.Scratch;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.folder.published.SnapshotStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Writes a folder's index to a store as a new snapshot. */
public final class Publisher {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final ObjectStore store;
    private final DataDirectory data;

    public Publisher(ObjectStore store, DataDirectory data) {
        this.store = store;
        this.data = data;
    }

    /** Waits, with progress, for the folder's index to be complete. If it throws, replicas go on with what they have. */
    public SnapshotManifest publish(Session session, Path root, boolean transcripts, Call call) {
        checkStore();
        try (Scratch scratch = Scratch.claim(data)) {
            Export export = session.export(root, scratch.folder(), transcripts, call);
            SnapshotManifest manifest = describe(export);
            long sent = 0;
            for (SnapshotManifest.Part part : manifest.files()) {
                call.cancellation().check();
                call.progress().accept(new Progress("upload", sent, manifest.totalBytes()));
                store.put(
                        SnapshotStore.key(manifest.snapshot(), part.name()),
                        export.stores().resolve(part.name()));
                sent += part.bytes();
            }
            Path draft = scratch.folder().resolve("draft.json");
            store.put(
                    SnapshotStore.key(manifest.snapshot(), SnapshotStore.MANIFEST),
                    Files.writeString(draft, Json.write(manifest)));
            // Nothing is pointed at that a replica would refuse to read.
            SnapshotManifest stored = new SnapshotStore(store).manifest(manifest.snapshot());
            store.put(
                    SnapshotStore.POINTER,
                    Files.writeString(
                            draft, Json.write(new SnapshotStore.Pointer(SnapshotStore.FORMAT, stored.snapshot()))));
            return stored;
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot prepare the snapshot in %s (%s). Free some room on its disk.",
                    data.cache(),
                    CairnException.describe(e));
        }
    }

    /** A wrong address or key shows before indexing is waited for. A damaged pointer is about to be replaced. */
    private void checkStore() {
        try {
            new SnapshotStore(store).latest();
        } catch (CairnException e) {
            if (e.code() != ErrorCode.UNREADABLE_FILE) {
                throw e;
            }
        }
    }

    private static SnapshotManifest describe(Export export) throws IOException {
        List<SnapshotManifest.Part> parts = new ArrayList<>();
        try (Stream<Path> entries = Files.walk(export.stores())) {
            for (Path file : entries.filter(Files::isRegularFile).sorted().toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    parts.add(new SnapshotManifest.Part(
                            export.stores().relativize(file).toString(), Files.size(file), DigestUtils.sha256Hex(in)));
                }
            }
        }
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        return new SnapshotManifest(
                SnapshotStore.FORMAT,
                DataDirectory.FORMAT_VERSION,
                NAME.format(now) + UUID.randomUUID().toString().substring(0, 8),
                now.toString(),
                export.commit(),
                export.dirty(),
                export.embeddingModel(),
                export.catalog(),
                export.status(),
                parts);
    }
}
