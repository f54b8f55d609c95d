package dev.cairn.query.search;

import java.util.List;

/** Some signals' values, and their weighted sum. */
final class Evidence {
    private static final List<Signal> SIGNALS = List.of(Signal.values());

    final Weights weights;
    private final double[] values;
    private double score;

    Evidence(Weights weights) {
        this.weights = weights;
        values = new double[SIGNALS.size()];
    }

    Evidence(Evidence start) {
        weights = start.weights;
        values = start.values.clone();
        score = start.score;
    }

    void set(Signal signal, double value) {
        score += weights.of(signal) * (value - get(signal));
        values[signal.ordinal()] = value;
    }

    void set(Signal signal, boolean holds) {
        set(signal, holds ? 1 : 0);
    }

    double get(Signal signal) {
        return values[signal.ordinal()];
    }

    double score() {
        return score;
    }
}
