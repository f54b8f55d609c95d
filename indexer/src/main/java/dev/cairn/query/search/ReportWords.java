package dev.cairn.query.search;

import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.WordSearch;
import dev.cairn.query.report.Filler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The words of a report that tell most in one folder. They are chosen from all of it, so that the cost of a search does
 * not grow with a report's length.
 *
 * @param concepts the most telling first
 * @param keywords the same as they were written, for a sentence model
 * @param rarities of all the report's terms that the folder has
 * @param unknownShare of the report's words, by weight, that the folder lacks
 */
record ReportWords(List<Concept> concepts, String keywords, Map<String, Float> rarities, double unknownShare) {
    private static final int SEARCHED = 96;
    private static final int INFLECTED = 300;
    private static final int EMBEDDED = 40;
    private static final double FILLER = 0.3;
    /** A word of this rarity keeps its weight. */
    private static final float USUAL_RARITY = 5;

    static ReportWords of(SearchQuery query, ReportQuery report, WordSearch vocabulary) throws IOException {
        Map<String, Float> rarities = new HashMap<>();
        double all = Double.MIN_NORMAL;
        double unknown = 0;
        List<ReportQuery.Word> words = new ArrayList<>();
        for (ReportQuery.Word word : report.words) {
            if (query.isStopWord(word.written())) {
                continue;
            }
            if (!Filler.isOfReports(word.written())) {
                words.add(word);
            } else if (vocabulary.isInNames(word.term())) {
                // A help desk has tickets, and a forum has followers.
                words.add(new ReportQuery.Word(word.term(), word.written(), FILLER * word.weight()));
            }
        }
        WordForms forms = new WordForms(query, vocabulary);
        Map<String, Map<String, Float>> spellings = new HashMap<>();
        for (ReportQuery.Word word : words) {
            Map<String, Float> own = new LinkedHashMap<>(Map.of(word.term(), 1f));
            if (query.isForeign() && spellings.size() < INFLECTED) {
                forms.inflections(word.written()).forEach(own::putIfAbsent);
            }
            spellings.put(word.term(), own);
            float rarity = 0;
            for (String term : own.keySet()) {
                rarity = rarity > 0 ? rarity : vocabulary.rarity(term);
            }
            all += word.weight();
            if (rarity > 0) {
                rarities.put(word.term(), rarity);
            } else {
                unknown += word.weight();
            }
        }
        List<ReportQuery.Word> chosen = words.stream()
                .filter(word -> rarities.containsKey(word.term()))
                .sorted(Comparator.comparingDouble(word -> -word.weight() * rarities.getOrDefault(word.term(), 0f)))
                .limit(SEARCHED)
                .toList();
        // Among so many words, the common ones would add up to more than the rare ones: rarity counts twice.
        List<Concept> concepts = chosen.stream()
                .map(word -> new Concept(
                        word.term(),
                        spellings.getOrDefault(word.term(), Map.of()),
                        (float) word.weight() * rarities.getOrDefault(word.term(), 0f) / USUAL_RARITY,
                        true))
                .toList();
        String keywords = chosen.stream()
                .limit(EMBEDDED)
                .map(ReportQuery.Word::written)
                .filter(written -> !written.isEmpty())
                .collect(Collectors.joining(" "));
        return new ReportWords(concepts, keywords, rarities, unknown / all);
    }
}
