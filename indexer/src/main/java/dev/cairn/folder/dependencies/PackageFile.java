package dev.cairn.folder.dependencies;

import com.google.common.collect.FluentIterable;
import com.google.common.primitives.Ints;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.live.Reading;
import dev.cairn.folder.live.SourceReader;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.source.Item;
import dev.cairn.source.packages.Dependency;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A file of a package as it is now, on its way into the store. */
sealed interface PackageFile {
    /** The store has this content already. */
    record Known(StoredFile file) implements PackageFile {}

    record Parsed(FileFingerprint seen, FileContent content) implements PackageFile {}

    /** Nothing of it is stored. A failure may pass; any other reason holds until the file changes. */
    record Refused(String reason, boolean failed) implements PackageFile {
        /** Whether a user would miss it. */
        boolean holdsText() {
            return failed || reason.startsWith(StoredFile.MINIFIED) || reason.startsWith(StoredFile.TOO_LARGE);
        }
    }

    /** Reads and hashes the item, and takes it apart only if that content is new. */
    static PackageFile read(
            Dependency dependency, Item item, Catalog catalog, EngineServices services, Cancellation cancellation) {
        int limit = services.limits().maxFileBytes();
        if (Secrets.isCredentialFile(item.path())) {
            return new Refused("a credential file, which is never read", false);
        }
        if (services.formats().of(item.path()).isBinary() || !(item.content() instanceof Item.Bytes content)) {
            return new Refused("no text file", false);
        }
        byte[] bytes;
        try {
            // An archive may understate an entry's size.
            bytes = item.bytes() > limit ? null : content.read(Ints.saturatedCast(limit + 1L));
        } catch (IOException e) {
            return new Refused("unreadable (%s)".formatted(CairnException.describe(e)), true);
        }
        if (bytes == null || bytes.length > limit) {
            return new Refused(StoredFile.TOO_LARGE, false);
        }
        return of(StoredPath.of(dependency, item.path(), bytes), bytes, catalog, services, cancellation);
    }

    private static PackageFile of(
            StoredPath stored, byte[] bytes, Catalog catalog, EngineServices services, Cancellation cancellation) {
        Optional<StoredFile> known = find(stored.whole(), catalog);
        if (known.isPresent()) {
            return new Known(known.get());
        }
        Item item = new Item(stored.path(), 0, bytes.length, false, (Item.Bytes) unused -> bytes);
        Reading reading = new SourceReader(services).read(item, cancellation);
        if (reading instanceof Reading.Parsed parsed) {
            // A bundle with many short lines too passes for source, and its words would take minutes.
            return parsed.content().hasCrowdedLines()
                    ? new Refused(StoredFile.MINIFIED, false)
                    : new Parsed(
                            new FileFingerprint(stored.whole(), parsed.seen().hash(), 0, bytes.length, Mode.SIGNATURE),
                            parsed.content());
        }
        Reading.Unread unread = (Reading.Unread) reading;
        return new Refused(unread.reason(), unread.state() == FileState.FAILED);
    }

    /** Stores those that are new, in one commit. None is {@link Parsed} afterwards. */
    static List<PackageFile> store(List<PackageFile> files, Catalog catalog) {
        List<Parsed> fresh = FluentIterable.from(files).filter(Parsed.class).toList();
        if (!fresh.isEmpty()) {
            catalog.write(writer -> fresh.forEach(file -> writer.put(file.seen(), file.content(), null)));
        }
        return files.stream()
                .map(file -> file instanceof Parsed parsed
                        ? new Known(find(parsed.seen().path(), catalog).orElseThrow())
                        : file)
                .toList();
    }

    private static Optional<StoredFile> find(String path, Catalog catalog) {
        return catalog.query(snapshot -> snapshot.file(path)).filter(StoredFile::isIndexed);
    }
}
