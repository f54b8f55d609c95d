package dev.cairn.query.search;

import com.google.common.collect.Maps;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordSearch;
import dev.cairn.query.report.Filler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Spells a query in a folder's own vocabulary: its abbreviations, its longer forms, its joined-up words, its synonyms and its terms of art. */
final class Expansion {
    private static final int SHORTEST_ABBREVIATION = 3;
    /** In another language, as "config" is of "configuração". */
    private static final int SHORTEST_COGNATE = 5;

    private static final int SHORTEST_COMPLETED = 4;
    private static final int MAX_COMPLETIONS = 8;
    private static final float VARIANT = 0.5f;
    private static final int MAX_TERMS_OF_ART = 3;
    private static final float TERM_OF_ART = 0.6f;
    private static final float FILLER = 0.4f;
    private static final float PART_OF_COMPOUND = 0.3f;
    private static final float JOINED_PAIR = 0.5f;
    private static final float JOINED_NAME = 1.5f;

    private final SearchQuery query;
    private final WordSearch vocabulary;
    private final WordForms forms;
    private final Map<String, Concept> concepts = new LinkedHashMap<>();

    private Expansion(SearchQuery query, WordSearch vocabulary) throws IOException {
        this.query = query;
        this.vocabulary = vocabulary;
        this.forms = new WordForms(query, vocabulary);
    }

    static List<Concept> of(SearchQuery query, WordSearch vocabulary) throws IOException {
        return new Expansion(query, vocabulary).expand();
    }

    private List<Concept> expand() throws IOException {
        List<String> inCompounds = new ArrayList<>();
        for (String keyword : query.keywords) {
            List<String> parts = forms.partsOf(keyword);
            if (parts.isEmpty() || forms.isKnown(keyword)) {
                add(keyword, !query.isName && query.isFiller(keyword) ? FILLER : query.shareOfWord(keyword), true);
                inCompounds.addAll(parts);
            } else {
                for (String part : parts) {
                    add(part, 1, true);
                }
            }
        }
        if (!query.isName) {
            addTermsOfArt();
            addSynonyms();
        }
        for (List<String> identifier : query.identifiers) {
            for (String name : identifier) {
                join(String.join("", Terms.parts(name)), JOINED_NAME);
            }
        }
        for (int i = 1; i < query.parts.size(); i++) {
            join(query.parts.get(i - 1) + query.parts.get(i), JOINED_PAIR);
        }
        for (String part : inCompounds) {
            add(part, PART_OF_COMPOUND, false);
        }
        return List.copyOf(concepts.values());
    }

    private void add(String word, float weight, boolean essential) throws IOException {
        String term = Terms.stem(word);
        if (!concepts.containsKey(term)) {
            Map<String, Float> spellings = spellings(word, term);
            forms.of(word).forEach((form, strength) -> spellings.merge(form, strength, Math::max));
            concepts.put(term, new Concept(term, spellings, weight, essential));
        }
    }

    private void addSynonyms() {
        for (Concept concept : concepts.values()) {
            if (concept.weight() == 1) {
                Maps.filterKeys(Thesaurus.of(concept.term()), other -> !concepts.containsKey(other))
                        .forEach(concept.spellings()::putIfAbsent);
            }
        }
    }

    /** A term that the folder has in its names counts as a spelling of each word that describes it. */
    private void addTermsOfArt() throws IOException {
        int added = 0;
        for (Map.Entry<String, Collection<String>> described : Glossary.describedBy(concepts.keySet())) {
            if (vocabulary.isInNames(described.getKey()) && added++ < MAX_TERMS_OF_ART) {
                for (String word : described.getValue()) {
                    Objects.requireNonNull(concepts.get(word)).spellings().putIfAbsent(described.getKey(), TERM_OF_ART);
                }
            }
        }
    }

    private void join(String joined, float weight) throws IOException {
        String term = Terms.stem(joined);
        if (!concepts.containsKey(term) && vocabulary.isInBodies(term)) {
            concepts.put(term, new Concept(term, Map.of(term, 1f), weight, false));
        }
    }

    private Map<String, Float> spellings(String keyword, String term) throws IOException {
        Map<String, Float> spellings = new LinkedHashMap<>();
        spellings.put(term, 1f);
        if (!Character.isLetter(keyword.codePointAt(0)) || Terms.isUnspaced(keyword.codePointAt(0))) {
            return spellings;
        }
        int shortest = query.isForeign() ? SHORTEST_COGNATE : SHORTEST_ABBREVIATION;
        for (int length = shortest; length < term.length() - 1; length++) {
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
