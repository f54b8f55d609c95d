package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import dev.cairn.api.Confidence;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.projection.words.Terms;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says whether the first results answer the query. Plain proof comes first. Otherwise a logistic model decides, which
 * {@code bench/fit_confidence.py} fits on found answers against missed and absent ones.
 */
final class ConfidenceJudge {
    /** What the model weighs. Cosines are on one scale for every embedding model. */
    enum Measure {
        CONSTANT,
        /** Of the nearest passage to the query, or to a report's title. */
        COSINE,
        /** The largest share of that text which one passage holds. */
        COVERAGE,
        /** The share of the whole query that occurs nowhere in the folder. */
        UNKNOWN,
        /** How far the best result's score is above the sixth's. */
        LEAD,
        /** The lesser of the best passage's scores by words and by meaning. */
        AGREEMENT,
        REPORT_COSINE,
        /** The most of the query's words that one of the best passages holds. This and the rest are measured only outside English. */
        WORDS_HELD,
        /** The share of the query that the best passage holds. */
        BEST_COVERAGE,
        /** Whether the best passage lacks a name that the query has. */
        NAME_MISSING
    }

    private static final WeightTable<Measure> MODEL = WeightTable.load("confidence.tsv", Measure.class);
    private static final int QUESTION = 0;
    private static final int REPORT = 1;

    /** A model that reads only English finds any two texts of another language alike, and two languages share no words. */
    private static final WeightTable<Measure> OTHER_LANGUAGES =
            WeightTable.load("confidence-languages.tsv", Measure.class);

    private static final int BY_WORDS = 0;
    private static final int BY_BOTH = 1;
    private static final int BY_MEANING = 2;

    /** Without vectors, a passage is taken to be as near as one with its coverage usually is. */
    private static final double LEAST_COSINE = 0.25;

    private static final double COSINE_PER_COVERAGE = 0.3;
    private static final double REPORT_COSINE_ABOVE_TITLE = 0.05;
    private static final double USUAL_AGREEMENT = 0.7;
    private static final int RIVAL = 5;
    private static final double LONGEST_LEAD = 2.5;
    /** For a folder of too few results to tell. */
    private static final double USUAL_LEAD = 1.5;

    private static final double SURE_FRAME = 0.5;
    private static final double SURE_QUOTE = 0.3;
    private static final double SURE_MESSAGE = 0.7;
    private static final double MOST_OF_TITLE = 0.5;
    private static final int CHECKED_PASSAGES = 10;

    private ConfidenceJudge() {}

    /** The groups are best first. */
    static Confidence of(SearchQuery query, List<Group> groups) {
        if (groups.isEmpty()) {
            return Confidence.NONE;
        }
        return proof(query, groups).orElseGet(() -> isLikely(query, groups)) ? Confidence.HIGH : Confidence.LOW;
    }

    /** Whether the query is a complaint whose results would be trusted if it were a question. */
    static boolean matchesComplaint(SearchQuery query, List<Group> groups) {
        return query.isComplaint() && isLikely(query, groups);
    }

    private static boolean isLikely(SearchQuery query, List<Group> groups) {
        Map<Measure, Double> measures = measure(query, groups);
        Candidate best = groups.get(0).best();
        boolean understands = !best.source().folder.readsOnlyEnglish()
                && best.source().subject.nearestCosine() > 0;
        if (query.report != null) {
            return isLikely(measures, MODEL, REPORT);
        }
        if (understands && isAcrossLanguages(query, best)) {
            return isLikely(measures, OTHER_LANGUAGES, BY_MEANING);
        }
        return query.isLikelyForeign()
                ? isLikely(measures, OTHER_LANGUAGES, understands ? BY_BOTH : BY_WORDS)
                : isLikely(measures, MODEL, QUESTION);
    }

    private static boolean isLikely(Map<Measure, Double> measures, WeightTable<Measure> model, int column) {
        return measures.entrySet().stream()
                        .mapToDouble(measure -> model.get(measure.getKey(), column) * measure.getValue())
                        .sum()
                > 0;
    }

    private static boolean isAcrossLanguages(SearchQuery query, Candidate best) {
        NaturalLanguage written = NaturalLanguage.of(best.body())
                .orElse(best.isCode() ? NaturalLanguage.ENGLISH : query.folderLanguages.commonest());
        return query.language != null && query.language != written;
    }

