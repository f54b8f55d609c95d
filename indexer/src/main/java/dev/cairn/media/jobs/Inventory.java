package dev.cairn.media.jobs;

import com.google.common.collect.Sets;
import dev.cairn.core.RelativePaths;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.segments.Segmenter;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.VideoStore;
import dev.cairn.source.Renames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings the table of files into line with what a scan found: new, changed, moved, missing, excluded and returned files. */
final class Inventory {
    private final VideoStore store;
    private final MediaFiles files;
    private final StagePlan plan;
    private final MediaServices services;

    Inventory(VideoStore store, MediaFiles files, StagePlan plan, MediaServices services) {
        this.store = store;
        this.files = files;
        this.plan = plan;
        this.services = services;
    }

    /** Looks again at one file that differs from its record. The rules stay as the last scan found them. */
    synchronized void recheck(String path, boolean enabled) {
        store.read(() -> store.assets().at(path))
                .ifPresent(asset -> scanned(
                        path,
                        List.of(path),
                        other -> !other.equals(path) && !asset.sidecars().containsKey(RelativePaths.name(other)),
                        enabled));
    }

    /** {@code paths} are all the media at or under {@code within} that no rule excludes. Only {@code enabled} files get jobs. */
    synchronized void scanned(String within, List<String> paths, Predicate<String> excluded, boolean enabled) {
        Map<String, Asset.Stamp> onDisk = new TreeMap<>();
        paths.forEach(path -> files.stamp(path).ifPresent(stamp -> onDisk.put(path, stamp)));
        Map<String, Asset> known = new HashMap<>();
        store.read(() -> store.assets().withExcluded()).forEach(asset -> known.put(asset.path(), asset));
        Map<String, Asset> recognised = recognise(onDisk, known);
        Map<String, Map<String, String>> sidecars = sidecars(within, onDisk.keySet(), known.keySet());
        known.values().stream()
                .filter(asset -> RelativePaths.isWithin(asset.path(), within))
                .forEach(asset -> sidecars.putIfAbsent(asset.path(), asset.sidecars()));
        sidecars.replaceAll((path, found) -> allowed(path, found, excluded));
        store.write(() -> {
            Set<Long> placed = recognised.values().stream().map(Asset::id).collect(Collectors.toSet());
            for (Asset asset : known.values()) {
                if (!placed.contains(asset.id()) && RelativePaths.isWithin(asset.path(), within)) {
                    update(asset, onDisk.get(asset.path()), recognised.containsKey(asset.path()), excluded);
                }
            }
            Asset.Urgency urgency = enabled && !known.isEmpty() ? Asset.Urgency.FRESH : Asset.Urgency.BACKLOG;
            onDisk.forEach((path, stamp) -> {
                Asset same = recognised.get(path);
                if (same != null) {
                    keep(same, path, stamp);
                } else if (!known.containsKey(path)
                        || placed.contains(known.get(path).id())) {
                    store.assets().add(path, stamp, urgency, services.clock().millis());
                }
            });
            sidecars.forEach(
                    (path, found) -> store.assets().at(path).ifPresent(asset -> replan(asset, found, enabled)));
        });
    }

    /** The asset whose content is at each path, where there is one. A file's own path has the first claim on it. */
    private Map<String, Asset> recognise(Map<String, Asset.Stamp> onDisk, Map<String, Asset> known) {
        Map<String, Asset> recognised = new HashMap<>();
        Renames<Asset> renames = new Renames<>();
        Set<Long> vanishedSizes = new HashSet<>();
        for (Asset asset : known.values()) {
            Asset.Stamp now = onDisk.get(asset.path());
            String fingerprint = asset.fingerprint();
            if (now != null
                    && (now.equals(asset.stamp())
                            || (now.bytes() == asset.stamp().bytes()
                                    && fingerprint(asset.path()).equals(fingerprint)))) {
                recognised.put(asset.path(), asset);
            } else if (fingerprint != null && !files.stamp(asset.path()).equals(Optional.of(asset.stamp()))) {
                renames.offer(asset.path(), fingerprint, asset);
                vanishedSizes.add(asset.stamp().bytes());
            }
        }
        onDisk.forEach((path, stamp) -> {
            if (vanishedSizes.contains(stamp.bytes())) {
                recognised.computeIfAbsent(path, unused -> renames.takeOriginOf(path, fingerprint(path)));
            }
        });
        return recognised;
    }

