package dev.cairn.query.moments;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.media.Frames;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredFrame;
import dev.cairn.projection.vectors.FrameIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the stretches of one folder's videos whose frames resemble a description or an example. */
final class FrameSearch {
    private static final int FIRST_HITS = 128;
    private static final int MOST_HITS = 8_192;
    private static final int MOST_TAKES = 100;
    private static final int SPARE_SHOTS = 4;
    private static final int LARGEST_PAGE = 256;
    private static final int MOST_FRAMES_CHECKED = 6;

    private static final double WORTH_SHOWING = 0.1;

    /** The least likeness of a neighbouring frame in a run, as a share of the best one's. */
    private static final double IN_A_RUN = 0.6;

    /** Neighbouring frames that resemble the query, and the best of them. */
    record Run(StoredFrame best, double likeness, double start, double end) {}

    private final Frames frames;
    private final FrameIndex index;
    private final FrameQuery query;
    private final MomentFilter filter;
    private final Map<Long, NavigableSet<Double>> cuts = new HashMap<>();
    private final ListMultimap<Long, Run> runs =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();
    private final List<StoredFrame> shots = new ArrayList<>();

    FrameSearch(Frames frames, FrameIndex index, FrameQuery query, MomentFilter filter) {
        this.frames = frames;
        this.index = index;
        this.query = query;
        this.filter = filter;
    }

    /**
     * The best runs, until enough of them look different. One long shot may hold all the nearest frames, so the search
     * widens while they are too few.
     */
    Collection<Run> runs(Set<Long> assets, int wanted) {
        for (int count = FIRST_HITS; count <= MOST_HITS; count *= 4) {
            List<FrameIndex.Hit> hits = index.nearest(query.direction(), count, assets);
            for (FrameIndex.Hit hit : hits) {
                if (shots.size() >= wanted + SPARE_SHOTS
                        || runs.size() >= wanted + MOST_TAKES
                        || query.likenessOfHit(hit.cosine()) < WORTH_SHOWING) {
                    return runs.values();
                }
                if (filter.mayHoldFrameAt(hit.start()) && !isTaken(hit.asset(), hit.start())) {
                    frames.at(hit.asset(), hit.start())
                            .filter(frame ->
                                    filter.overlaps(frame.start(), frame.end()) && !isTaken(hit.asset(), frame.start()))
                            .ifPresent(this::addRun);
                }
            }
            if (hits.size() < count) {
                break;
            }
        }
        return runs.values();
    }

    /** An interval as a run, by the best of a few of its frames; empty if it has none. */
    Optional<Run> during(long asset, double start, double end) {
        return Stream.concat(
                        frames.during(asset, start, end, MOST_FRAMES_CHECKED).stream(),
                        runs.get(asset).stream()
                                .map(Run::best)
                                .filter(peak -> peak.start() < end && peak.end() > start))
                .map(frame -> new Run(frame, query.likeness(frame), start, end))
                .max(Comparator.comparingDouble(Run::likeness));
    }

    /** The best likeness of an object on its own; 0 if that is not known. */
    double likeness(Segment object) {
        return frames.crops(object, MOST_FRAMES_CHECKED).stream()
                .mapToDouble(query::likeness)
                .max()
                .orElse(0);
    }

    Takes.Look look(StoredFrame frame) {
        return new Takes.Look(
                frame.vector(),
                frame.start(),
                Objects.requireNonNullElse(cuts(frame.asset()).floor(frame.start()), 0.0));
    }

    MomentsResult.Evidence evidence(Run run) {
        return new MomentsResult.Evidence(
                EvidenceType.VISUAL,
                query.describe(run.best()),
                run.start(),
                run.end(),
                null,
                run.best().provider(),
                frames.model());
    }

    private void addRun(StoredFrame peak) {
        double likeness = query.likeness(peak);
        runs.put(
                peak.asset(),
                new Run(
                        peak,
                        likeness,
                        furthest(peak, likeness, false).start(),
                        furthest(peak, likeness, true).end()));
        if (shots.stream().noneMatch(other -> Takes.lookAlike(other.vector(), peak.vector()))) {
            shots.add(peak);
        }
    }

    /** A run ends at a cut, unless the picture is the same after it, as after a flash. */
    private StoredFrame furthest(StoredFrame peak, double likeness, boolean forwards) {
        StoredFrame last = peak;
        for (int page = 2; ; page = Math.min(page * 2, LARGEST_PAGE)) {
            List<StoredFrame> next = frames.beside(last, forwards, page);
            for (StoredFrame frame : next) {
                double first = Math.min(frame.start(), last.start());
                boolean cut = !cuts(peak.asset())
                        .subSet(first, false, Math.max(frame.start(), last.start()), true)
                        .isEmpty();
                if (isTaken(peak.asset(), frame.start())
                        || query.likeness(frame) < likeness * IN_A_RUN
                        || (cut && !Takes.lookAlike(frame.vector(), last.vector()))) {
                    return last;
                }
                last = frame;
            }
            if (next.size() < page) {
                return last;
            }
        }
    }

    private boolean isTaken(long asset, double time) {
        return runs.get(asset).stream().anyMatch(run -> run.start() <= time && time < run.end());
    }

    private NavigableSet<Double> cuts(long asset) {
        return cuts.computeIfAbsent(asset, unused -> new TreeSet<>(frames.cuts(asset)));
    }
}
