package dev.cairn.query.search;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Stemmers;
import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of other languages than English that say little of a question's subject, though they are no stop words. */
final class EverydayWords {
    private static final Map<NaturalLanguage, Set<String>> STEMS = new ConcurrentHashMap<>();

    private static final Set<NaturalLanguage> ROMANCE = EnumSet.of(
            NaturalLanguage.PORTUGUESE, NaturalLanguage.SPANISH, NaturalLanguage.FRENCH, NaturalLanguage.ITALIAN);
    /** Of infinitives, participles and adverbs. */
    private static final Pattern VERB_ENDING = Pattern.compile("(?:[aei]r|[ai]d[ao]s?|mente)$");

    private EverydayWords() {}

    /** The parts of a question that are in the list, or seem to be verbs: an answer often has the same nouns, but seldom the same verbs. */
    static Set<String> in(String question, NaturalLanguage language) {
        Set<String> listed = STEMS.computeIfAbsent(language, EverydayWords::load);
        UnaryOperator<String> stem = Stemmers.of(language).full();
        List<String> words = new ArrayList<>();
        Terms.forEachWord(question, words::add);
        Set<String> found = new HashSet<>();
        boolean capitalisesNouns = language == NaturalLanguage.GERMAN
                && words.stream().skip(1).anyMatch(word -> Character.isUpperCase(word.charAt(0)));
        boolean verbIsDue =
                !words.isEmpty() && Terms.parts(words.get(0)).stream().allMatch(language::isStopWord);
        for (String word : words) {
            boolean isPlain = word.chars().allMatch(Character::isLowerCase);
            for (String part : Terms.parts(word)) {
                if (!language.isStopWord(part)) {
                    boolean isVerb = verbIsDue
                            || capitalisesNouns
                            || (ROMANCE.contains(language)
                                    && VERB_ENDING.matcher(part).find());
                    if ((isPlain && isVerb) || listed.contains(stem.apply(part))) {
                        found.add(part);
                    }
                    verbIsDue = false;
                }
            }
        }
        return found;
    }

    private static Set<String> load(NaturalLanguage language) {
        return Texts.resource(EverydayWords.class, "everyday-words.txt")
                .lines()
                .filter(line -> line.startsWith(language.iso() + " "))
                .flatMap(
                        line -> Texts.words(NaturalLanguage.fold(line)).stream().skip(1))
                .map(Stemmers.of(language).full())
                .collect(Collectors.toSet());
    }
}
