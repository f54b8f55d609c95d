package dev.cairn.media.plan;

/**
 * Where a stage's next batch starts.
 *
 * @param carry what else the stage must remember, in a form of its own
 */
public record ResumePoint(double seconds, String carry) {
    public static final ResumePoint START = at(0);

    public static ResumePoint at(double seconds) {
        return new ResumePoint(seconds, "");
    }
}