    private String fingerprint(String path) {
        try {
            return files.fingerprint(path);
        } catch (IOException unreadable) {
            // It counts as new, and its first job will say why it cannot be read.
            return "";
        }
    }

    /** For an asset whose content was found nowhere. */
    private void update(Asset asset, Asset.@Nullable Stamp now, boolean displaced, Predicate<String> excluded) {
        long time = services.clock().millis();
        if (displaced || (now == null && asset.fingerprint() == null)) {
            store.assets().remove(asset.id());
        } else if (now == null && (asset.excluded() || excluded.test(asset.path()))) {
            // Only a scan that finds the file shows it again: its rule may have gone with its folder or drive.
            store.assets().exclude(asset.id());
        } else if (now == null) {
            store.assets().lost(asset.id());
        } else {
            store.assets()
                    .changed(
                            asset.id(),
                            now,
                            time - asset.changedAt() < services.settings().stableSeconds() * 1000L,
                            time);
        }
    }

    private void keep(Asset asset, String path, Asset.Stamp stamp) {
        if (asset.missing() || !asset.path().equals(path) || !asset.stamp().equals(stamp)) {
            store.assets().found(asset.id(), path, stamp);
        }
        if (!asset.stamp().equals(stamp)) {
            // Probably only copied or touched; the whole file's hash will tell.
            store.jobs().repeat(asset.id(), Stage.IDENTITY);
        }
    }

    /** The subtitle files of each file that was found, and of those that a changed subtitle file lies beside. */
    private Map<String, Map<String, String>> sidecars(String within, Set<String> found, Set<String> known) {
        Stream<String> neighbours = MediaFiles.isSubtitles(within)
                ? known.stream()
                        .filter(path -> RelativePaths.parent(path).equals(RelativePaths.parent(within))
                                && files.stamp(path).isPresent())
                : Stream.empty();
        Map<String, Map<String, Map<String, String>>> byFolder = new HashMap<>();
        Map<String, Map<String, String>> byFile = new HashMap<>();
        Stream.concat(found.stream(), neighbours).forEach(path -> {
            Map<String, Map<String, String>> byOwner =
                    byFolder.computeIfAbsent(RelativePaths.parent(path), files::sidecarsIn);
            Map<String, String> own =
                    new TreeMap<>(byOwner.getOrDefault(RelativePaths.stem(path).toLowerCase(Locale.ROOT), Map.of()));
            own.putAll(byOwner.getOrDefault(RelativePaths.name(path).toLowerCase(Locale.ROOT), Map.of()));
            byFile.put(path, own);
        });
        return byFile;
    }

    private static Map<String, String> allowed(String video, Map<String, String> sidecars, Predicate<String> excluded) {
        Map<String, String> allowed = new TreeMap<>(sidecars);
        allowed.keySet()
                .removeIf(name ->
                        excluded.test(Path.of(video).resolveSibling(name).toString()));
        return allowed;
    }

    /** At once, and even while analysis is off: the cues of an excluded file must not wait for a job. */
    private void dropCues(Asset asset, Set<String> sidecars) {
        sidecars.forEach(name -> store.observations().clearSidecar(asset.id(), name));
        store.jobs().repeat(asset.id(), Stage.SUBTITLES);
        store.jobs().repeat(asset.id(), Stage.INDEX);
        new Segmenter(store, services.settings().gapSeconds())
                .prepare(asset.id())
                .run();
    }

    private void replan(Asset asset, Map<String, String> sidecars, boolean enabled) {
        boolean changed = !asset.sidecars().equals(sidecars);
        if (changed) {
            store.assets().setSidecars(asset.id(), sidecars);
        }
        Set<String> dropped = Sets.difference(asset.sidecars().keySet(), sidecars.keySet());
        if (!dropped.isEmpty()) {
            dropCues(asset, dropped);
        }
        if (enabled
                && (changed || asset.info() == null)
                && plan.apply(store.assets().byId(asset.id()).orElseThrow())
                && asset.info() != null) {
            store.assets()
                    .queue(
                            asset.id(),
                            asset.urgency() == Asset.Urgency.REQUESTED ? asset.urgency() : Asset.Urgency.FRESH,
                            services.clock().millis());
        }
    }
}
