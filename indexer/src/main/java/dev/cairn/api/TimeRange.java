package dev.cairn.api;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A stretch of a video or recording, in seconds from its start. */
public record TimeRange(double startS, double endS) {
    /** Like 12:04 or 1:02:03. */
    public static String clock(double seconds) {
        long whole = (long) seconds;
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** As replies cite a stretch of a file. */
    public static String cite(double startS, double endS, @Nullable Boolean missing) {
        return clock(startS) + "–" + clock(Math.ceil(endS)) + (Boolean.TRUE.equals(missing) ? " (file missing)" : "");
    }

    public boolean overlaps(double fromS, double toS) {
        return endS > fromS && startS <= toS;
    }
}
