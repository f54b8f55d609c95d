package dev.cairn.source.disk;

import dev.cairn.core.Hashes;
import dev.cairn.source.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * A path's attributes, read without following a link.
 *
 * @param stamp changes with the size, the times or the inode; 0 while the file is so fresh that it could change again
 *     within its clock's resolution
 */
record DiskEntry(Type type, long bytes, long stamp) {
    /** {@code OTHER} is a device, pipe or socket. */
    enum Type {
        FILE,
        FOLDER,
        LINK,
        OTHER
    }

    private static final String ATTRIBUTES =
            "unix:size,lastModifiedTime,ctime,ino,isRegularFile,isDirectory,isSymbolicLink";
    private static final long FINE_CLOCK_MILLIS = 30;
    private static final long COARSE_CLOCK_MILLIS = 2_100;

    static DiskEntry of(Path path) throws IOException {
        Map<String, Object> values = Files.readAttributes(path, ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        long bytes = (Long) Objects.requireNonNull(values.get("size"));
        Instant changed = ((FileTime) Objects.requireNonNull(values.get("ctime"))).toInstant();
        long age = Math.abs(System.currentTimeMillis() - changed.toEpochMilli());
        if (age < (changed.getNano() == 0 ? COARSE_CLOCK_MILLIS : FINE_CLOCK_MILLIS)) {
            return new DiskEntry(typeOf(values), bytes, 0);
        }
        long modified = ((FileTime) Objects.requireNonNull(values.get("lastModifiedTime"))).to(TimeUnit.NANOSECONDS);
        ByteBuffer facts = ByteBuffer.allocate(40)
                .putLong(bytes)
                .putLong(modified)
                .putLong(changed.getEpochSecond())
                .putLong(changed.getNano())
                .putLong((Long) Objects.requireNonNull(values.get("ino")));
        return new DiskEntry(typeOf(values), bytes, Hashes.key(facts.array()) | 1);
    }

    Item toItem(Path root, String path) {
        Item.Bytes reader = limit -> {
            try (InputStream in = Files.newInputStream(root.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                return in.readNBytes(limit);
            }
        };
        Item.Content content = switch (type) {
            case FILE -> reader;
            case LINK ->
                new Item.Unreadable(
                        "a symbolic link, which is not followed; a target inside the folder is indexed under its own path",
                        false);
            default -> new Item.Unreadable("not a regular file", false);
        };
        return new Item(path, stamp, bytes, false, content);
    }

    private static Type typeOf(Map<String, Object> values) {
        if (Boolean.TRUE.equals(values.get("isRegularFile"))) {
            return Type.FILE;
        }
        if (Boolean.TRUE.equals(values.get("isDirectory"))) {
            return Type.FOLDER;
        }
        return Boolean.TRUE.equals(values.get("isSymbolicLink")) ? Type.LINK : Type.OTHER;
    }
}
