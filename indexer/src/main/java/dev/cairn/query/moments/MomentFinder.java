package dev.cairn.query.moments;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.media.Frames;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import dev.cairn.query.search.ForeignWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One search of one folder: gathers the matches, and builds moments around the best. */
final class MomentFinder {
    private static final int MOST_SEEDS = 600;

    /** Checking an object reads its frames. */
    private static final int LEAST_OBJECTS_CHECKED = 40;

    /** The weight of another language's stop word, which stays in the query so that a phrase is still found. */
    private static final double STOP_WORD = 0.01;

    private static final double NAME_ALONE = 0.35;

    private final MomentsRequest request;
    private final MomentScope folder;
    private final MomentQuery query;
    private final MomentFilter filter;
    private final MediaTable media;

    /** The allowed ones, by the catalog's id. */
    private final Map<Integer, MediaFile> files = new LinkedHashMap<>();

    private final @Nullable SeenMatches seen;

    MomentFinder(MomentsRequest request, MomentQuery query, MomentScope folder) {
        FolderScope scope = folder.scope();
        this.request = request;
        this.folder = folder;
        this.query = query;
        this.media = folder.media();
        this.filter = new MomentFilter(request, scope.root(), scope.within(), media.paths);
        media.files.stream()
                .filter(file -> filter.allows(file.path()))
                .forEach(file -> files.put(file.id(), new MediaFile(scope.catalog(), file)));
        this.seen =
                folder.pictures() == null ? null : new SeenMatches(folder.pictures(), files.values(), filter, query);
    }

    boolean seesNoFile() {
        return files.isEmpty();
    }

    boolean isFiltered() {
        return request.path() != null || filter.narrowsEvidence();
    }

    boolean needsFrames() {
        return filter.allows(EvidenceType.VISUAL) || filter.allows(EvidenceType.OBJECT);
    }

    void compareFrames(Frames frames, FrameQuery wanted) {
        Objects.requireNonNull(seen)
                .addRuns(new FrameSearch(frames, folder.frameIndex(), wanted, filter), request.limit());
    }

    /** Everyone who is named in the allowed files. */
    Stream<String> speakers() {
        return files.values().stream().flatMap(MediaFile::speakers);
    }

    boolean allowsSpeaker(String name) {
        return filter.allowsSpeaker(name);
    }

    /** Best first, and none that repeats a better one. Takes of one shot count as one against the limit. */
    List<Citations.Cited> best(Citations citations) {
        Takes takes = new Takes(request.limit());
        List<MomentCandidate> kept = new ArrayList<>();
        List<Citations.Cited> found = new ArrayList<>();
        for (MomentCandidate candidate : (request.like() == null ? described() : alike())
                .flatMap(unclipped -> filter.clip(unclipped).stream())
                .sorted(Comparator.comparingDouble(MomentCandidate::score)
                        .reversed()
                        .thenComparing(one -> one.file().path())
                        .thenComparingDouble(MomentCandidate::start))
                .toList()) {
            if (takes.mayKeep(candidate.look()) && kept.stream().noneMatch(candidate::repeats)) {
                citations.cite(candidate, filter::trusts).filter(takes::add).ifPresent(moment -> {
                    kept.add(candidate);
                    found.add(moment);
                });
            }
        }
        return found;
    }

    private Stream<MomentCandidate> alike() {
        return Stream.ofNullable(seen)
                .flatMap(matches -> matches.runs().stream())
                .map(run -> new MomentCandidate(
                        run.file(),
                        run.segment().start(),
                        run.segment().end(),
                        SeenRanker.score(run.likeness()),
                        run.likeness() >= 1,
                        List.of(run),
                        run.look()));
    }

    private Stream<MomentCandidate> described() {
        CueMatches cues = new CueMatches(folder, files, filter);
        double[] weights = findWords(cues);
        Meaning meaning = folder.meaning().get();
        List<Match> texts = cues.matches(weights, meaning, request.limit());
        if (seen != null && meaning != null) {
            seen.addObjects(meaning);
        }
        ListMultimap<MediaFile, Match> byFile = Multimaps.index(
                seen == null ? texts : Iterables.concat(seen.runs(), seen.objects(), texts), Match::file);
        WordedRanker ranker = new WordedRanker(query, weights);
        return Streams.concat(
                mostPromising(texts.stream(), ranker::promise, MOST_SEEDS)
                        .map(seed -> ranker.around(seed, byFile.get(seed.file()))),
                seen == null ? Stream.empty() : shown(seen, byFile, weights),
                filter.allowsNamesAlone() ? named() : Stream.empty());
    }

    /** The files whose names have all of the query's words. */
    private Stream<MomentCandidate> named() {
        return media.named(query.stems()).stream()
                .map(files::get)
                .filter(file -> file != null && file.duration() > 0)
                .map(file -> new MomentCandidate(file, 0, file.duration(), NAME_ALONE, false, List.of(), null));
    }

    private Stream<MomentCandidate> shown(
            SeenMatches matches, ListMultimap<MediaFile, Match> byFile, double[] weights) {
        SeenRanker ranker = new SeenRanker(query, matches, filter);
        Function<Match, MomentDraft> draft = seed -> new MomentDraft(seed, byFile.get(seed.file()), query);
        // Of a person and a ball, the ball is the quicker way to both.
        ToDoubleFunction<Match> promise = object -> ranker.promise(object)
                * IntStream.range(0, weights.length)
                        .filter(want -> object.fit(want) > 0)
                        .mapToDouble(want -> weights[want])
                        .max()
                        .orElse(1);
        Stream<MomentDraft> objects =
                mostPromising(matches.objects().stream(), promise, MOST_SEEDS).map(draft);
        return Stream.concat(
                matches.runs().stream().map(draft).flatMap(run -> ranker.finish(run).stream()),
                mostPromising(objects, ranker::promise, MOST_SEEDS)
                        .flatMap(object -> ranker.finish(object).stream())
                        .limit(
                                query.hasConditions() || filter.narrowsEvidence()
                                        ? MOST_SEEDS
                                        : LEAST_OBJECTS_CHECKED + 2L * request.limit()));
    }

    private static <T> Stream<T> mostPromising(Stream<T> all, ToDoubleFunction<T> promise, int most) {
        return all.map(one -> Map.entry(one, promise.applyAsDouble(one)))
                .sorted(Map.Entry.<T, Double>comparingByValue().reversed())
                .limit(most)
                .map(Map.Entry::getKey);
    }

    /** Finds the cues and objects that have each word, and returns how rare each is. */
    private double[] findWords(CueMatches cues) {
        long total = media.cues + (seen == null ? 0 : seen.countObjects());
        ForeignWords foreign = ForeignWords.of(query.text(), folder.words());
        double[] weights = new double[query.wants().size()];
        for (int want = 0; want < weights.length; want++) {
            String stem = query.stems().get(want);
            int found = cues.addWord(stem, foreign, media.ids) + (seen == null ? 0 : seen.addObjects(want));
            weights[want] =
                    foreign.stopWords().contains(stem) ? STOP_WORD : 1 + Math.log((total + 1.0) / (found + 1)) / 3;
        }
        return weights;
    }
}
