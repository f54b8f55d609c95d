package dev.cairn.query.search;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.projection.words.Stemmers;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.Vocabulary;
import dev.cairn.projection.words.WordSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the forms that one folder has of a query's words, in languages other than English. Each is a term with how much it counts. */
final class WordForms {
    private static final List<NaturalLanguage> FOREIGN = Stream.of(NaturalLanguage.values())
            .filter(language -> language != NaturalLanguage.ENGLISH)
            .toList();

    private static final float DERIVED = 0.9f;
    private static final float IN_COMPOUND = 0.6f;
    /** Of a word that may be English, by the rules of a language that it may not be in. */
    private static final float GUESSED = 0.5f;

    private static final int SHORTEST_WORD = 3;
    private static final int SHORTEST_PART = 4;
    private static final int MAX_FORMS = 64;

    /** Where to look, and by which language's rules. */
    private record Source(Vocabulary vocabulary, NaturalLanguage language, float strength, boolean isCertain) {}

    private final SearchQuery query;
    private final WordSearch words;
    private final Map<NaturalLanguage, Stemmers> stemmers = new EnumMap<>(NaturalLanguage.class);
    /** The languages of which the folder has words. */
    private final List<NaturalLanguage> present = new ArrayList<>();

    WordForms(SearchQuery query, WordSearch words) throws IOException {
        this.query = query;
        this.words = words;
        for (NaturalLanguage language : FOREIGN) {
            if (!words.words(Vocabulary.of(language), "", word -> true, 1).isEmpty()) {
                present.add(language);
            }
        }
    }

    /** Its inflections, and the compounds that begin or end with it. */
    Map<String, Float> of(String word) throws IOException {
        Map<String, Float> forms = inflections(word);
        for (NaturalLanguage language : compounding(word)) {
            Stemmers rules = stemmers(language);
            String stem = rules.light().apply(word);
            if (stem.length() >= SHORTEST_PART) {
                words.words(
                                Vocabulary.of(language),
                                "",
                                other -> other.contains(stem)
                                        && isCompound(rules.light().apply(other), stem),
                                MAX_FORMS)
                        .forEach(compound -> forms.putIfAbsent(Terms.stem(compound), IN_COMPOUND));
            }
        }
        return forms;
    }

    /** The words of the same stem. */
    Map<String, Float> inflections(String word) throws IOException {
        Map<String, Float> forms = new LinkedHashMap<>();
        for (Source source : sources(word)) {
            Stemmers rules = stemmers(source.language());
            String light = rules.light().apply(word);
            String full = source.isCertain() ? rules.full().apply(word) : "";
            Set<String> found = new LinkedHashSet<>();
            for (String start : rules.starts(word)) {
                found.addAll(words.words(
                        source.vocabulary(),
                        start,
                        other -> rules.light().apply(other).equals(light)
                                || (full.length() >= SHORTEST_WORD
                                        && rules.full().apply(other).equals(full)),
                        MAX_FORMS));
            }
            for (String form : found) {
                if (!source.language().isStopWord(form) && !query.isStopWord(form)) {
                    float strength = rules.light().apply(form).equals(light) ? 1 : DERIVED;
                    forms.merge(Terms.stem(form), strength * source.strength(), Math::max);
                }
            }
        }
        return forms;
    }

    boolean isKnown(String word) throws IOException {
        return words.isInBodies(Terms.stem(word)) || !inflections(word).isEmpty();
    }

    /** The two words of the folder that make a compound, or none. The last is as long as it can be. */
    List<String> partsOf(String word) throws IOException {
        if (!query.isForeign() && words.isInBodies(Terms.stem(word))) {
            return List.of();
        }
        for (int end = SHORTEST_PART;
                end <= word.length() - SHORTEST_PART && !compounding(word).isEmpty();
                end++) {
            String first = word.substring(0, end);
            String last = word.substring(end);
            if (!query.isStopWord(first) && !query.isStopWord(last) && isKnown(last)) {
                // An s may join the two.
                for (String part : List.of(first, first.replaceFirst("s$", ""))) {
                    if (isKnown(part)) {
                        return List.of(part, last);
                    }
                }
            }
        }
        return List.of();
    }

    private List<Source> sources(String word) throws IOException {
        List<Source> sources = new ArrayList<>();
        if (!mayBeForeign(word)) {
            return sources;
        }
        if (query.isForeign()) {
            NaturalLanguage language = Objects.requireNonNull(query.language);
            Stream.concat(present.stream().map(Vocabulary::of), Stream.of(Vocabulary.ACCENTED, Vocabulary.PLAIN))
                    .forEach(vocabulary -> sources.add(new Source(vocabulary, language, 1, true)));
        }
        for (NaturalLanguage language : present) {
            if (language != query.language) {
                sources.add(new Source(
                        Vocabulary.of(language),
                        language,
                        1,
                        !query.isForeign() && query.folderLanguages.isMain(language)));
            }
        }
        if (!query.isForeign()) {
            boolean isAbsent = !words.isInBodies(Terms.stem(word));
            for (NaturalLanguage language : FOREIGN) {
                sources.add(new Source(Vocabulary.ACCENTED, language, 1, false));
                if (query.isAccented(word) || query.folderLanguages.isMain(language)) {
                    sources.add(new Source(Vocabulary.PLAIN, language, 1, false));
                } else if (isAbsent && query.keywords.size() <= 2) {
                    sources.add(new Source(Vocabulary.PLAIN, language, GUESSED, false));
                }
            }
        }
        return sources;
    }

    private List<NaturalLanguage> compounding(String word) {
        return present.stream()
                .filter(language -> mayBeForeign(word)
                        && (language == query.language
                                || (query.language == null
                                        && (query.isAccented(word)
                                                || query.folderLanguages.isMain(language)
                                                || query.keywords.size() == 1)))
                        && stemmers(language).compounds())
                .toList();
    }

    private boolean mayBeForeign(String word) {
        return word.length() >= SHORTEST_WORD
                && Character.isLetter(word.charAt(0))
                && (query.isAccented(word) || query.language != NaturalLanguage.ENGLISH);
    }

    private Stemmers stemmers(NaturalLanguage language) {
        return stemmers.computeIfAbsent(language, Stemmers::of);
    }

    private static boolean isCompound(String whole, String part) {
        return whole.length() >= part.length() + SHORTEST_WORD && (whole.startsWith(part) || whole.endsWith(part));
    }
}
