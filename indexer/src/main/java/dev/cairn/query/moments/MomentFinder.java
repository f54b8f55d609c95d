package dev.cairn.query.moments;

import com.google.common.collect.Maps;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.media.Pictures;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import dev.cairn.query.search.ForeignWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One search of one folder: gathers the matches, and builds moments around the best. */
final class MomentFinder {
    private static final int MOST_SEEDS = 600;
    private static final int MOST_NEAR_TEXTS = 60;
    private static final int LEAST_TRANSCRIPTS_READ = 40;
    /** The weight of another language's stop word, which stays in the query so that a phrase is still found. */
    private static final double STOP_WORD = 0.01;

    private static final double LEAST_MEANING = 0.3;
    private static final double LEAST_OBJECT_MEANING = 0.45;

    private final MomentsRequest request;
    private final MomentScope folder;
    private final MomentQuery query;
    private final MomentFilter filter;
    private final int wants;
    private final List<StoredFile> media;

    // The allowed files, by the catalog's id and by the library's.
    private final Map<Integer, MediaFile> files = new LinkedHashMap<>();
    private final Map<Long, MediaFile> assets = new HashMap<>();

    private final List<Match> matches = new ArrayList<>();
    private final Map<Long, Match> objects = new LinkedHashMap<>();

    MomentFinder(MomentsRequest request, MomentScope folder) {
        FolderScope scope = folder.scope();
        this.request = request;
        this.folder = folder;
        this.query = new MomentQuery(request.query());
        this.wants = query.wants().size();
        this.media = scope.catalog().filesOf(ContentKind.MEDIA);
        this.filter = new MomentFilter(
                request,
                scope.root(),
                scope.within(),
                media.stream().map(StoredFile::path).toList());
        media.stream()
                .filter(file -> filter.allows(file.path()))
                .forEach(file -> files.put(file.id(), new MediaFile(scope.catalog(), file)));
        if (folder.pictures() != null) {
            Map<String, MediaFile> byPath = Maps.uniqueIndex(files.values(), MediaFile::path);
            folder.pictures()
                    .paths()
                    .forEach((asset, path) -> assets.computeIfAbsent(asset, unused -> byPath.get(path)));
        }
    }

    boolean seesNoFile() {
        return files.isEmpty();
    }

    boolean isFiltered() {
        return request.path() != null || filter.narrowsEvidence();
    }

    void addLikeness(Pictures pictures, Cancellation cancellation) {
        FrameLikeness likeness = new FrameLikeness();
        if (filter.allows(EvidenceType.VISUAL)) {
            pictures.compareFrames(query.text(), cancellation, likeness::add);
        }
        for (FrameLikeness.Run run : likeness.runs(this::allows)) {
            Segment frames = run.segment();
            Match match = match(
                    frames,
                    () -> List.of(evidence(
                            run.best(),
                            run.best().seen().saying(frames.value()).during(frames.start(), frames.end()))));
            match.resembles(run.likeness());
            matches.add(match);
        }
    }

    /** Best first, and none that repeats a better one. */
    List<Citations.Cited> best(Citations citations) {
        MomentRanker ranker = gather();
        Map<MediaFile, List<Match>> byFile = matches.stream().collect(Collectors.groupingBy(Match::file));
        Stream<MomentCandidate> evidenced = matches.stream()
                .map(match -> Map.entry(match, ranker.promise(match)))
                .sorted(Map.Entry.<Match, Double>comparingByValue().reversed())
                .limit(MOST_SEEDS)
                .map(Map.Entry::getKey)
                .map(seed -> ranker.around(seed, byFile.getOrDefault(seed.file(), List.of())));
        Stream<MomentCandidate> named = filter.allowsNamesAlone()
                ? files.values().stream().flatMap(file -> ranker.byName(file).stream())
                : Stream.empty();
        List<MomentCandidate> kept = new ArrayList<>();
        List<Citations.Cited> found = new ArrayList<>();
        for (MomentCandidate candidate : Stream.concat(evidenced, named)
                .flatMap(unclipped -> filter.clip(unclipped).stream())
                .sorted(Comparator.comparingDouble(MomentCandidate::score)
                        .reversed()
                        .thenComparing(one -> one.file().path())
                        .thenComparingDouble(MomentCandidate::start))
                .toList()) {
            if (found.size() < request.limit() && kept.stream().noneMatch(candidate::repeats)) {
                citations.cite(candidate, filter::trusts).ifPresent(moment -> {
                    kept.add(candidate);
                    found.add(moment);
                });
            }
        }
        return found;
    }

