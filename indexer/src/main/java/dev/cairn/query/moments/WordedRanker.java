package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.store.Segment;
import dev.cairn.projection.words.Terms;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Scores a moment that is built around what is said or written. */
final class WordedRanker {
    private static final double SURE_COVERAGE = 0.7;
    private static final double SURE_MEANING = 0.55;
    private static final double UNRELATED = 0.2;
    private static final double LEAD_IN = 1;

    /** What is left of the score of a text that says something else. */
    private static final double CONTRADICTED = 0.7;

    /** How much a picture that matches too may add. */
    private static final double PICTURE = 0.4;

    private final MomentQuery query;
    private final WordedConditions conditions;
    private final double[] weights;

    /** The weights say how rare each of the query's words is. */
    WordedRanker(MomentQuery query, double[] weights) {
        this.query = query;
        this.conditions = new WordedConditions(query);
        this.weights = weights;
    }

    /** A cosine of texts, as a share from 0 to 1. */
    static double meaning(Match match) {
        return Math.max(0, Math.min(1, (match.meaning() - UNRELATED) / (0.8 - UNRELATED)));
    }

    /** A cheap guess at the score, for choosing which matches to build on. */
    double promise(Match match) {
        return score(match, coverage(match::fit), false);
    }

    /** {@code others} are the matches in the same file. */
    MomentCandidate around(Match seed, List<Match> others) {
        MomentDraft draft = new MomentDraft(seed, others, query);
        double coverage = coverage(want -> draft.fits[want]);
        int phrase = phraseAt(seed);
        double score = score(seed, coverage, phrase >= 0);
        Optional<Match> picture = others.stream()
                .filter(other -> other.likeness() >= 1 && draft.meets(other))
                .findFirst();
        if (picture.isPresent() && query.expects(EvidenceType.VISUAL)) {
            draft.parts.add(picture.get());
            score += (1 - score) * score * PICTURE;
        }
        boolean holds = conditions.hasQuotes(draft.parts) && !conditions.isContradicted(draft.parts);
        return new MomentCandidate(
                seed.file(),
                Math.max(draft.start(), phraseStart(seed, phrase)),
                draft.end(),
                score * (holds ? 1 : CONTRADICTED),
                holds && isSure(seed, coverage),
                draft.parts,
                null);
    }

    /** The weighted share of the query that is met. */
    private double coverage(IntToDoubleFunction fits) {
        double total = Arrays.stream(weights).sum();
        return total == 0
                ? 0
                : IntStream.range(0, weights.length)
                                .mapToDouble(i -> weights[i] * fits.applyAsDouble(i))
                                .sum()
                        / total;
    }

    private double score(Match seed, double coverage, boolean phrase) {
        double worded = Math.max(0.55 * coverage + (phrase ? 0.1 : 0) + 0.35 * meaning(seed), 0.7 * meaning(seed));
        return worded * seed.trust() * query.preference(seed.segment().type());
    }

    private boolean isSure(Match seed, double coverage) {
        // To a text model a red car is much like a white one, so a query for objects needs its very words.
        boolean meant = query.expects(seed.segment().type())
                && seed.meaning() + 0.25 * coverage >= SURE_MEANING
                && seed.meaning() >= 0.45;
        return coverage >= SURE_COVERAGE || meant;
    }

    /** Which of a text's words the query's words start at, if they follow one another there; else -1. */
    private int phraseAt(Match match) {
        List<String> words = Terms.stemmedParts(match.segment().value());
        List<Integer> places = IntStream.range(0, words.size())
                .filter(i -> query.lexicon().isContent(words.get(i)))
                .boxed()
                .toList();
        int found = query.stems().isEmpty()
                ? -1
                : Collections.indexOfSubList(places.stream().map(words::get).toList(), query.stems());
        return found < 0 ? -1 : places.get(found);
    }

    /** Where to start playing for a phrase deep inside a long sentence, estimated from the letters before it. */
    private static double phraseStart(Match match, int word) {
        Segment said = match.segment();
        if (word <= 0 || said.type() != EvidenceType.SPEECH) {
            return 0;
        }
        List<String> words = Terms.parts(said.value());
        double offset = (said.end() - said.start())
                * String.join(" ", words.subList(0, word)).length()
                / String.join(" ", words).length();
        return offset > 2 * LEAD_IN ? said.start() + offset - LEAD_IN : 0;
    }
}
