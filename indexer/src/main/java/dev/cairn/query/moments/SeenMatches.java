package dev.cairn.query.moments;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.Maps;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.media.Pictures;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.query.Meaning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects and the runs of frames that match one query in one folder's allowed files. */
final class SeenMatches {
    private static final double LEAST_OBJECT_MEANING = 0.45;

    private final Pictures pictures;
    private final MomentFilter filter;
    private final MomentQuery query;

    /** By the library's numbers. */
    private final BiMap<Long, MediaFile> assets = HashBiMap.create();

    private final Map<Long, Match> objects = new LinkedHashMap<>();
    private final List<Match> runs = new ArrayList<>();
    private @Nullable FrameSearch frames;

    SeenMatches(Pictures pictures, Collection<MediaFile> files, MomentFilter filter, MomentQuery query) {
        this.pictures = pictures;
        this.filter = filter;
        this.query = query;
        Map<String, MediaFile> byPath = Maps.uniqueIndex(files, MediaFile::path);
        pictures.paths().forEach((asset, path) -> assets.computeIfAbsent(asset, unused -> byPath.get(path)));
    }

    /** From now on the frames also check each object, even where the filter allows no runs of them. */
    void addRuns(FrameSearch search, int wanted) {
        frames = search;
        if (filter.allows(EvidenceType.VISUAL)) {
            search.runs(assets.keySet(), wanted).forEach(run -> runs.add(match(search, run)));
        }
    }

    /** Returns how many segments of the whole library satisfy the word. */
    int addObjects(int want) {
        int found = 0;
        for (Map.Entry<String, Double> name : query.wants().get(want).objects().entrySet()) {
            List<Segment> seen = pictures.objects(name.getKey());
            matching(seen).forEach(match -> match.satisfies(want, name.getValue()));
            found += seen.size();
        }
        return found;
    }

    /** A label's vector helps with words that the lexicon lacks. For those that it has, it would only blur them. */
    void addObjects(Meaning meaning) {
        if (frames == null && !query.namesAnObject() && filter.allows(EvidenceType.OBJECT)) {
            Maps.filterValues(meaning.compare(pictures.objectNames()), cosine -> cosine >= LEAST_OBJECT_MEANING)
                    .forEach((name, cosine) -> matching(pictures.objects(name)).forEach(match -> match.means(cosine)));
        }
    }

    boolean comparesFrames() {
        return frames != null;
    }

    /** Whether there is nothing to check the detector with, now or soon. */
    boolean hasDetectorAlone(MediaFile file) {
        return frames == null && !pictures.awaitsFrames(assetOf(file));
    }

    long countObjects() {
        return pictures.countObjects();
    }

    Collection<Match> objects() {
        return objects.values();
    }

    List<Match> runs() {
        return runs;
    }

    /** Empty if that time has no frames to compare. */
    Optional<Match> framesDuring(MediaFile file, double start, double end) {
        return Optional.ofNullable(frames)
                .flatMap(search -> search.during(assetOf(file), start, end).map(run -> match(search, run)));
    }

    double likeness(Match object) {
        return frames == null ? 0 : frames.likeness(object.segment());
    }

    Optional<List<Observation>> sightings(MediaFile file, double start, double end) {
        return pictures.sightings(assetOf(file), start, end);
    }

    private long assetOf(MediaFile file) {
        return Objects.requireNonNull(assets.inverse().get(file));
    }

    private Stream<Match> matching(List<Segment> seen) {
        return seen.stream()
                .filter(object -> assets.containsKey(object.asset()) && filter.allows(object))
                .map(object -> objects.computeIfAbsent(
                        object.id(),
                        id -> match(
                                object,
                                () -> pictures.behind(object).stream()
                                        .map(SeenMatches::evidence)
                                        .toList())));
    }

    private Match match(FrameSearch search, FrameSearch.Run run) {
        MomentsResult.Evidence evidence = search.evidence(run);
        Match match = match(
                new Segment(
                        0,
                        run.best().asset(),
                        EvidenceType.VISUAL,
                        evidence.value(),
                        run.start(),
                        run.end(),
                        null,
                        1,
                        "a picture that " + evidence.value()),
                () -> List.of(evidence));
        match.resembles(run.likeness(), search.look(run.best()));
        return match;
    }

    private Match match(Segment seen, Supplier<List<MomentsResult.Evidence>> evidence) {
        return new Match(
                Objects.requireNonNull(assets.get(seen.asset())),
                seen,
                query.wants().size(),
                evidence);
    }

    private static MomentsResult.Evidence evidence(StoredEvidence source) {
        Observation seen = source.seen();
        return new MomentsResult.Evidence(
                seen.type(),
                seen.value(),
                seen.start(),
                seen.end(),
                seen.confidence(),
                source.provider(),
                source.model());
    }
}
