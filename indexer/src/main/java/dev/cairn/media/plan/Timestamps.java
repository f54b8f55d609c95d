package dev.cairn.media.plan;

import java.util.Locale;

/** Times as people read them. */
public final class Timestamps {
    private Timestamps() {}

    /** Like 12:04 or 1:02:03. */
    public static String clock(double seconds) {
        long whole = (long) seconds;
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** To the hundredth, which is finer than any analyser. */
    public static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
