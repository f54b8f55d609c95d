package dev.cairn.media.segments;

import dev.cairn.api.EvidenceType;
import dev.cairn.core.Texts;
import dev.cairn.media.plan.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in one line what an observation is, and what else was seen or heard at that time. */
public final class Summaries {
    private static final int MOST_QUOTED = 160;
    private static final int MOST_KINDS = 4;
    private static final List<String> NUMBERS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final Map<String, String> PLURALS = Map.of(
            "person",
            "people",
            "mouse",
            "mice",
            "sheep",
            "sheep",
            "knife",
            "knives",
            "skis",
            "skis",
            "scissors",
            "scissors");

    private final TreeMap<Double, List<Observation>> frames = new TreeMap<>();
    private final TreeMap<Double, Double> speech = new TreeMap<>();

    Summaries(List<Observation> observations) {
        for (Observation seen : observations) {
            if (seen.type() == EvidenceType.OBJECT) {
                frames.computeIfAbsent(seen.start(), unused -> new ArrayList<>())
                        .add(seen);
            } else if (seen.type() == EvidenceType.SPEECH) {
                speech.put(seen.start(), seen.end());
            }
        }
    }

    /** Names the objects that were seen in one frame, of which there must be some. */
    public static String ofFrame(List<Observation> objects) {
        return new Summaries(objects).objects(objects.get(0), false);
    }

    /** How a summary starts. */
    public static String lead(EvidenceType type, String value) {
        String quoted = "“" + Texts.abbreviate(value, MOST_QUOTED) + "”";
        return switch (type) {
            case SPEECH -> "says " + quoted;
            case SUBTITLE -> "subtitled " + quoted;
            case TEXT -> quoted + " on screen";
            case VISUAL -> Texts.abbreviate(value, MOST_QUOTED);
            case OBJECT -> "";
        };
    }

    /** {@code inItsColour} says that an object's colour is the point, so that it is named even in a crowd. */
    String of(Observation seen, boolean inItsColour) {
        Map.Entry<Double, Double> spoken = speech.lowerEntry(seen.end());
        boolean speaks = seen.type() != EvidenceType.SPEECH && spoken != null && spoken.getValue() > seen.start();
        return Stream.of(lead(seen.type(), seen.value()), objects(seen, inItsColour), speaks ? "someone speaks" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private String objects(Observation subject, boolean inItsColour) {
        double middle = (subject.start() + subject.end()) / 2;
        Map.Entry<Double, List<Observation>> frame = frames.floorEntry(middle);
        Map<String, List<Observation>> byLabel = (frame == null ? List.<Observation>of() : frame.getValue())
                .stream()
                        .filter(seen -> seen.end() >= middle)
                        .sorted(Comparator.comparing(seen -> !Objects.equals(
                                seen.detail().label(), subject.detail().label())))
                        .collect(Collectors.groupingBy(
                                seen -> String.valueOf(seen.detail().label()),
                                LinkedHashMap::new,
                                Collectors.toList()));
        List<String> kinds = byLabel.entrySet().stream()
                .limit(MOST_KINDS)
                .map(kind -> counted(
                        kind.getKey(),
                        kind.getValue(),
                        inItsColour && kind.getValue().contains(subject)
                                ? subject.detail().colour()
                                : null))
                .toList();
        return kinds.size() < 2
                ? String.join("", kinds)
                : String.join(", ", kinds.subList(0, kinds.size() - 1)) + " and " + kinds.get(kinds.size() - 1);
    }

    private static String counted(String label, List<Observation> seen, @Nullable String colour) {
        int count = seen.stream()
                .mapToInt(one -> Objects.requireNonNullElse(one.detail().count(), 1))
                .sum();
        if (count <= 1) {
            return (seen.get(0).value().matches("[aeiou].*") ? "an " : "a ")
                    + seen.get(0).value();
        }
        String plural = PLURALS.getOrDefault(label, label + (label.matches(".*(s|sh|ch)") ? "es" : "s"));
        return (count - 2 < NUMBERS.size() ? NUMBERS.get(count - 2) : "many") + " " + plural
                + (colour == null ? "" : (label.equals("person") ? " (one in " : " (one ") + colour + ")");
    }
}
