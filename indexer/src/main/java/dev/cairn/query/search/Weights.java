package dev.cairn.query.search;

import dev.cairn.core.Texts;
import java.util.Arrays;

/** How much each signal counts for one query. {@code bench/fit_ranking.py} writes the tables. */
final class Weights {
    /** A table's columns. A sentence's weights lie between the first two, by its length. */
    private enum Shape {
        KEYWORDS,
        SENTENCE,
        REPORT
    }

    private static final double[][] FOR_WORD_MODELS = load("weights.tsv");
    private static final double[][] FOR_CODE_MODELS = load("weights-granite.tsv");

    private final double[] values;

    Weights(SearchQuery query, boolean readsCode) {
        double[][] table = readsCode ? FOR_CODE_MODELS : FOR_WORD_MODELS;
        double length = query.length();
        values = Arrays.stream(table)
                .mapToDouble(row -> query.report != null
                        ? row[Shape.REPORT.ordinal()]
                        : (1 - length) * row[Shape.KEYWORDS.ordinal()] + length * row[Shape.SENTENCE.ordinal()])
                .toArray();
    }

    double of(Signal signal) {
        return values[signal.ordinal()];
    }

    private static double[][] load(String name) {
        double[][] table = new double[Signal.values().length][Shape.values().length];
        Texts.resource(Weights.class, name)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(Texts::words)
                .forEach(row -> Arrays.setAll(
                        table[Signal.valueOf(row.get(0)).ordinal()], column -> Double.parseDouble(row.get(column + 1))));
        return table;
    }
}
