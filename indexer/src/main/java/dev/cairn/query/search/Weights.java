package dev.cairn.query.search;

import java.util.Arrays;
import java.util.List;

/** How much each signal counts for one query. {@code bench/fit_ranking.py} writes the tables. */
final class Weights {
    private static final WeightTable<Signal> FOR_WORD_MODELS = WeightTable.load("weights.tsv", Signal.class);
    private static final WeightTable<Signal> FOR_CODE_MODELS = WeightTable.load("weights-granite.tsv", Signal.class);

    /** A question's weights lie between the first two columns, by its length. */
    private static final int KEYWORDS = 0;

    private static final int SENTENCE = 1;
    private static final int REPORT = 2;

    /** To an English model, texts in another language are alike by their spelling, which is still worth something. */
    private static final double MEANING_OF_OTHER_LANGUAGE = 0.6;

    private static final List<Signal> OF_MEANING = List.of(
            Signal.MEANING,
            Signal.FILE_MEANING,
            Signal.FILE_BREADTH,
            Signal.MAIN_SYMBOL_MEANING,
            Signal.REPORT_MEANING,
            Signal.REPORT_FILE_MEANING);

    private final double[] values;

    Weights(SearchQuery query, SearchScope folder) {
        WeightTable<Signal> table = folder.readsCode() ? FOR_CODE_MODELS : FOR_WORD_MODELS;
        double length = query.length();
        values = Arrays.stream(Signal.values())
                .mapToDouble(signal -> query.report != null
                        ? table.get(signal, REPORT)
                        : (1 - length) * table.get(signal, KEYWORDS) + length * table.get(signal, SENTENCE))
                .toArray();
        if (folder.readsOnlyEnglish() && query.isLikelyForeign()) {
            OF_MEANING.forEach(signal -> values[signal.ordinal()] *= MEANING_OF_OTHER_LANGUAGE);
        }
    }

    /** The most that a signal adds for each unit of its bound. */
    double gainOf(Signal signal) {
        return Math.max(0, of(signal));
    }

    double of(Signal signal) {
        return values[signal.ordinal()];
    }
}
