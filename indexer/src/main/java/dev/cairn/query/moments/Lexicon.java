package dev.cairn.query.moments;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The English by which people ask for moments. Every word here is kept as its stem. */
final class Lexicon {
    /** Words that carry nothing, and those with which a query is framed. */
    static final Set<String> FILLER = stems("""
            a an the of in on at to for from by with and or but is are was were be been am do does did has have had it its this that
            these those there here s t i me my we us our you your he him his she her they them their where when what which who how
            as about into up find show shown appear see seen visible moment video clip footage scene part shot
            can could will would should some any wear dressed color colour colored coloured""");

    static final Set<String> SPOKEN =
            stems("say said talk mention speak spoke spoken discuss explain tell told hear heard");
    static final Set<String> WRITTEN = stems("slide screen text written title caption typed");
    /** Who says it cannot be known, so in "someone talks about tax" these ask for nothing. */
    static final Set<String> SPEAKERS = stems("someone somebody person people man woman speaker presenter narrator");
    /** What objects do in any picture, which a still frame can neither show nor deny. */
    static final Set<String> MOTIONS =
            stems("walk stand sit move pass cross drive park go come enter past across along one two three several");

    private static final Map<String, String> COLOURS = colours();
    private static final double NEAR = 0.6;
    private static final Map<String, Map<String, Double>> LABELS = labels();

    private Lexicon() {}

    static @Nullable String colour(String stem) {
        return COLOURS.get(stem);
    }

    /** The labels that one stem, or two with a space between, may mean, and how surely. */
    static Map<String, Double> labels(String stems) {
        return LABELS.getOrDefault(stems, Map.of());
    }

    static Set<String> allLabels() {
        return LABELS.values().stream()
                .flatMap(labels -> labels.keySet().stream())
                .collect(Collectors.toSet());
    }

    private static Set<String> stems(String words) {
        return Set.copyOf(Terms.of(words));
    }

    private static Map<String, String> colours() {
        Map<String, String> colours = new HashMap<>(
                Map.of("gray", "grey", "silver", "grey", "violet", "purple", "beig", "brown", "crimson", "red"));
        Stream.of("black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")
                .forEach(name -> colours.put(Terms.stem(name), name));
        return colours;
    }

    private static Map<String, Map<String, Double>> labels() {
        Map<String, Map<String, Double>> labels = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(Lexicon.class.getResourceAsStream("objects.txt"))) {
            Texts.decode(in.readAllBytes())
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("[:|]", -1))
                    .forEach(parts -> {
                        for (int column = 0; column < parts.length; column++) {
                            for (String name : parts[column].split(",", -1)) {
                                labels.computeIfAbsent(String.join(" ", Terms.of(name)), unused -> new HashMap<>())
                                        .put(parts[0], column < 2 ? 1 : NEAR);
                            }
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        labels.remove("");
        return labels;
    }
}
