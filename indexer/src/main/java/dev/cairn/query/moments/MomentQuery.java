package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.plan.ObjectNames;
import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What a query asks for. */
final class MomentQuery {
    private static final int MOST_WORDS = 64;
    private static final int COLOUR_REACH = 3;

    enum Kind {
        /** Something that the detector can confirm or deny: a label or a colour. */
        VISIBLE,
        MOTION,
        OTHER
    }

    /**
     * One word of the query.
     *
     * @param objects the names of those that satisfy it, and how well
     */
    record Want(String stem, Kind kind, Map<String, Double> objects) {}

    private final String text;
    private final List<String> stems;
    private final Set<EvidenceType> expected = EnumSet.noneOf(EvidenceType.class);
    private final List<Want> wants = new ArrayList<>();

    MomentQuery(String text) {
        this.text = text;
        List<String> all =
                Terms.parts(text).stream().limit(MOST_WORDS).map(Terms::stem).toList();
        boolean spoken = all.stream().anyMatch(Lexicon.SPOKEN::contains);
        boolean written = all.stream().anyMatch(Lexicon.WRITTEN::contains);
        List<String> content = IntStream.range(0, all.size())
                .filter(i -> isContent(all.get(i))
                        && !(Lexicon.SPEAKERS.contains(all.get(i))
                                && i + 1 < all.size()
                                && Lexicon.SPOKEN.contains(all.get(i + 1))))
                .mapToObj(all::get)
                .toList();
        stems = content.isEmpty() ? all : content;
        List<Map<String, Double>> labels = labels();
        for (int i = 0; i < stems.size(); i++) {
            Kind kind = !labels.get(i).isEmpty() || Lexicon.colour(stems.get(i)) != null
                    ? Kind.VISIBLE
                    : Lexicon.MOTIONS.contains(stems.get(i)) ? Kind.MOTION : Kind.OTHER;
            Want want = new Want(stems.get(i), kind, new HashMap<>());
            labels.get(i).forEach((label, fit) -> want.objects().put(label, fit));
            wants.add(want);
        }
        IntStream.range(0, stems.size()).forEach(i -> bindColour(i, labels));
        if (written) {
            expected.add(EvidenceType.TEXT);
        } else if (spoken) {
            expected.addAll(List.of(EvidenceType.SPEECH, EvidenceType.SUBTITLE));
        } else if (isAboutObjects()) {
            expected.addAll(List.of(EvidenceType.OBJECT, EvidenceType.VISUAL));
        }
    }

    static boolean isContent(String stem) {
        return !Lexicon.FILLER.contains(stem) && !Lexicon.SPOKEN.contains(stem) && !Lexicon.WRITTEN.contains(stem);
    }

    /** For each word, the labels that it names. Both words of "hot dog" name that, and neither names a dog. */
    private List<Map<String, Double>> labels() {
        List<Map<String, Double>> labels =
                new ArrayList<>(stems.stream().map(Lexicon::labels).toList());
        for (int i = 0; i + 1 < stems.size(); i++) {
            Map<String, Double> pair = Lexicon.labels(stems.get(i) + " " + stems.get(i + 1));
            if (!pair.isEmpty()) {
                labels.set(i, pair);
                labels.set(i + 1, pair);
            } else if (Lexicon.colour(stems.get(i)) != null
                    && !labels.get(i + 1).isEmpty()) {
                labels.set(i, Map.of());
            }
        }
        return labels;
    }

    /** A colour belongs to the object named next, or else to the last before it, so a white car is no red one. */
    private void bindColour(int at, List<Map<String, Double>> labels) {
        String colour = Lexicon.colour(stems.get(at));
        if (colour == null || !labels.get(at).isEmpty()) {
            return;
        }
        Set<String> bearers = IntStream.concat(
                        IntStream.range(at + 1, Math.min(stems.size(), at + COLOUR_REACH)),
                        IntStream.iterate(at - 1, i -> i >= 0, i -> i - 1))
                .mapToObj(i -> labels.get(i).keySet())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElseGet(() -> stems.size() == 1 ? Lexicon.allLabels() : Set.of());
        for (String label : bearers) {
            String name = ObjectNames.name(label, colour);
            wants.get(at).objects().put(name, 1.0);
            for (int i = 0; i < stems.size(); i++) {
                Double fit = labels.get(i).get(label);
                if (fit != null) {
                    wants.get(i).objects().put(name, fit);
                }
            }
        }
    }

    String text() {
        return text;
    }

    List<String> stems() {
        return stems;
    }

    List<Want> wants() {
        return wants;
    }

    /** Whether the wording does not point to another type of evidence. */
    boolean expects(EvidenceType type) {
        return expected.isEmpty() || expected.contains(type);
    }

    boolean namesAnObject() {
        return wants.stream().anyMatch(want -> want.kind() == Kind.VISIBLE);
    }

    private boolean isAboutObjects() {
        return namesAnObject() && wants.stream().noneMatch(want -> want.kind() == Kind.OTHER);
    }
}
