package dev.cairn.projection.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordSearchPropertyTest {
    @TempDir
    Path stores;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyEditsScoresAreBm25fOfTheCatalogAndNoBoundIsBelowThem(long seed) {
        Random random = new Random(seed);
        try (RandomWords folder = new RandomWords(stores, random)) {
            // Enough chunks for several windows of postings.
            IntStream.range(0, 60).forEach(file -> folder.put(file, 200));
            for (int round = 0; round < 3; round++) {
                folder.catchUp();
                String term = Terms.stem(folder.phrase(1));
                Map<String, Float> spellings = new HashMap<>(Map.of("absent", 0.5f, "pallet", 0.5f));
                spellings.put(term, 1f);
                Concept concept = new Concept(term, spellings, 1, true);
                Concept other = new Concept("ledger", Map.of("ledger", 1f), 0.4f, true);
                try (CatalogReader catalog = folder.catalog.read()) {
                    check(
                            folder.words.search(search -> search.score(List.of(concept, other))),
                            expected(catalog, List.of(concept, other)),
                            catalog);
                }
                // Twice in a row, so that a segment may hold two versions of a file side by side.
                random.ints(6, 0, 70).forEach(file -> {
                    folder.put(file, 40);
                    folder.catchUp();
                    folder.put(file, 40);
                });
                int gone = folder.catalog
                        .query(CatalogReader::indexedFiles)
                        .get(round)
                        .id();
                folder.catalog.write(writer -> writer.delete(gone));
            }
        }
    }

    @Test
    void passagesAreKeptOnlyForTheVersionThatWasIndexed() {
        try (RandomWords folder = new RandomWords(stores, new Random(4))) {
            IntStream.range(0, 8).forEach(file -> folder.put(file, 30));
            folder.catchUp();
            folder.put(3, 30);
            try (CatalogReader catalog = folder.catalog.read()) {
                for (StoredFile file : catalog.indexedFiles()) {
                    Optional<List<PassageShape>> shapes =
                            folder.words.search(search -> search.passages().shapes(file));
                    Optional<TermSequence> first =
                            folder.words.search(search -> search.passages().sequence(file, 0));
                    if (file.path().endsWith("3.txt")) {
                        assertThat(shapes).isEmpty();
                        assertThat(first).isEmpty();
                    } else {
                        Lines text = catalog.lines(file.id());
                        assertThat(shapes).contains(PassageShape.ofAll(file, catalog.chunks(file.id()), text));
                        assertThat(IntStream.range(0, first.orElseThrow().size())
                                        .mapToObj(first.orElseThrow()::keyAt))
                                .isEqualTo(Terms.of(text.line(1)).stream()
                                        .map(TermSequence::keyOf)
                                        .toList());
                    }
                }
            }
        }
    }

    private static void check(WordScores scores, Map<Long, Double> expected, CatalogReader catalog) {
        Map<Long, Float> found = new HashMap<>();
        scores.forEachBound((id, bound) -> {
            assertThat(catalog.file(id).orElseThrow().isIndexed()).isTrue();
            Map<Long, WordScores.Match> matches = scores.matchesIn(id);
            matches.forEach((chunk, match) -> found.put(chunk, match.score()));
            WordScores.FileMatch exact = scores.file(id);
            assertThat(exact.bestChunk())
                    .isEqualTo(matches.values().stream()
                            .map(WordScores.Match::score)
                            .reduce(0f, Math::max))
                    .isLessThanOrEqualTo(bound.bestChunk());
            assertThat(exact.bestCoverage()).isLessThanOrEqualTo(bound.bestCoverage());
        });
        assertThat(found.keySet()).isNotEmpty().isEqualTo(expected.keySet());
        found.forEach((chunk, score) -> assertThat((double) score).isCloseTo(expected.get(chunk), within(1e-4)));
    }

    /** By the definition, one chunk at a time. */
    private static Map<Long, Double> expected(CatalogReader catalog, List<Concept> concepts) {
        Map<Long, Map<WordField, List<String>>> chunks = new HashMap<>();
        for (StoredFile file : catalog.indexedFiles()) {
            for (Chunk chunk : catalog.chunks(file.id())) {
                chunks.put(
                        chunk.id(),
                        Map.of(
                                WordField.NAME, Terms.of(chunk.passage().symbol()),
                                WordField.CONTEXT, Terms.of(RelativePaths.stem(file.path())),
                                WordField.BODY,
                                        Terms.of(catalog.lines(file.id())
                                                .line(chunk.passage().startLine()))));
            }
        }
        Map<WordField, Double> averages = chunks.values().stream()
                .flatMap(fields -> fields.entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        Collectors.averagingInt(field -> field.getValue().size())));
        Map<Long, Double> scores = new HashMap<>();
        for (Concept concept : concepts) {
            Map<Long, Double> counts = new HashMap<>();
            Map<Long, Float> strengths = new HashMap<>();
            chunks.forEach((id, fields) -> fields.forEach((field, terms) -> terms.stream()
                    .filter(concept.spellings()::containsKey)
                    .forEach(term -> {
                        float strength = concept.spellings().get(term);
                        double norm =
                                1 - field.lengthPenalty + field.lengthPenalty * (terms.size() / averages.get(field));
                        counts.merge(id, (double) strength * field.weight / norm, Double::sum);
                        strengths.merge(id, strength, Math::max);
                    })));
            double holding =
                    strengths.values().stream().mapToDouble(Float::doubleValue).sum();
            double rarity = Math.log(1 + (chunks.size() - holding + 0.5) / (holding + 0.5));
            counts.forEach((id, count) -> scores.merge(
                    id, rarity * concept.weight() * strengths.get(id) * count / (count + 1.4), Double::sum));
        }
        return scores;
    }
}
