package dev.cairn.query.search;

import java.util.Arrays;

/** How much each signal counts for one query. {@code bench/fit_ranking.py} writes the tables. */
final class Weights {
    private static final WeightTable<Signal> FOR_WORD_MODELS = WeightTable.load("weights.tsv", Signal.class);
    private static final WeightTable<Signal> FOR_CODE_MODELS = WeightTable.load("weights-granite.tsv", Signal.class);

    /** A question's weights lie between the first two columns, by its length. */
    private static final int KEYWORDS = 0;

    private static final int SENTENCE = 1;
    private static final int REPORT = 2;

    private final double[] values;

    Weights(SearchQuery query, boolean readsCode) {
        WeightTable<Signal> table = readsCode ? FOR_CODE_MODELS : FOR_WORD_MODELS;
        double length = query.length();
        values = Arrays.stream(Signal.values())
                .mapToDouble(signal -> query.report != null
                        ? table.get(signal, REPORT)
                        : (1 - length) * table.get(signal, KEYWORDS) + length * table.get(signal, SENTENCE))
                .toArray();
    }

    double of(Signal signal) {
        return values[signal.ordinal()];
    }
}
