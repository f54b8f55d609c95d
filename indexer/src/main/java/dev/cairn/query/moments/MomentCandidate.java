package dev.cairn.query.moments;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A possible answer.
 *
 * @param matches the one that it is built around, then those that add to it; none if only the file's name matched
 * @param sure whether an agent may act on it
 * @param look null unless it was found by its picture
 */
record MomentCandidate(
        MediaFile file,
        double start,
        double end,
        double score,
        boolean sure,
        List<Match> matches,
        Takes.@Nullable Look look) {
    /** Whether the two are much the same stretch of one file. */
    boolean repeats(MomentCandidate other) {
        double shared = Math.min(end, other.end) - Math.max(start, other.start);
        return file.equals(other.file) && shared >= 0.5 * Math.min(end - start, other.end - other.start);
    }
}
