package dev.cairn.media.jobs;

import dev.cairn.media.store.Asset;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the file to work on next. */
final class WorkQueue {
    /** Waiting this long counts as one step of urgency. */
    private static final Duration AGEING = Duration.ofMinutes(30);
    /** How long one file may keep the worker while others of its rank wait. */
    private static final Duration SLICE = Duration.ofMinutes(1);

    private static final double LONG_SECONDS = 600;
    /** Someone who asks for a file has usually finished copying it, so only a sign of growth makes it wait in full. */
    private static final int ASKED_STABLE_SECONDS = 3;

    private final int stableSeconds;
    private long current = -1;
    private long sliceStart;
    private boolean lastWasLong = true;

    WorkQueue(int stableSeconds) {
        this.stableSeconds = stableSeconds;
    }

    /** A file that was asked for outranks any amount of waiting. */
    static long rank(Asset asset, long now) {
        return asset.urgency() == Asset.Urgency.REQUESTED
                ? Long.MAX_VALUE
                : asset.urgency().rank() + Math.max(0, now - asset.waitingSince()) / AGEING.toMillis();
    }

    Optional<Asset> next(List<Asset> waiting, boolean asked, long now) {
        boolean inSlice = now - sliceStart < SLICE.toMillis();
        Optional<Asset> chosen = waiting.stream()
                .filter(asset -> isReady(asset, asked, now))
                .min(Comparator.comparingLong((Asset asset) -> -rank(asset, now))
                        // Metadata costs next to nothing, and tells long files from short ones.
                        .thenComparing(asset -> asset.info() != null)
                        .thenComparing(asset -> (asset.id() == current) != inSlice)
                        .thenComparing(asset -> isLong(asset) == lastWasLong)
                        .thenComparingLong(Asset::waitingSince)
                        .thenComparingDouble(Asset::duration)
                        .thenComparing(Asset::path));
        chosen.filter(asset -> asset.info() != null && (asset.id() != current || !inSlice))
                .ifPresent(asset -> {
                    current = asset.id();
                    sliceStart = now;
                    lastWasLong = isLong(asset);
                });
        return chosen;
    }

    /** Whether a file has had its slice, and so goes to the back of the line. */
    boolean hasHadItsSlice(Asset asset, long now) {
        return asset.id() == current && now - sliceStart >= SLICE.toMillis();
    }

    private boolean isReady(Asset asset, boolean asked, long now) {
        int wait = asked && !asset.growing() ? Math.min(stableSeconds, ASKED_STABLE_SECONDS) : stableSeconds;
        return now >= asset.retryAt() && (asset.info() != null || now >= asset.changedAt() + wait * 1000L);
    }

    private static boolean isLong(Asset asset) {
        return asset.duration() > LONG_SECONDS;
    }
}
