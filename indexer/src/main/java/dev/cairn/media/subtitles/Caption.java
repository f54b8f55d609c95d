package dev.cairn.media.subtitles;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One cue as it is shown, without its markup. No line is empty. */
public record Caption(double start, double end, List<Line> lines) {
    /** A line of the screen, or as much of it as one voice says. */
    public record Line(@Nullable String speaker, String text) {}

    Caption with(List<Line> others) {
        return new Caption(start, end, others);
    }
}