    /** Empty if the model must decide. */
    static Optional<Boolean> proof(SearchQuery query, List<Group> groups) {
        Candidate best = groups.get(0).best();
        if (query.report != null) {
            double quoted = best.get(Signal.QUOTED_IN_ERROR);
            boolean isCited = best.get(Signal.FRAME) > SURE_FRAME
                    || quoted >= SURE_QUOTE
                    || (quoted > 0 && best.get(Signal.COVERAGE) > MOST_OF_TITLE);
            return isCited ? Optional.of(true) : Optional.empty();
        }
        if (best.get(Signal.DEFINES_QUERY) >= 0.5
                || best.get(Signal.FILE_SPELT_OUT) > 0
                || best.get(Signal.VERBATIM) > 0) {
            return Optional.of(true);
        }
        // Code seldom has the other words of such a question.
        if (query.isForeign() && best.get(Signal.DEFINES_MENTIONED) >= 1) {
            return Optional.of(true);
        }
        if (query.isName && query.parts.size() > 1) {
            return Optional.of(holdsName(query, groups));
        }
        boolean holdsAll = passages(groups)
                .anyMatch(one -> one.get(Signal.COVERAGE) > 0.99
                        && (query.keywords.size() <= 2 || one.get(Signal.PROXIMITY) > 0.99));
        if (holdsAll || best.get(Signal.SHOWS_MESSAGE) > SURE_MESSAGE) {
            return Optional.of(true);
        }
        // A complaint describes an effect. Code on its subject matches as well as its cause, and no measure tells them
        // apart.
        return query.isComplaint() && best.isCode() ? Optional.of(false) : Optional.empty();
    }

    static Map<Measure, Double> measure(SearchQuery query, List<Group> groups) {
        Candidates source = groups.get(0).best().source();
        double coverage = passages(groups)
                .mapToDouble(one -> one.get(Signal.COVERAGE))
                .max()
                .orElse(0);
        double nearest = source.subject.nearestCosine();
        boolean hasVector =
                nearest > 0 && !groups.get(0).best().passage().layout().wordsOnly();
        double cosine = hasVector ? nearest : Math.max(nearest, LEAST_COSINE + COSINE_PER_COVERAGE * coverage);
        double lead = groups.size() > RIVAL
                ? groups.get(0).score() - groups.get(RIVAL).score()
                : USUAL_LEAD;
        Map<Measure, Double> measures = new EnumMap<>(Measure.class);
        measures.put(Measure.CONSTANT, 1.0);
        measures.put(Measure.COSINE, cosine);
        measures.put(Measure.COVERAGE, coverage);
        measures.put(Measure.LEAD, Math.min(lead, LONGEST_LEAD));
        Candidate best = groups.get(0).best();
        double agreement = nearest > 0 ? Math.min(best.get(Signal.WORDS), best.get(Signal.MEANING)) : USUAL_AGREEMENT;
        measures.put(Measure.AGREEMENT, Math.min(1, agreement));
        if (query.isLikelyForeign()) {
            measures.put(
                    Measure.WORDS_HELD,
                    bestPassages(groups)
                            .mapToDouble(one -> one.source().subject.terms.count(one.body()))
                            .max()
                            .orElse(0));
            measures.put(Measure.BEST_COVERAGE, best.get(Signal.COVERAGE));
            String whole = String.join(
                    " ", best.path(), Objects.toString(best.passage().heading(), ""), best.body());
            measures.put(Measure.NAME_MISSING, (double) source.subject.terms.lack(whole, query.namedTerms()));
        }
        ReportMatches report = source.report;
        measures.put(Measure.UNKNOWN, report == null ? source.terms.unknownShare : report.words.unknownShare());
        if (report != null) {
            double whole = report.whole.nearestCosine();
            measures.put(Measure.REPORT_COSINE, whole > 0 ? whole : cosine + REPORT_COSINE_ABOVE_TITLE);
        }
        return measures;
    }

    /** A name's parts, scattered over a passage, are not that name. A fragment of a longer one is. */
    private static boolean holdsName(SearchQuery query, List<Group> groups) {
        String joined = String.join("", query.parts);
        return bestPassages(groups)
                .map(candidate -> String.join("", Terms.parts(candidate.path() + " " + candidate.body())))
                .anyMatch(text -> text.contains(joined));
    }

    private static Stream<Candidate> bestPassages(List<Group> groups) {
        return passages(groups).collect(Comparators.least(CHECKED_PASSAGES, Candidate.BEST_FIRST)).stream();
    }

    private static Stream<Candidate> passages(List<Group> groups) {
        return groups.stream().flatMap(group -> group.passages().stream());
    }
}
