package dev.cairn.query.moments;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.moments.Lexicon.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A query's words in order, with the objects that each names and whether the query denies it. */
final class QueryWords {
    private static final int MOST_WORDS = 64;

    /**
     * A word that carries something.
     *
     * @param labels those of the detector that it names, and how surely
     * @param denied whether it belongs to a phrase such as "without a red car"
     * @param number null for the digit of a word such as "4K" too
     * @param joined whether no filler stands between it and the word before
     */
    record Word(
            String stem,
            Map<String, Double> labels,
            boolean denied,
            @Nullable Integer number,
            boolean joined) {}

    private final Lexicon lexicon;
    private final List<String> written;
    private final List<String> parts = new ArrayList<>();
    private final List<String> stems = new ArrayList<>();
    /** For each stem, which of the written words it is part of. */
    private final List<Integer> origins = new ArrayList<>();

    private final List<Map<String, Double>> labels = new ArrayList<>();
    private final List<Integer> content;
    private final BitSet denied = new BitSet();
    private boolean ambiguous;

    QueryWords(String text) {
        written = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text);
        for (int i = 0; i < written.size(); i++) {
            for (String part : Iterables.limit(Terms.parts(written.get(i)), MOST_WORDS - stems.size())) {
                parts.add(part);
                stems.add(Terms.stem(part));
                origins.add(i);
                labels.add(Map.of());
            }
        }
        lexicon = Lexicon.of(stems);
        List<Integer> carrying = IntStream.range(0, stems.size())
                .filter(i -> lexicon.isContent(stems.get(i)) && !(is(Role.SPEAKER, i) && reports(i + 1)))
                .boxed()
                .toList();
        content = carrying.isEmpty() ? IntStream.range(0, stems.size()).boxed().toList() : carrying;
        findLabels();
        IntStream.range(0, stems.size()).filter(this::denies).forEach(this::deny);
    }

    Lexicon lexicon() {
        return lexicon;
    }

    List<Word> content() {
        return content.stream()
                .map(i -> new Word(stems.get(i), labels.get(i), denied.get(i), number(i), content.contains(i - 1)))
                .toList();
    }

    boolean has(Role role) {
        return IntStream.range(0, stems.size()).anyMatch(i -> is(role, i));
    }

    /** Whether it asks for what is said, as "talks about" does and "a man talks on the phone" need not. */
    boolean reportsSpeech() {
        return IntStream.range(0, stems.size()).anyMatch(this::reports);
    }

    boolean deniesSomething() {
        return !denied.isEmpty();
    }

    /** Whether it is unclear how far a denial reaches, as in "without a car and a dog". */
    boolean isAmbiguous() {
        return ambiguous;
    }

    /** The text without what it denies, which a text-to-frame model would take for wanted. */
    String affirmed() {
        Set<Integer> dropped = denied.stream().mapToObj(origins::get).collect(Collectors.toSet());
        return IntStream.range(0, written.size())
                .filter(i -> !dropped.contains(i) || dropped.size() == written.size())
                .mapToObj(written::get)
                .collect(Collectors.joining(" "));
    }

    private boolean is(Role role, int at) {
        return at >= 0 && at < stems.size() && lexicon.is(role, stems.get(at));
    }

    private @Nullable Integer number(int at) {
        boolean inAWord =
                Character.isDigit(stems.get(at).charAt(0)) && Collections.frequency(origins, origins.get(at)) > 1;
        return inAWord ? null : lexicon.number(stems.get(at));
    }

    private boolean isColour(int at) {
        return at < stems.size() && lexicon.colour(stems.get(at)) != null;
    }

    private boolean startsAnObject(int at) {
        return names(at) || (isColour(at) && names(at + 1));
    }

    private boolean reports(int at) {
        return is(Role.SPOKEN, at) && (!is(Role.ACTION, at) || is(Role.TOPIC, at + 1));
    }

    private boolean names(int at) {
        return at < stems.size() && !labels.get(at).isEmpty();
    }

    /** Both words of "hot dog" name that, and neither names a dog. An orange car is no fruit. */
    private void findLabels() {
        content.forEach(i -> labels.set(i, lexicon.labels(stems.get(i))));
        for (int i = 0; i + 1 < content.size(); i++) {
            int first = content.get(i);
            int second = content.get(i + 1);
            Map<String, Double> pair = lexicon.labels(stems.get(first) + " " + stems.get(second));
            int colour = lexicon.coloursFollow() ? second : first;
            if (!pair.isEmpty()) {
                labels.set(first, pair);
                labels.set(second, pair);
            } else if (second == first + 1 && isColour(colour) && names(first) && names(second)) {
                labels.set(colour, Map.of());
            }
        }
    }

    private boolean denies(int at) {
        boolean amongItsOwn = at == 0 || is(Role.FILLER, at - 1) || startsAnObject(at + 1);
        // "Exception" has the stem of "except".
        boolean isWhole = parts.get(at).length() == stems.get(at).length();
        // The "t" of "don't" denies, and that of "t-shirt" does not.
        boolean isPart =
                stems.get(at).length() > 1 || (at > 0 && origins.get(at - 1).equals(origins.get(at)));
        return (is(Role.NEGATION, at) && isPart && isWhole) || (is(Role.WEAK_NEGATION, at) && amongItsOwn);
    }

    /** A denial reaches over the next phrase, and over those that "and" or "or" joins to it. */
    private void deny(int negation) {
        int end = names(negation) ? negation + 1 : endOfPhrase(negation + 1);
        while (is(Role.ALTERNATIVE, end) || (is(Role.ADDITION, end) && startsAnObject(end + 1))) {
            end = endOfPhrase(end + 1);
        }
        ambiguous |= is(Role.ADDITION, end) && is(Role.FILLER, end + 1);
        denied.set(negation, end);
    }

    private int endOfPhrase(int from) {
        int at = from;
        while (is(Role.FILLER, at)) {
            at++;
        }
        boolean named = false;
        while (at < stems.size() && !is(Role.FILLER, at) && (!named || names(at) || isColour(at))) {
            named |= names(at);
            at++;
        }
        return at;
    }
}
