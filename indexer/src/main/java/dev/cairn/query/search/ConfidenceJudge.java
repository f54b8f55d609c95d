package dev.cairn.query.search;

import dev.cairn.projection.words.WordScores;
import java.util.Map;
import dev.cairn.api.Confidence;
import dev.cairn.projection.words.Terms;
import java.util.List;

/**
 * Says whether the folder answers the query, from absolute evidence: a rank only says that others were worse. The
 * weights are those of a logistic model, fitted on answered against unanswerable queries.
 */
final class ConfidenceJudge {
    private static final double COSINE = 8.7;
    private static final double COVERAGE = 7.75;
    private static final double UNKNOWN_WORDS = -3.2;
    /** A long query has more filler words, which lower its coverage; this makes up for them. */
    private static final double LOG_KEYWORDS = 2;

    private static final double THRESHOLD = 9.2;
    /** Without vectors, a passage is taken to be as near as one with its coverage usually is. */
    private static final double LEAST_COSINE = 0.25;

    private static final double COSINE_PER_COVERAGE = 0.3;

    private ConfidenceJudge() {}

    /** The candidates are best first. */
    static Confidence of(SearchQuery query, List<Candidate> candidates) {
        if (candidates.isEmpty()) {
            return Confidence.NONE;
        }
        Candidate best = candidates.get(0);
        if (best.get(Signal.DEFINES_QUERY) >= 0.5
                || best.get(Signal.FILE_SPELT_OUT) > 0
                || best.get(Signal.VERBATIM) > 0) {
            return Confidence.HIGH;
        }
        double coverage = candidates.stream()
                .mapToDouble(candidate -> candidate.get(Signal.COVERAGE))
                .max()
                .orElse(0);
        if (query.isName && query.parts.size() > 1) {
            return holdsName(query, candidates) ? Confidence.HIGH : Confidence.LOW;
        }
        if (coverage > 0.99
                && (query.keywords.size() <= 2
                        || candidates.stream().anyMatch(candidate -> candidate.get(Signal.PROXIMITY) > 0.99))) {
            return Confidence.HIGH;
        }
        double nearest =
                candidates.stream().mapToDouble(Candidate::cosine).max().orElse(0);
        double cosine = nearest > 0 ? nearest : LEAST_COSINE + COSINE_PER_COVERAGE * coverage;
        double unknown = candidates.stream()
                .mapToDouble(candidate -> candidate.source().terms.unknownShare)
                .min()
                .orElse(1);
        double evidence = COSINE * cosine
                + COVERAGE * coverage
                + UNKNOWN_WORDS * unknown
                + LOG_KEYWORDS * Math.log(Math.max(3, query.keywords.size()));
        return evidence > THRESHOLD ? Confidence.HIGH : Confidence.LOW;
    }

    static Map<String, Object> doubts(SearchQuery query, List<Candidate> candidates, long millis) {
        if (candidates.isEmpty()) return Map.of();
        Candidates source = candidates.get(0).source();
        Map<String, Object> m = new java.util.HashMap<>();
        m.put("millis", millis); m.put("old", of(query, candidates) == Confidence.HIGH); m.put("name", query.isName);
        m.put("cos", source.subject.nearestCosine()); m.put("unknown", source.subject.terms.unknownShare); m.put("keywords", query.keywords.size());
        m.put("best", source.subject.files.values().stream().mapToDouble(WordScores.FileMatch::bestChunk).max().orElse(0));
        m.put("cosines", candidates.stream().collect(java.util.stream.Collectors.toMap(c -> c.path() + c.passage().startLine(), c -> c.cosine(), Math::max)));
        if (source.report != null) { m.put("rcos", source.report.whole.nearestCosine()); m.put("runknown", source.report.words.unknownShare());
         m.put("rcov", source.report.whole.files.values().stream().mapToDouble(WordScores.FileMatch::bestCoverage).max().orElse(0)); m.put("rwords", source.report.words.concepts().size()); }
        return m;
    }

    /** A name's parts, scattered over a passage, are not that name. A fragment of a longer one is. */
    private static boolean holdsName(SearchQuery query, List<Candidate> candidates) {
        String joined = String.join("", query.parts);
        return candidates.stream()
                .limit(10)
                .map(candidate -> String.join("", Terms.parts(candidate.path() + " " + candidate.body())))
                .anyMatch(text -> text.contains(joined));
    }
}
