package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkKeys;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/** Picks the files whose passages are worth ranking for a query, from what is in memory. */
final class FileRanker {
    /** @param estimate the file's own evidence, plus the most that one of its passages could add */
    record RankedFile(FileTraits traits, Evidence evidence, double estimate) {}

    /** In a large folder, names are compared only for the files that words or vectors favour most. */
    private static final int MAX_COMPARED = 600;

    /** Covers the rounding of a bound to a float. */
    private static final double SLACK = 1e-4;

    private static final List<Signal> OF_PATHS =
            List.of(Signal.IS_TEST, Signal.IS_GENERATED, Signal.IS_SIDELINE, Signal.IS_PROSE);

    static final Comparator<RankedFile> BEST_FIRST = (one, other) -> one.estimate() != other.estimate()
            ? Double.compare(other.estimate(), one.estimate())
            : one.traits().file().path().compareTo(other.traits().file().path());

    private final SearchQuery query;
    private final Candidates candidates;
    private final Candidates.Scales scales;
    private final FileTable table;
    private final List<String> keywordStems;
    private final Set<String> properNames;
    private final Set<Integer> defining;

    FileRanker(SearchQuery query, Candidates candidates, Candidates.Scales scales) {
        this.query = query;
        this.candidates = candidates;
        this.scales = scales;
        this.table = candidates.folder.files();
        this.keywordStems = query.keywords.stream().map(Terms::stem).toList();
        this.properNames = query.properNames().stream()
                .map(name -> String.join("", Terms.stemmedParts(name)))
                .collect(Collectors.toSet());
        CatalogReader catalog = candidates.folder.scope().catalog();
        this.defining = query.identifiers.stream()
                .flatMap(name ->
                        catalog.filesProviding(Hashes.key(LinkKeys.symbol(name.get(name.size() - 1)))).stream())
                .map(StoredFile::id)
                .collect(Collectors.toSet());
    }

    List<RankedFile> best(int count) {
        List<RankedFile> named = new ArrayList<>();
        bestByContent(Math.max(count, MAX_COMPARED)).forEach(file -> named.add(byName(file)));
        named.sort(BEST_FIRST);
        return named.subList(0, Math.min(count, named.size()));
    }

    /** Takes the files that only words match in the order of their bounds, until no other can be among the best. */
    Collection<RankedFile> bestByContent(int count) {
        PriorityQueue<RankedFile> best = new PriorityQueue<>(BEST_FIRST.reversed());
        IntConsumer offer = id -> {
            FileTraits traits = candidates.allowed.get(id);
            if (traits != null) {
                best.add(byContent(traits));
            }
            if (best.size() > count) {
                best.remove();
            }
        };
        Set<Integer> nominated = nominated();
        nominated.forEach(offer::accept);
        for (LongHeap bounds = bounds(); bounds.size() > 0; ) {
            long next = bounds.pop();
            float bound = -NumericUtils.sortableIntToFloat((int) (next >> 32));
            if (best.size() == count && bound + SLACK < best.element().estimate()) {
                break;
            }
            if (!nominated.contains((int) next)) {
                offer.accept((int) next);
            }
        }
        return best;
    }

    /** Of the files that words match, the highest first, each in the high half of a number whose low half is the file's id. */
    private LongHeap bounds() {
        LongHeap bounds = new LongHeap(MAX_COMPARED);
        Weights weights = candidates.weights;
        Scale scale = scales.subject();
        ReportMatches report = candidates.report;
        double byPath = OF_PATHS.stream().mapToDouble(weights::gainOf).sum();
        WordScores.BoundVisitor add = (id, words) -> {
            double bound = byPath
                    + weights.of(Signal.FILE_WORDS) * words.whole() / scale.fileWords()
                    + weights.of(Signal.QUERY_IN_FILE_SYMBOLS) * words.nameCoverage()
                    + Math.max(0, weightOfBestChunk()) * words.bestChunk() / scale.words();
            if (report != null) {
                bound += weights.gainOf(Signal.FILE_COVERAGE) * words.bestCoverage()
                        + report.boundOfFile(id, scales.report(), weights);
            }
            bounds.push((long) NumericUtils.floatToSortableInt((float) -bound) << 32 | id);
        };
        WordScores subject = candidates.subject.scores;
        subject.forEachBound(add);
        if (report != null) {
            report.whole.scores.forEachBound((id, unused) -> {
                if (subject.bound(id).bestChunk() <= 0) {
                    add.visit(id, WordScores.FileMatch.NONE);
                }
            });
        }
        return bounds;
    }

