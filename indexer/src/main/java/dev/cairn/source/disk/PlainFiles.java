package dev.cairn.source.disk;

import dev.cairn.source.Item;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Single files as items, under no ignore rule. */
public final class PlainFiles {
    private PlainFiles() {}

    /** Changes with a file or a folder's entries. It is 0 while that is too fresh to tell, and -1 if nothing is there. */
    public static long stamp(Path path) {
        try {
            return DiskEntry.of(path).stamp();
        } catch (IOException gone) {
            return -1;
        }
    }

    /** A regular file. If its path leads through a link, it cannot be read. The root must be a real path. */
    public static Optional<Item> item(Path root, String path) {
        try {
            Path file = root.resolve(path);
            Item item = DiskEntry.of(file).toItem(root, path);
            if (!(item.content() instanceof Item.Bytes content)) {
                return Optional.empty();
            }
            return Optional.of(new Item(path, item.stamp(), item.bytes(), false, (Item.Bytes) limit -> {
                if (!file.toRealPath().equals(file)) {
                    throw new NoSuchFileException(path);
                }
                return content.read(limit);
            }));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
