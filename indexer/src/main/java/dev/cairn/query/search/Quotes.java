package dev.cairn.query.search;

import dev.cairn.projection.words.Terms;
import dev.cairn.query.report.Report;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The runs of words in a report, for finding the passages that it quotes: a message, a comment, pasted source. */
final class Quotes {
    private static final int RUN = 4;
    /** The rarity of quoted words that counts as a half. */
    private static final double HALF = 30;
    /** Stop words, numbers and words of no interest count for something in a run. */
    private static final double LEAST_RARITY = 1;

    /** By the hash of a run's terms. */
    private final Map<Long, Signal> runs = new HashMap<>();

    Quotes(List<Report.Line> lines) {
        for (Report.Line line : lines) {
            Signal signal = switch (line.role()) {
                case TITLE, PROSE -> Signal.QUOTED;
                case ERROR -> Signal.QUOTED_IN_ERROR;
                default -> Signal.QUOTED_IN_CODE;
            };
            List<String> terms = Terms.of(line.text());
            for (int start = 0; start + RUN <= terms.size(); start++) {
                runs.merge(hash(terms, start), signal, (one, other) -> other == Signal.QUOTED_IN_ERROR ? other : one);
            }
        }
    }

    /** @param rarities of the report's terms in the passage's folder */
    void judge(List<String> terms, Map<String, Float> rarities, Evidence evidence) {
        Map<Signal, Set<String>> quoted = new EnumMap<>(Signal.class);
        for (int start = 0; start + RUN <= terms.size(); start++) {
            Signal signal = runs.get(hash(terms, start));
            if (signal != null) {
                quoted.computeIfAbsent(signal, unused -> new HashSet<>()).addAll(terms.subList(start, start + RUN));
            }
        }
        quoted.forEach((signal, words) -> {
            double rarity = words.stream()
                    .mapToDouble(term -> Math.max(LEAST_RARITY, rarities.getOrDefault(term, 0f)))
                    .sum();
            evidence.set(signal, rarity / (rarity + HALF));
        });
    }

    private static long hash(List<String> terms, int start) {
        long hash = 0;
        for (int i = start; i < start + RUN; i++) {
            hash = hash * 0x9E3779B97F4A7C15L + terms.get(i).hashCode();
        }
        return hash;
    }
}
