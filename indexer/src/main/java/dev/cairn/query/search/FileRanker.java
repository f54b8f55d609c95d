package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkKeys;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the files that are worth reading for a query, from what is in memory. */
final class FileRanker {
    /** @param estimate the file's own evidence, plus the most that one of its passages could add */
    record RankedFile(FileTraits traits, Evidence evidence, double estimate) {}

    /** In a large folder, names are compared only for the files that words or vectors favour most. */
    private static final int MAX_COMPARED = 600;

    private final SearchQuery query;
    private final Candidates candidates;
    private final Candidates.Scale scale;
    private final FileTable table;
    private final List<String> keywordStems;
    private final Set<String> properNames;
    private final Map<Integer, List<Float>> cosines;
    private final Set<Integer> defining;

    FileRanker(SearchQuery query, Candidates candidates, Candidates.Scale scale) {
        this.query = query;
        this.candidates = candidates;
        this.scale = scale;
        this.table = candidates.folder.files();
        this.keywordStems = query.keywords.stream().map(Terms::stem).toList();
        this.properNames = query.properNames().stream()
                .map(name -> String.join("", Terms.stemmedParts(name)))
                .collect(Collectors.toSet());
        this.cosines = candidates.cosinesByFile();
        CatalogReader catalog = candidates.folder.scope().catalog();
        this.defining = query.identifiers.stream()
                .flatMap(name ->
                        catalog.filesProviding(Hashes.key(LinkKeys.symbol(name.get(name.size() - 1)))).stream())
                .map(StoredFile::id)
                .collect(Collectors.toSet());
    }

    List<RankedFile> best(int count) {
        Comparator<RankedFile> order = Comparator.comparingDouble(RankedFile::estimate)
                .reversed()
                .thenComparing(file -> file.traits().file().path());
        Stream<FileTraits> byWords = candidates.contenders.stream()
                .filter(traits -> !cosines.containsKey(traits.file().id()));
        Stream<FileTraits> byVectors =
                cosines.keySet().stream().map(id -> Objects.requireNonNull(candidates.allowed.get(id)));
        List<RankedFile> favoured = Stream.concat(byWords, byVectors)
                .map(this::byContent)
                .collect(Comparators.least(Math.max(count, MAX_COMPARED), order));
        candidates.contenders = favoured.stream().map(RankedFile::traits).toList();
        return favoured.stream().map(this::byName).collect(Comparators.least(count, order));
    }

    private RankedFile byContent(FileTraits traits) {
        int id = traits.file().id();
        List<Float> nearest = cosines.getOrDefault(id, List.of());
        WordScores.FileMatch match = candidates.fileMatches.getOrDefault(id, WordScores.FileMatch.NONE);
        Evidence evidence = new Evidence();
        evidence.set(Signal.FILE_WORDS, match.whole() / scale.fileWords());
        evidence.set(Signal.FILE_WORDS_OF_LONG_QUERY, query.length() * evidence.get(Signal.FILE_WORDS));
        evidence.set(
                Signal.FILE_MEANING,
                sumOfMeaning(nearest, 3) / Math.max(1, Math.min(3, traits.file().chunks())));
        evidence.set(Signal.FILE_BREADTH, sumOfMeaning(nearest, 10) / 10);
        evidence.set(Signal.QUERY_IN_FILE_SYMBOLS, match.nameCoverage());
        evidence.set(Signal.FILE_SPELT_OUT, query.spellsOut(traits.lowerName()));
        evidence.set(Signal.IS_TEST, traits.test() && !query.mentionsTests);
        evidence.set(Signal.IS_GENERATED, table.isGenerated(traits));
        evidence.set(Signal.IS_SIDELINE, traits.sideline());
        evidence.set(Signal.IS_PROSE, traits.file().kind() != ContentKind.CODE);
        double words = match.bestChunk() / scale.words();
        double wordsWeight = Signal.WORDS.weight
                + Signal.COVERAGE.weight
                + Signal.PROXIMITY.weight
                + query.length() * Signal.WORDS_OF_LONG_QUERY.weight;
        double meaningWeight = Signal.MEANING.weight + query.length() * Signal.MEANING_OF_LONG_QUERY.weight;
        double passage = wordsWeight * words
                + meaningWeight * sumOfMeaning(nearest, 1)
                + (defining.contains(id) ? query.definitionSignal().weight : 0);
        return new RankedFile(traits, evidence, evidence.score() + passage);
    }

    private RankedFile byName(RankedFile file) {
        Evidence evidence = file.evidence();
        double before = evidence.score();
        List<String> name = file.traits().nameTerms();
        QueryTerms.Overlap overlap = candidates.terms.overlap(name);
        evidence.set(
                Signal.QUERY_IN_FOLDER,
                candidates.terms.overlap(file.traits().folderTerms()).ofQuery());
        if (overlap.ofName() > 0) {
            int firstMatch = IntStream.range(0, keywordStems.size())
                    .filter(i -> name.contains(keywordStems.get(i)))
                    .findFirst()
                    .orElse(-1);
            double beyond = name.stream()
                    .mapToDouble(term -> table.rarityInNames(term)
                            * (1 - candidates.terms.overlap(List.of(term)).ofName()))
                    .sum();
            evidence.set(Signal.FILE_NAME_IN_QUERY, overlap.ofName());
            evidence.set(Signal.QUERY_IN_FILE_NAME, overlap.ofQuery());
            evidence.set(Signal.FILE_NAME_LEADS_QUERY, firstMatch < 0 ? 0 : overlap.ofName() / (1.0 + firstMatch));
            evidence.set(Signal.FILE_NAME_BEYOND_QUERY, Math.min(1, beyond));
            evidence.set(Signal.FILE_MENTIONED, properNames.contains(String.join("", name)));
        }
        return new RankedFile(file.traits(), evidence, file.estimate() + evidence.score() - before);
    }

    private double sumOfMeaning(List<Float> nearest, int count) {
        double sum = 0;
        for (int i = 0; i < Math.min(count, nearest.size()); i++) {
            sum += scale.meaning(nearest.get(i));
        }
        return sum;
    }
}
