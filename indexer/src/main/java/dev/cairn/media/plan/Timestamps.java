package dev.cairn.media.plan;

/** Times as replies give them. */
public final class Timestamps {
    private Timestamps() {}

    /** To the hundredth, which is finer than any analyser. */
    public static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
