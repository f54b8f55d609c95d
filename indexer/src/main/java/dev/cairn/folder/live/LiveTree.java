package dev.cairn.folder.live;

import dev.cairn.catalog.StoredFile;
import dev.cairn.query.WorkingTree;
import dev.cairn.source.disk.AllSources;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/** A folder's sources, under its rules as they are when one query first asks. For one thread. */
public final class LiveTree implements WorkingTree {
    private final SourceReader reader;
    private final AllSources sources;

    LiveTree(SourceReader reader, AllSources sources) {
        this.reader = reader;
        this.sources = sources;
    }

    @Override
    public Optional<String> skippedText(StoredFile file, Predicate<String> isWanted) {
        return excludes(file.path())
                ? Optional.of("")
                : sources.item(file.path()).flatMap(item -> reader.skippedText(item, isWanted));
    }

    @Override
    public boolean excludes(String path) {
        return sources.disk().excludes(path);
    }

    @Override
    public boolean exists(Path absolute) {
        return Files.exists(absolute, LinkOption.NOFOLLOW_LINKS);
    }

    /** The rule that keeps a path out of the index, if one does. */
    public Optional<String> exclusion(String path) {
        return sources.disk().scanner().exclusion(path);
    }

    /** Whether its source holds something else than the catalog has for an indexed file. */
    public boolean isStale(StoredFile file) {
        return sources.item(file.path())
                .filter(item -> item.missing() == file.missing() && reader.isUnchanged(item, file))
                .isEmpty();
    }
}
