package dev.cairn.query.search;

/** Some signals' values, and their weighted sum. */
final class Evidence {
    private static final int SIGNALS = Signal.values().length;

    private final double[] values;
    private double score;

    Evidence() {
        values = new double[SIGNALS];
    }

    Evidence(Evidence start) {
        values = start.values.clone();
        score = start.score;
    }

    void set(Signal signal, double value) {
        score += signal.weight * (value - get(signal));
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
