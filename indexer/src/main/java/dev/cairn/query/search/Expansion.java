package dev.cairn.query.search;

import com.google.common.collect.Maps;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordSearch;
import dev.cairn.query.report.Filler;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Spells a query in a folder's own vocabulary: its abbreviations, its longer forms, its joined-up words, its synonyms and its terms of art. */
final class Expansion {
    private static final int SHORTEST_ABBREVIATION = 3;
    private static final int SHORTEST_COMPLETED = 4;
    private static final int MAX_COMPLETIONS = 8;
    private static final float VARIANT = 0.5f;
    private static final int MAX_TERMS_OF_ART = 3;
    private static final float TERM_OF_ART = 0.6f;
    private static final float FILLER = 0.4f;
    private static final float JOINED_PAIR = 0.5f;
    private static final float JOINED_NAME = 1.5f;

    private Expansion() {}

    static List<Concept> of(SearchQuery query, WordSearch vocabulary) throws IOException {
        Map<String, Concept> concepts = new LinkedHashMap<>();
        for (String keyword : query.keywords) {
            String term = Terms.stem(keyword);
            boolean isFiller = !query.isName && Filler.isOfReports(keyword);
            if (!concepts.containsKey(term)) {
                concepts.put(
                        term, new Concept(term, spellings(keyword, term, vocabulary), isFiller ? FILLER : 1, true));
            }
        }
        if (!query.isName) {
            addTermsOfArt(concepts, vocabulary);
            addSynonyms(concepts);
        }
        for (List<String> identifier : query.identifiers) {
            for (String name : identifier) {
                join(String.join("", Terms.parts(name)), JOINED_NAME, concepts, vocabulary);
            }
        }
        for (int i = 1; i < query.parts.size(); i++) {
            join(query.parts.get(i - 1) + query.parts.get(i), JOINED_PAIR, concepts, vocabulary);
        }
        return List.copyOf(concepts.values());
    }

    private static void addSynonyms(Map<String, Concept> concepts) {
        for (Concept concept : concepts.values()) {
            if (concept.weight() == 1) {
                Maps.filterKeys(Thesaurus.of(concept.term()), other -> !concepts.containsKey(other))
                        .forEach(concept.spellings()::putIfAbsent);
            }
        }
    }

    /** A term that the folder has in its names counts as a spelling of each word that describes it. */
    private static void addTermsOfArt(Map<String, Concept> concepts, WordSearch vocabulary) throws IOException {
        int added = 0;
        for (Map.Entry<String, Collection<String>> described : Glossary.describedBy(concepts.keySet())) {
            if (vocabulary.isInNames(described.getKey()) && added++ < MAX_TERMS_OF_ART) {
                for (String word : described.getValue()) {
                    Objects.requireNonNull(concepts.get(word)).spellings().putIfAbsent(described.getKey(), TERM_OF_ART);
                }
            }
        }
    }

    private static void join(String joined, float weight, Map<String, Concept> concepts, WordSearch vocabulary)
            throws IOException {
        String term = Terms.stem(joined);
        if (!concepts.containsKey(term) && vocabulary.isInBodies(term)) {
            concepts.put(term, new Concept(term, Map.of(term, 1f), weight, false));
        }
    }

    private static Map<String, Float> spellings(String keyword, String term, WordSearch vocabulary) throws IOException {
        Map<String, Float> spellings = new LinkedHashMap<>();
        spellings.put(term, 1f);
        if (!Character.isLetter(keyword.codePointAt(0)) || Terms.isUnspaced(keyword.codePointAt(0))) {
            return spellings;
        }
        for (int length = SHORTEST_ABBREVIATION; length < term.length() - 1; length++) {
            String start = Texts.head(term, length);
            if (!Filler.isStopWord(start) && vocabulary.isInNames(start)) {
                spellings.putIfAbsent(start, length == SHORTEST_ABBREVIATION ? VARIANT / 2 : VARIANT);
            }
        }
        if (term.length() >= SHORTEST_COMPLETED) {
            for (String longer : vocabulary.completions(term, MAX_COMPLETIONS)) {
                spellings.putIfAbsent(longer, VARIANT);
            }
        }
        return spellings;
    }
}
