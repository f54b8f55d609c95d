package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A store in a folder, which fails when it is told to. */
public final class FolderStore implements ObjectStore {
    final AtomicInteger writesLeft = new AtomicInteger(Integer.MAX_VALUE);
    volatile boolean away;
    private final Path folder;

    public FolderStore(Path folder) {
        this.folder = folder;
    }

    Path file(String key) {
        return folder.resolve(key);
    }

    @Override
    public Optional<InputStream> get(String key) {
        failIf(away);
        try {
            return Files.exists(file(key)) ? Optional.of(Files.newInputStream(file(key))) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void put(String key, Path source) {
        failIf(away || writesLeft.getAndDecrement() <= 0);
        try {
            Files.createDirectories(file(key).getParent());
            Files.move(Files.copy(source, file("draft")), file(key), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {}

    @Override
    public String toString() {
        return "s3://test/shop";
    }

    private static void failIf(boolean condition) {
        if (condition) {
            throw new CairnException(ErrorCode.STORE_FAILURE, "The store is away.");
        }
    }
}
