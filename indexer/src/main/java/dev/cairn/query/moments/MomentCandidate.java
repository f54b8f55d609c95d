package dev.cairn.query.moments;

import java.util.List;

/**
 * A possible answer.
 *
 * @param matches the one that it is built around, then those that add to it; none if only the file's name matched
 * @param sure whether an agent may act on it
 */
record MomentCandidate(MediaFile file, double start, double end, double score, boolean sure, List<Match> matches) {
    /** Whether the two are much the same stretch of one file. */
    boolean repeats(MomentCandidate other) {
        double shared = Math.min(end, other.end) - Math.max(start, other.start);
        return file.equals(other.file) && shared >= 0.5 * Math.min(end - start, other.end - other.start);
    }
}
