package dev.cairn.team;

import dev.cairn.api.Export;
import dev.cairn.api.Session;
import dev.cairn.config.DataDirectory;
import dev.cairn.core.CairnException;
import dev.cairn.core.Call;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.Progress;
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
    public Manifest publish(Session session, Path root, Call call) {
        checkStore();
        try (Scratch scratch = Scratch.claim(data)) {
            Export export = session.export(root, scratch.folder(), call);
            Manifest manifest = describe(export);
            long sent = 0;
            for (Manifest.Part part : manifest.files()) {
                call.cancellation().check();
                call.progress().accept(new Progress("upload", sent, manifest.totalBytes()));
                store.put(
                        Shelf.key(manifest.snapshot(), part.name()),
                        export.stores().resolve(part.name()));
                sent += part.bytes();
            }
            Path draft = scratch.folder().resolve("draft.json");
            store.put(Shelf.key(manifest.snapshot(), Shelf.MANIFEST), Files.writeString(draft, Json.write(manifest)));
            // Nothing is pointed at that a replica would refuse to read.
            Manifest stored = new Shelf(store).manifest(manifest.snapshot());
            store.put(
                    Shelf.POINTER,
                    Files.writeString(draft, Json.write(new Shelf.Pointer(Shelf.FORMAT, stored.snapshot()))));
            return stored;
        } catch (IOException e) {
            throw new CairnException(
                    ErrorCode.STORE_FAILURE,
                    "Cannot prepare the snapshot in %s (%s). Free some room on its disk."
                            .formatted(data.cache(), CairnException.describe(e)),
                    e);
        }
    }

    /** A wrong address or key shows before indexing is waited for. A damaged pointer is about to be replaced. */
    private void checkStore() {
        try {
            new Shelf(store).latest();
        } catch (CairnException e) {
            if (e.code() != ErrorCode.UNREADABLE_FILE) {
                throw e;
            }
        }
    }

    private static Manifest describe(Export export) throws IOException {
        List<Manifest.Part> parts = new ArrayList<>();
        try (Stream<Path> entries = Files.walk(export.stores())) {
            for (Path file : entries.filter(Files::isRegularFile).sorted().toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    parts.add(new Manifest.Part(
                            export.stores().relativize(file).toString(), Files.size(file), DigestUtils.sha256Hex(in)));
                }
            }
        }
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        return new Manifest(
                Shelf.FORMAT,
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