    private double weightOfBestChunk() {
        Weights weights = candidates.weights;
        return weights.of(Signal.WORDS) + weights.of(Signal.COVERAGE) + weights.of(Signal.PROXIMITY);
    }

    RankedFile rank(FileTraits traits) {
        return byName(byContent(traits));
    }

    /** The files that have more evidence than their words. */
    private Set<Integer> nominated() {
        ReportMatches report = candidates.report;
        Set<Integer> ids = new HashSet<>(candidates.subject.nearFiles());
        ids.addAll(candidates.hints.files());
        table.speltOutBy(query).forEach(traits -> ids.add(traits.file().id()));
        defining.stream()
                .filter(id -> candidates.subject.matches(id) || (report != null && report.whole.matches(id)))
                .forEach(ids::add);
        if (report != null) {
            ids.addAll(report.whole.nearFiles());
        }
        return ids;
    }

    private RankedFile byContent(FileTraits traits) {
        int id = traits.file().id();
        Scale scale = scales.subject();
        Weights weights = candidates.weights;
        List<Float> nearest = candidates.subject.cosinesIn(id);
        WordScores.FileMatch match = candidates.subject.file(id);
        Evidence evidence = new Evidence(weights);
        evidence.set(Signal.FILE_WORDS, match.whole() / scale.fileWords());
        evidence.set(
                Signal.FILE_MEANING,
                scale.sumOfMeaning(nearest, 3)
                        / Math.max(1, Math.min(3, traits.file().chunks())));
        evidence.set(Signal.FILE_BREADTH, scale.sumOfMeaning(nearest, 10) / 10);
        evidence.set(Signal.QUERY_IN_FILE_SYMBOLS, match.nameCoverage());
        evidence.set(Signal.FILE_SPELT_OUT, query.spellsOut(traits.lowerName()));
        evidence.set(Signal.IS_TEST, traits.test() && !query.mentionsTests);
        evidence.set(Signal.IS_GENERATED, table.isGenerated(traits));
        evidence.set(Signal.IS_SIDELINE, traits.sideline());
        evidence.set(Signal.IS_PROSE, traits.file().kind() != ContentKind.CODE);
        candidates.hints.ofFile(id).forEach(evidence::set);
        double passage = candidates.hints.bestIn(id, weights)
                + weightOfBestChunk() * match.bestChunk() / scale.words()
                + weights.of(Signal.MEANING) * scale.sumOfMeaning(nearest, 1)
                + (defining.contains(id) ? weights.of(query.definitionSignal()) : 0);
        if (candidates.report != null) {
            evidence.set(Signal.FILE_COVERAGE, match.bestCoverage());
            passage += candidates.report.judgeFile(traits, scales.report(), evidence);
        }
        return new RankedFile(traits, evidence, evidence.score() + passage);
    }

    private RankedFile byName(RankedFile file) {
        Evidence evidence = file.evidence();
        double before = evidence.score();
        List<String> name = file.traits().nameTerms();
        QueryTerms.Overlap overlap = candidates.subject.terms.overlap(name);
        evidence.set(
                Signal.QUERY_IN_FOLDER,
                candidates.subject.terms.overlap(file.traits().folderTerms()).ofQuery());
        if (candidates.report != null) {
            candidates.report.judgePath(file.traits(), evidence);
        }
        if (overlap.ofName() > 0) {
            int firstMatch = IntStream.range(0, keywordStems.size())
                    .filter(i -> name.contains(keywordStems.get(i)))
                    .findFirst()
                    .orElse(-1);
            double beyond = name.stream()
                    .mapToDouble(term -> table.rarityInNames(term)
                            * (1
                                    - candidates
                                            .subject
                                            .terms
                                            .overlap(List.of(term))
                                            .ofName()))
                    .sum();
            evidence.set(Signal.FILE_NAME_IN_QUERY, overlap.ofName());
            evidence.set(Signal.QUERY_IN_FILE_NAME, overlap.ofQuery());
            evidence.set(Signal.FILE_NAME_LEADS_QUERY, firstMatch < 0 ? 0 : overlap.ofName() / (1.0 + firstMatch));
            evidence.set(Signal.FILE_NAME_BEYOND_QUERY, Math.min(1, beyond));
            evidence.set(Signal.FILE_MENTIONED, properNames.contains(String.join("", name)));
        }
        return new RankedFile(file.traits(), evidence, file.estimate() + evidence.score() - before);
    }
}
