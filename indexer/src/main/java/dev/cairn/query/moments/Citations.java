package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.core.RelativePaths;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Timestamps;
import dev.cairn.media.segments.SegmentTerms;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns candidates into moments that carry their evidence, checked against the disk. */
public final class Citations {
    private static final int MOST_PER_MATCH = 3;
    private static final int MOST_SYMBOLS = 8;

    private final Path root;
    private final VideoStore store;
    private final Predicate<Asset> isOnDisk;
    private final Function<String, List<Place>> symbols;

    /** {@code symbols} gives the code that goes by a name. */
    public Citations(Path root, VideoStore store, Predicate<Asset> isOnDisk, Function<String, List<Place>> symbols) {
        this.root = root;
        this.store = store;
        this.isOnDisk = isOnDisk;
        this.symbols = symbols;
    }

    /** The moments in which a symbol is written or said, by its whole name or, if that looks like code, its last part. */
    public List<MomentsResult.Moment> naming(String symbol, String within, int limit) {
        return Stream.of(symbol, symbol.substring(symbol.lastIndexOf('.') + 1))
                .flatMap(name -> store.read(() -> store.segments().withTerm(SegmentTerms.symbol(name))).stream())
                .distinct()
                .flatMap(segment -> store.read(() -> store.assets().byId(segment.asset())).stream()
                        .filter(asset -> RelativePaths.isWithin(asset.path(), within))
                        .map(asset -> new MomentCandidate(
                                asset, segment.start(), segment.end(), 1, true, List.of(new Match(segment, 0)))))
                .limit(limit)
                .flatMap(candidate -> cite(candidate, seen -> true).stream())
                .map(MomentFinder.Found::moment)
                .toList();
    }

    /** Empty if one of its matches has no trusted evidence within it. */
    Optional<MomentFinder.Found> cite(MomentCandidate found, Predicate<Observation> trusted) {
        List<MomentsResult.Evidence> evidence = new ArrayList<>();
        for (Match match : found.matches()) {
            List<MomentsResult.Evidence> own = behind(match)
                    .filter(one -> trusted.test(one.seen())
                            && one.seen().end() >= found.start()
                            && one.seen().start() <= found.end())
                    .sorted(Comparator.comparingDouble(
                            one -> -Objects.requireNonNullElse(one.seen().confidence(), 0.0)))
                    .limit(match.segment().type() == EvidenceType.OBJECT ? MOST_PER_MATCH : 1)
                    .map(one -> published(one, match.segment(), found.asset()))
                    .toList();
            if (own.isEmpty()) {
                return Optional.empty();
            }
            evidence.addAll(own);
        }
        List<Place> named = evidence.stream()
                .flatMap(one -> SegmentTerms.symbolsIn(one.value()).stream())
                .distinct()
                .flatMap(name -> symbols.apply(name).stream())
                .distinct()
                .limit(MOST_SYMBOLS)
                .toList();
        MomentsResult.Moment moment = new MomentsResult.Moment(
                root,
                found.asset().path(),
                time(found.start(), found.asset()),
                time(found.end(), found.asset()),
                Math.round(found.score() * 1000) / 1000.0,
                summary(found),
                !isOnDisk.test(found.asset()),
                evidence,
                named.isEmpty() ? null : named,
                null);
        double seenAt = evidence.isEmpty() || found.matches().get(0).isSaid()
                ? (found.start() + found.end()) / 2
                : evidence.get(0).startS();
        return Optional.of(
                new MomentFinder.Found(moment, found.sure(), Math.max(found.start(), Math.min(found.end(), seenAt))));
    }

    private Stream<StoredEvidence> behind(Match match) {
        StoredEvidence frame = match.frame();
        return frame == null
                ? store.read(() -> store.observations().behind(match.segment().id())).stream()
                : Stream.of(new StoredEvidence(
                        frame.id(),
                        frame.asset(),
                        frame.stage(),
                        frame.seen()
                                .saying(match.segment().value())
                                .during(match.segment().start(), match.segment().end()),
                        frame.provider(),
                        frame.model()));
    }

    /** A line of text is read again and again while it stays on the screen, which is cited once. */
    private static MomentsResult.Evidence published(StoredEvidence stored, Segment segment, Asset asset) {
        Observation seen = stored.seen().type() == EvidenceType.TEXT
                ? stored.seen().during(segment.start(), segment.end())
                : stored.seen();
        return new MomentsResult.Evidence(
                seen.type(),
                seen.value(),
                time(seen.start(), asset),
                time(seen.end(), asset),
                seen.confidence(),
                stored.provider(),
                stored.model());
    }

    private static String summary(MomentCandidate found) {
        return found.matches().isEmpty()
                ? "the file's name matches"
                : found.matches().get(0).segment().summary();
    }

    private static double time(double seconds, Asset asset) {
        return Math.min(asset.duration(), Timestamps.rounded(seconds));
    }
}
