package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.segments.Summaries;
import dev.cairn.media.store.Segment;
import dev.cairn.query.moments.SeenConditions.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Scores a moment that is built around an object or a run of frames. Where the frames have vectors, their likeness
 * leads and the detector adds to it, so a thing that it takes for another does not outrank the real one.
 */
final class SeenRanker {
    private static final double SURE_COVERAGE = 0.7;
    private static final double SURE_DETECTION = 0.9;

    /** The likeness that a detection of all that the query names is worth. */
    private static final double DETECTED = 0.6;

    /** A thing that is a small part of its frame ranks below one that is the subject. */
    private static final double SMALL = 0.8;

    /** With less likeness than this, neither an object nor its frames bear the detector out. */
    private static final double CONFIRMS = 0.45;

    /** With this much, a frame is sure although the detector or the query's wording speaks against it. */
    private static final double OVERRULES = 1.6;

    /** What is left of the score where a number or a quotation is not met. */
    private static final double MISSED = 0.5;

    private final MomentQuery query;
    private final SeenMatches seen;
    private final MomentFilter filter;
    private final SeenConditions conditions;
    private final WordedConditions wording;

    SeenRanker(MomentQuery query, SeenMatches seen, MomentFilter filter) {
        this.filter = filter;
        this.query = query;
        this.seen = seen;
        this.conditions = new SeenConditions(query);
        this.wording = new WordedConditions(query);
    }

    /** A likeness as a score from 0 to 1. It is steep, so that a faint one ranks below a few of the query's words. */
    static double score(double likeness) {
        double power = Math.pow(likeness, 3);
        return 0.95 * power / (power + 0.8);
    }

    /** A cheap guess at an object's score, for choosing which matches to build on. */
    double promise(Match object) {
        return detection(object, coverage(object::fit));
    }

    double promise(MomentDraft draft) {
        return detection(draft.seed, coverage(want -> draft.fits[want]));
    }

    /** Empty where what the query denies is there throughout. */
    Optional<MomentCandidate> finish(MomentDraft draft) {
        Match seed = draft.seed;
        double start = Math.max(draft.start(), filter.from());
        double end = Math.min(draft.end(), filter.to());
        if (start > end) {
            return Optional.empty();
        }
        SeenConditions.Checked checked = conditions.check(start, end, () -> seen.sightings(seed.file(), start, end));
        if (checked.verdict() == Verdict.OPPOSITE) {
            return Optional.empty();
        }
        List<Match> parts = new ArrayList<>(draft.parts);
        parts.removeIf(part -> !part.equals(seed)
                && (part.segment().end() <= checked.start() || part.segment().start() >= checked.end()));
        Match frames = seed.look() != null
                ? seed
                : seen.framesDuring(seed.file(), checked.start(), checked.end()).orElse(null);
        double coverage = coverage(want -> draft.fits[want]);
        double detection = parts.stream()
                .filter(part -> part.segment().type() == EvidenceType.OBJECT)
                .mapToDouble(object -> detection(object, coverage))
                .max()
                .orElse(0);
        double alone = seed.equals(frames) ? 0 : seen.likeness(seed);
        // A file that the model has yet to see must not outrank those that it has.
        double likeness = frames == null ? CONFIRMS : frames.likeness();
        double score = !seen.comparesFrames()
                ? detection
                : score(Math.max(likeness, SMALL * Math.min(alone, OVERRULES)) + DETECTED * detection * coverage);

        boolean doubtful = checked.verdict() == Verdict.DOUBTFUL;
        boolean detected = !doubtful && isDetected(draft, coverage);
        boolean sure = frames == null
                ? detected && seen.hasDetectorAlone(seed.file())
                : frames.likeness() >= sureAlone(doubtful)
                        || (detected && Math.max(frames.likeness(), alone) >= CONFIRMS);
        if (frames != null && !frames.equals(seed) && frames.likeness() >= 1) {
            parts.add(frames);
        }
        if (seed.segment().type() == EvidenceType.OBJECT && !checked.frame().isEmpty()) {
            parts.set(0, seed.summarised(Summaries.ofFrame(checked.frame())));
        }
        boolean missed = checked.verdict() == Verdict.MISSED || !wording.hasQuotes(parts);
        return Optional.of(new MomentCandidate(
                seed.file(),
                checked.start(),
                checked.end(),
                score * query.preference(seed.segment().type()) * (missed ? MISSED : 1),
                sure && !missed && checked.verdict() != Verdict.UNKNOWN,
                parts,
                frames == null ? null : frames.look()));
    }

    /** The likeness that needs no other evidence. No picture shows what is said, or that a slide has a word. */
    private double sureAlone(boolean doubtful) {
        if (query.parsed().reportsSpeech()) {
            return Double.POSITIVE_INFINITY;
        }
        return doubtful || !query.expects(EvidenceType.VISUAL) ? OVERRULES : 1;
    }

    /** The weighted share of the query that is met. An object is blamed less for words that no detector knows. */
    private double coverage(IntToDoubleFunction fits) {
        double met = 0;
        double total = 0;
        for (int i = 0; i < query.wants().size(); i++) {
            double weight = switch (query.wants().get(i).kind()) {
                case VISIBLE -> 1;
                case CONDITION -> 0;
                case MOTION -> 0.1;
                case OTHER -> 0.6;
            };
            met += weight * fits.applyAsDouble(i);
            total += weight;
        }
        return total == 0 ? 0 : met / total;
    }

    private static double detection(Match object, double coverage) {
        return Math.max(0.95 * coverage, 0.5 * WordedRanker.meaning(object))
                * persistence(object.segment())
                * object.trust();
    }

    /** A detector's mistakes flicker, and real things stay and are seen again. */
    private static double persistence(Segment object) {
        return 0.8
                + 0.1 * Math.min(1, (object.end() - object.start()) / 12)
                + 0.1 * Math.min(1, object.observations() / 16.0);
    }

    private boolean isDetected(MomentDraft draft, double coverage) {
        Segment lead = draft.seed.segment();
        return lead.type() == EvidenceType.OBJECT
                && IntStream.range(0, draft.fits.length)
                        .allMatch(i -> query.wants().get(i).kind() != MomentQuery.Kind.VISIBLE || draft.fits[i] >= 0.9)
                && coverage >= SURE_COVERAGE
                && Objects.requireNonNullElse(lead.confidence(), 1.0) >= SURE_DETECTION;
    }
}
