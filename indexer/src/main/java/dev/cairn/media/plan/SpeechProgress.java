package dev.cairn.media.plan;

/**
 * What the speech stage carries from batch to batch.
 *
 * @param language that is being spoken; "" if it is to be detected
 * @param programme which of the file's sound tracks, or groups of them, is being heard
 */
public record SpeechProgress(String language, int programme, State state) {
    /** Their names are stored. */
    public enum State {
        SEARCHING,
        /** Like searching, but the plain mix of the default track is known to hold no speech. */
        RECHECKING,
        /** This programme has speech, so no other is tried. */
        FOUND
    }

    public static final SpeechProgress RECHECK = new SpeechProgress("", 0, State.RECHECKING);

    /** A checkpoint may carry the language alone. */
    public static SpeechProgress of(ResumePoint point) {
        String[] parts = point.carry().split("\\|", 3);
        return parts.length == 3
                ? new SpeechProgress(parts[2], Integer.parseInt(parts[1]), State.valueOf(parts[0]))
                : new SpeechProgress(point.carry(), 0, point.seconds() > 0 ? State.FOUND : State.SEARCHING);
    }

    public ResumePoint at(double seconds) {
        return new ResumePoint(seconds, state + "|" + programme + "|" + language);
    }
}
