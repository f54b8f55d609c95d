package dev.cairn.source.disk;

import com.google.common.base.Suppliers;
import dev.cairn.api.Cancellation;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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

    public Scanner scanner() {
        return scanner.get();
    }

    /** Whether a rule keeps a path out of the index, be there a file or not. */
    public boolean excludes(String path) {
        return scanner().exclusion(path).isPresent();
    }

    @Override
    public List<Item> list(String within) {
        return listed.computeIfAbsent(
                within,
                path -> scanner().scan(path, beforeListing, cancellation).stream()
                        .map(this::itemOf)
                        .toList());
    }

    /** A path that leads through a link is no file of the folder's. */
    @Override
    public Optional<Item> item(String path) {
        try {
            Path file = root.resolve(path);
            return Optional.of(itemOf(new Found(path, DiskEntry.of(file), null)))
                    .filter(item -> file.equals(AbsolutePaths.real(file)));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private Item itemOf(Found found) {
        return new Item(found.path(), found.entry().stamp(), found.entry().bytes(), false, contentOf(found));
    }

    private Item.Content contentOf(Found found) {
        if (found.failure() != null) {
            return new Item.Unreadable(found.failure(), true);
        }
        return switch (found.entry().type()) {
            case FILE ->
                (Item.Bytes) limit -> {
                    try (InputStream in = Files.newInputStream(root.resolve(found.path()), LinkOption.NOFOLLOW_LINKS)) {
                        return in.readNBytes(limit);
                    }
                };
            case LINK ->
                new Item.Unreadable(
                        "a symbolic link, which is not followed; a target inside the folder is indexed under its own path",
                        false);
            default -> new Item.Unreadable("not a regular file", false);
        };
    }
}
