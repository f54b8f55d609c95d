package dev.cairn.source.disk;

import com.google.common.base.Suppliers;
import dev.cairn.api.Cancellation;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The folder's own files, under its rules as they are when they are first needed. */
public final class DiskSource implements Source {
    private final Path root;
    private final Supplier<Scanner> scanner;
    private final Consumer<String> beforeListing;
    private final Cancellation cancellation;

    /** Other sources build on the same walk. */
    private final Map<String, List<Item>> listed = new HashMap<>();

    /** For {@code beforeListing}, see {@link Scanner#scan}. */
    public DiskSource(Path root, Supplier<Scanner> scanner, Consumer<String> beforeListing, Cancellation cancellation) {
        this.root = root;
        this.scanner = Suppliers.memoize(scanner::get);
        this.beforeListing = beforeListing;
        this.cancellation = cancellation;
    }

    /** For a folder that is gone: its rules as far as they lie elsewhere, and no files. */
    public static DiskSource absent(Path root, Supplier<Scanner> scanner) {
        DiskSource disk = new DiskSource(root, scanner, folder -> {}, new Cancellation());
        disk.listed.put("", List.of());
        return disk;
    }

    public Scanner scanner() {
        return scanner.get();
    }

    /** Whether a rule keeps a path out of the index, be there a file or not. */
    public boolean excludes(String path) {
        return scanner().exclusion(path).isPresent();
    }

    @Override
    public List<Item> list(String within) {
        return listed.computeIfAbsent(within, path -> scanner().scan(path, beforeListing, cancellation));
    }

    /** A path that leads through a link is no file of the folder's, and cannot be read. */
    @Override
    public Optional<Item> item(String path) {
        try {
            Path file = root.resolve(path);
            Item item = DiskEntry.of(file).toItem(root, path);
            // Resolving links takes time, and most callers need only the stamp.
            return Optional.of(new Item(path, item.stamp(), item.bytes(), false, (Item.Bytes) limit -> {
                if (item.content() instanceof Item.Bytes content
                        && file.toRealPath().equals(file)) {
                    return content.read(limit);
                }
                throw new NoSuchFileException(path);
            }));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
