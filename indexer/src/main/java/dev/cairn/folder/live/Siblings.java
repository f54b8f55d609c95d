package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.catalog.CatalogCopy;
import dev.cairn.format.registry.Formats;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the same folder in the other worktrees of its repository. */
final class Siblings {
    /** An indexed folder, and where its stores lie. */
    record Sibling(Path root, Path stores) {}

    private Siblings() {}

    /** The one that has most files finished, by the formats of this fingerprint and today's masking. */
    static Optional<Sibling> best(Path root, Function<Path, Path> storesOf, String fingerprint) {
        return Repository.around(root).stream()
                .flatMap(repository -> Stream.concat(
                                Stream.ofNullable(repository.commonFolder().getParent()),
                                repository.worktrees().stream())
                        .map(top -> top.resolve(repository.top().relativize(root))))
                .filter(other -> !other.equals(root))
                .map(other -> new Sibling(other, storesOf.apply(other)))
                .map(sibling -> Map.entry(sibling, finishedFiles(sibling.stores(), fingerprint)))
                .filter(entry -> entry.getValue() > 0)
                .max(Comparator.comparing(Map.Entry::getValue))
                .map(Map.Entry::getKey);
    }

    private static long finishedFiles(Path stores, String fingerprint) {
        try {
            return FolderOptions.load(stores)
                            .filter(options -> options.masking() >= Formats.MASKING)
                            .isPresent()
                    ? CatalogCopy.finishedFiles(stores, FolderScans.FINGERPRINT, fingerprint)
                    : 0;
        } catch (CairnException goneOrDamaged) {
            return 0;
        }
    }
}
