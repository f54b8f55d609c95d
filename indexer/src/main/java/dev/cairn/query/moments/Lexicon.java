package dev.cairn.query.moments;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.primitives.Ints;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of one language by which people ask for moments. Every word here is kept as its stem. */
final class Lexicon {
    /** What a word does in a query. */
    enum Role {
        /** Carries nothing, or frames the query. */
        FILLER,
        SPOKEN,
        /** Of the spoken words, those that can be seen too, unless a {@link #TOPIC} follows. */
        ACTION,
        TOPIC,
        WRITTEN,
        /** In "someone talks about tax" it asks for nothing. */
        SPEAKER,
        /** What objects do in any picture, which a still frame can neither show nor deny. */
        MOTION,
        NEGATION,
        /** Denies only among this language's words, since another language has it too. */
        WEAK_NEGATION,
        ALTERNATIVE,
        ADDITION,
        /** Makes a number a limit, as in "more than two". */
        BOUND
    }

    private static final List<String> COLOURS =
            Texts.words("black white grey red orange yellow green blue purple pink brown");
    private static final double NEAR = 0.6;

    private static final Lexicon ENGLISH = new Lexicon("en", false);
    private static final Lexicon PORTUGUESE = new Lexicon("pt", true);

    private final boolean coloursFollow;
    private final SetMultimap<String, Role> roles = HashMultimap.create();
    private final Map<String, String> colours = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final SetMultimap<String, String> opposites = HashMultimap.create();
    private final Map<String, Map<String, Double>> labels = new HashMap<>();

    private Lexicon(String language, boolean coloursFollow) {
        this.coloursFollow = coloursFollow;
        lines("words-" + language).map(line -> line.split(": ", 2)).forEach(parts -> addWords(parts[0], parts[1]));
        lines("objects-" + language).map(line -> line.split("[:|]", -1)).forEach(parts -> {
            // The label itself is English.
            for (int column = language.equals("en") ? 0 : 1; column < parts.length; column++) {
                for (String name : parts[column].split(",", -1)) {
                    labels.computeIfAbsent(key(name), unused -> new HashMap<>()).put(parts[0], column < 2 ? 1 : NEAR);
                }
            }
        });
        labels.remove("");
    }

    /** That of the language which knows most of these stems; English if none knows more. */
    static Lexicon of(List<String> stems) {
        return PORTUGUESE.known(stems) > ENGLISH.known(stems) ? PORTUGUESE : ENGLISH;
    }

    boolean is(Role role, String stem) {
        return roles.containsEntry(stem, role);
    }

    boolean isContent(String stem) {
        return !is(Role.FILLER, stem) && !is(Role.SPOKEN, stem) && !is(Role.WRITTEN, stem);
    }

    /** Whether a colour comes after what has it. */
    boolean coloursFollow() {
        return coloursFollow;
    }

    /** As the detector names it. */
    @Nullable
    String colour(String stem) {
        return colours.get(stem);
    }

    /** From a word or from digits. */
    @Nullable
    Integer number(String stem) {
        return numbers.containsKey(stem) ? numbers.get(stem) : Ints.tryParse(stem);
    }

    Set<String> opposites(String stem) {
        return opposites.get(stem);
    }

    /** The labels that one stem, or two with a space between, may mean, and how surely. */
    Map<String, Double> labels(String stems) {
        return labels.getOrDefault(stems, Map.of());
    }

    Set<String> allLabels() {
        return labels.values().stream()
                .flatMap(meant -> meant.keySet().stream())
                .collect(Collectors.toSet());
    }

    private long known(List<String> stems) {
        return stems.stream()
                .filter(stem ->
                        Stream.of(roles.asMap(), colours, numbers, labels).anyMatch(words -> words.containsKey(stem)))
                .count();
    }

    private void addWords(String list, String words) {
        List<String> entries = Texts.words(words);
        for (int i = 0; i < entries.size(); i++) {
            List<String> stems = Terms.stemmedParts(entries.get(i));
            for (String stem : stems) {
                switch (list) {
                    case "colours" -> colours.put(stem, COLOURS.get(i));
                    case "numbers" -> numbers.put(stem, i + 1);
                    case "opposites" ->
                        stems.stream()
                                .filter(other -> !other.equals(stem))
                                .forEach(other -> opposites.put(stem, other));
                    default -> roles.put(stem, Role.valueOf(list.toUpperCase(Locale.ROOT)));
                }
            }
        }
    }

    private String key(String name) {
        return Terms.stemmedParts(name).stream().filter(this::isContent).collect(Collectors.joining(" "));
    }

    private static Stream<String> lines(String name) {
        return Texts.resource(Lexicon.class, name + ".txt").lines().filter(line -> !line.startsWith("#"));
    }
}