    /** Finds the cues and objects that match, and returns a ranker that knows how rare each word is. */
    private MomentRanker gather() {
        Pictures pictures = folder.pictures();
        Set<Integer> all = media.stream().map(StoredFile::id).collect(Collectors.toSet());
        long total =
                media.stream().mapToLong(StoredFile::chunks).sum() + (pictures == null ? 0 : pictures.countObjects());
        ForeignWords foreign = ForeignWords.of(query.text(), folder.words());
        List<Map<Long, Float>> having = new ArrayList<>();
        double[] weights = new double[wants];
        for (int want = 0; want < wants; want++) {
            String stem = query.wants().get(want).stem();
            having.add(cuesWith(stem, foreign, all));
            int found = having.get(want).size() + (pictures == null ? 0 : addObjects(pictures, want));
            weights[want] =
                    foreign.stopWords().contains(stem) ? STOP_WORD : 1 + Math.log((total + 1.0) / (found + 1)) / 3;
        }
        Meaning meaning = folder.meaning().get();
        // A label's vector helps with words that the lexicon lacks. For those that it has, it would only blur them.
        if (meaning != null && pictures != null && !query.namesAnObject() && filter.allows(EvidenceType.OBJECT)) {
            Maps.filterValues(meaning.compare(pictures.objectNames()), cosine -> cosine >= LEAST_OBJECT_MEANING)
                    .forEach((name, cosine) ->
                            matching(pictures, pictures.objects(name)).forEach(match -> match.means(cosine)));
        }
        matches.addAll(objects.values());
        addCues(
                having,
                weights,
                meaning == null
                        ? Map.of()
                        : Maps.filterValues(
                                meaning.nearest(MOST_SEEDS, files.keySet()).join(), cosine -> cosine >= LEAST_MEANING));
        return new MomentRanker(query, weights);
    }

    /** How well each cue of some files has a word, in any of its forms. */
    private Map<Long, Float> cuesWith(String stem, ForeignWords foreign, Set<Integer> fileIds) {
        Map<String, Float> forms = new HashMap<>(foreign.forms().getOrDefault(stem, Map.of()));
        forms.put(stem, 1f);
        Map<Long, Float> fits = new HashMap<>();
        forms.forEach((term, fit) -> folder.words()
                .search(search -> search.chunksWith(term, fileIds::contains))
                .forEach(chunk -> fits.merge(chunk, fit, Math::max)));
        return fits;
    }

    /** Returns how many segments of the whole library satisfy the word. */
    private int addObjects(Pictures pictures, int want) {
        int found = 0;
        for (Map.Entry<String, Double> name : query.wants().get(want).objects().entrySet()) {
            List<Segment> seen = pictures.objects(name.getKey());
            matching(pictures, seen).forEach(match -> match.satisfies(want, name.getValue()));
            found += seen.size();
        }
        return found;
    }

    private Stream<Match> matching(Pictures pictures, List<Segment> seen) {
        return seen.stream()
                .filter(this::allows)
                .map(object -> objects.computeIfAbsent(
                        object.id(),
                        id -> match(
                                object,
                                () -> pictures.behind(object).stream()
                                        .map(one -> evidence(one, one.seen()))
                                        .toList())));
    }

    /** Decoding a transcript takes time, so of many only those with the most promising cues are read. */
    private void addCues(List<Map<Long, Float>> having, double[] weights, Map<Long, Float> cosines) {
        Map<Integer, Map<Long, Double>> promises = new TreeMap<>();
        BiConsumer<Long, Double> promise =
                (chunk, share) -> promises.computeIfAbsent(ChunkIds.fileOf(chunk), unused -> new HashMap<>())
                        .merge(chunk, share, Double::sum);
        double whole = Arrays.stream(weights).sum();
        IntStream.range(0, wants)
                .forEach(want ->
                        having.get(want).forEach((chunk, fit) -> promise.accept(chunk, fit * weights[want] / whole)));
        cosines.entrySet().stream()
                .sorted(Map.Entry.<Long, Float>comparingByValue().reversed())
                .limit(filter.narrowsEvidence() ? MOST_SEEDS : MOST_NEAR_TEXTS)
                .forEach(near -> promise.accept(near.getKey(), (double) near.getValue()));
        promises.entrySet().stream()
                .filter(file -> files.containsKey(file.getKey()))
                .sorted(Comparator.comparingDouble(
                        file -> -Collections.max(file.getValue().values())))
                .limit(filter.narrowsEvidence() ? files.size() : LEAST_TRANSCRIPTS_READ + request.limit())
                .map(file -> Objects.requireNonNull(files.get(file.getKey()))
                        .matches(file.getValue().keySet(), wants))
                .forEach(cues -> cues.forEach((chunk, match) -> {
                    IntStream.range(0, wants)
                            .filter(want -> having.get(want).containsKey(chunk))
                            .forEach(want ->
                                    match.satisfies(want, having.get(want).getOrDefault(chunk, 0f)));
                    match.means(cosines.getOrDefault(chunk, 0f));
                    if (filter.allows(match.segment())) {
                        matches.add(match);
                    }
                }));
    }

    private boolean allows(Segment seen) {
        return assets.containsKey(seen.asset()) && filter.allows(seen);
    }

    private Match match(Segment seen, Supplier<List<MomentsResult.Evidence>> evidence) {
        return new Match(Objects.requireNonNull(assets.get(seen.asset())), seen, wants, evidence);
    }

    private static MomentsResult.Evidence evidence(StoredEvidence source, Observation seen) {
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
