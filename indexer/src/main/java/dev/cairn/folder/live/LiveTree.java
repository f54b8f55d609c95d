package dev.cairn.folder.live;

import com.google.common.base.Suppliers;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.EngineServices;
import dev.cairn.query.WorkingTree;
import dev.cairn.source.disk.Scanner;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A folder on the disk, under its rules as they are when one query first asks. For one thread. */
final class LiveTree implements WorkingTree {
    private final Supplier<SourceReader> reader;
    private final Supplier<Scanner> scanner;

    LiveTree(FolderIndex index, EngineServices services) {
        Supplier<FolderPolicy> policy = Suppliers.memoize(index::policy);
        this.reader = () -> new SourceReader(index.root(), services, policy.get());
        this.scanner = Suppliers.memoize(() -> policy.get().newScanner());
    }

    @Override
    public Optional<String> skippedText(StoredFile file, Predicate<String> isWanted) {
        return excludes(file.path()) ? Optional.of("") : reader.get().skippedText(file.path(), isWanted);
    }

    @Override
    public boolean excludes(String path) {
        return scanner.get().exclusion(path).isPresent();
    }
}
