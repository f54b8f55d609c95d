package dev.cairn.source.packages;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Hashes;
import dev.cairn.source.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A package whose files are the entries of a source jar. Nothing is unpacked to the disk. */
final class ArchivePackage extends PackageSource {
    private final Path archive;
    private @Nullable ZipFile zip;

    ArchivePackage(Path archive) {
        this.archive = AbsolutePaths.real(archive);
    }

    @Override
    public Path base() {
        return archive;
    }

    @Override
    public Optional<Item> item(String path) {
        try {
            ZipFile open = zip();
            ZipEntry entry = isPlain(path) ? open.getEntry(path) : null;
            if (entry == null || entry.isDirectory()) {
                return Optional.empty();
            }
            long stamp = Hashes.key(entry.getCrc() + "/" + entry.getSize() + "/" + entry.getTime()) | 1;
            return Optional.of(new Item(path, stamp, entry.getSize(), false, (Item.Bytes) limit -> {
                try (InputStream in = open.getInputStream(entry)) {
                    return in.readNBytes(limit);
                }
            }));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    void collect(NavigableSet<String> found) throws IOException {
        zip().stream()
                .map(ZipEntry::getName)
                .filter(PackageSource::isPlain)
                .limit(MAX_FILES + 1)
                .forEach(found::add);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
        zip = null;
    }

    private ZipFile zip() throws IOException {
        if (zip == null) {
            // Opening a pipe would wait for ever.
            if (!Files.isRegularFile(archive)) {
                throw new NoSuchFileException(archive.toString());
            }
            zip = new ZipFile(archive.toFile());
        }
        return zip;
    }
}
