package dev.cairn.query.moments;

import com.google.common.collect.Lists;
import dev.cairn.api.EvidenceType;
import dev.cairn.media.plan.ObjectNames;
import dev.cairn.query.moments.Lexicon.Role;
import dev.cairn.query.moments.QueryWords.Word;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a query asks for. */
final class MomentQuery {
    private static final int REACH = 3;

    enum Kind {
        /** Something that the detector can confirm or deny: a label or a colour. */
        VISIBLE,
        /** A number or a denied word, which {@link SeenConditions} checks. */
        CONDITION,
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
    private final QueryWords parsed;
    private final List<Word> words;
    private final Set<EvidenceType> expected = EnumSet.noneOf(EvidenceType.class);
    private final List<Want> wants = new ArrayList<>();
    /** By the place of the word that names an object. */
    private final Map<Integer, String> colours = new HashMap<>();

    MomentQuery(String text) {
        this.text = text;
        this.parsed = new QueryWords(text);
        this.words = parsed.content();
        words.forEach(word -> wants.add(
                new Want(word.stem(), kindOf(word), new HashMap<>(word.denied() ? Map.of() : word.labels()))));
        IntStream.range(0, words.size()).forEach(this::bindColour);
        if (parsed.has(Role.WRITTEN) && !(isAboutObjects() && !parsed.reportsSpeech())) {
            expected.add(EvidenceType.TEXT);
        } else if (parsed.reportsSpeech()) {
            expected.addAll(List.of(EvidenceType.SPEECH, EvidenceType.SUBTITLE));
        } else if (isAboutObjects() && !parsed.has(Role.SPOKEN) && !parsed.has(Role.WRITTEN)) {
            expected.addAll(List.of(EvidenceType.OBJECT, EvidenceType.VISUAL));
        }
    }

    private Kind kindOf(Word word) {
        if (word.denied() || word.number() != null) {
            return Kind.CONDITION;
        }
        if (!word.labels().isEmpty() || lexicon().colour(word.stem()) != null) {
            return Kind.VISIBLE;
        }
        return lexicon().is(Role.MOTION, word.stem()) ? Kind.MOTION : Kind.OTHER;
    }

    /** A colour belongs to the object named next to it, so a white car is no red one, not even by a red wall. */
    private void bindColour(int at) {
        String colour = lexicon().colour(words.get(at).stem());
        if (colour == null || !words.get(at).labels().isEmpty()) {
            return;
        }
        boolean hasOwnNoun = at + 1 < words.size()
                && words.get(at + 1).joined()
                && wants.get(at + 1).kind() == Kind.OTHER;
        IntStream before = IntStream.iterate(at - 1, i -> i >= 0 && !hasOwnNoun, i -> i - 1);
        OptionalInt bearer = (lexicon().coloursFollow()
                        ? IntStream.range(Math.max(0, at - 1), at)
                        : IntStream.concat(following(at), before))
                .filter(i -> !words.get(i).labels().isEmpty()
                        && words.get(i).denied() == words.get(at).denied())
                .findFirst();
        bearer.ifPresent(i -> colours.put(i, colour));
        if (words.get(at).denied()) {
            return;
        }
        Set<String> labels = bearer.isPresent()
                ? words.get(bearer.getAsInt()).labels().keySet()
                : words.size() == 1 ? lexicon().allLabels() : Set.of();
        for (String label : labels) {
            String name = ObjectNames.name(label, colour);
            wants.get(at).objects().put(name, 1.0);
            wants.forEach(want -> Optional.ofNullable(want.objects().get(label))
                    .ifPresent(fit -> want.objects().put(name, fit)));
        }
    }

    /** The places of the few words after one. */
    IntStream following(int at) {
        return IntStream.range(at + 1, Math.min(words.size(), at + REACH));
    }

    String text() {
        return text;
    }

    QueryWords parsed() {
        return parsed;
    }

    Lexicon lexicon() {
        return parsed.lexicon();
    }

    /** One for each want. */
    List<Word> words() {
        return words;
    }

    /** Of the object that a word names. */
    @Nullable
    String colourOf(int word) {
        return colours.get(word);
    }

    List<String> stems() {
        return Lists.transform(words, Word::stem);
    }

    List<Want> wants() {
        return wants;
    }

    /** Whether the wording does not point to another type of evidence. */
    boolean expects(EvidenceType type) {
        return expected.isEmpty() || expected.contains(type);
    }

    /** What is left of the score of a type of evidence. */
    double preference(EvidenceType type) {
        return expects(type) ? 1 : 0.75;
    }

    boolean hasConditions() {
        return wants.stream().anyMatch(want -> want.kind() == Kind.CONDITION);
    }

    boolean namesAnObject() {
        return wants.stream().anyMatch(want -> want.kind() == Kind.VISIBLE);
    }

    private boolean isAboutObjects() {
        return namesAnObject() && wants.stream().noneMatch(want -> want.kind() == Kind.OTHER);
    }
}
