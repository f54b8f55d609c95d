package dev.cairn.media;

import dev.cairn.core.RelativePaths;
import dev.cairn.media.store.Asset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a library knows of the files at or under a path, for questions about folders that are gone. */
public record KnownMedia(VideoLibrary library, String within) {
    /** Whether anything there has been analysed, and so can be found without its file. */
    public boolean any() {
        return assets().anyMatch(asset -> asset.info() != null);
    }

    /** The paths of the missing files whose content is on the disk in one of these places. */
    public List<String> movedTo(List<KnownMedia> others) {
        List<Asset> missing = assets().filter(Asset::missing).toList();
        if (missing.isEmpty()) {
            return List.of();
        }
        Set<String> present = others.stream()
                .filter(other -> !other.equals(this))
                .flatMap(KnownMedia::assets)
                .filter(asset -> !asset.missing())
                .map(Asset::fingerprint)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return missing.stream()
                .filter(asset -> present.contains(asset.fingerprint()))
                .map(Asset::path)
                .toList();
    }

    private Stream<Asset> assets() {
        return library.contents().map(VideoLibrary.Contents::store).stream()
                .flatMap(store -> store.read(() -> store.assets().all()).stream())
                .filter(asset -> RelativePaths.isWithin(asset.path(), within));
    }
}
