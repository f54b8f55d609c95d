package dev.cairn.media.store;

import dev.cairn.media.plan.MediaInfo;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One media file.
 *
 * @param fingerprint of a few parts of its content; known once its analysis has begun
 * @param checksum of all of its content; known once its analysis has ended
 * @param missing whether no scan finds it
 * @param excluded whether a rule is the reason; its evidence is then kept for its return, and shown nowhere
 * @param sidecars the stamps of the subtitle files beside it, by their names
 * @param changedAt when it was last written to, as far as is known, in milliseconds
 * @param growing whether it was seen to change before it had settled
 * @param retryAt when a failed batch may be tried again
 * @param revision rises whenever its segments change
 */
public record Asset(
        long id,
        String path,
        Stamp stamp,
        @Nullable String fingerprint,
        @Nullable String checksum,
        boolean missing,
        boolean excluded,
        Map<String, String> sidecars,
        @Nullable MediaInfo info,
        long changedAt,
        boolean growing,
        long retryAt,
        Urgency urgency,
        long waitingSince,
        long revision) {

    /** A file's size, and its modification time in microseconds. */
    public record Stamp(long bytes, long modified) {}

    /** Why a file is waiting, from the least urgent. The numbers are stored. */
    public enum Urgency {
        REANALYSIS,
        BACKLOG,
        FRESH,
        REQUESTED;

        public int rank() {
            return List.of(values()).indexOf(this);
        }
    }

    public double duration() {
        return info == null ? 0 : info.durationS();
    }
}
