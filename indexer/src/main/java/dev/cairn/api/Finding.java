package dev.cairn.api;

/**
 * One line of the doctor's report.
 *
 * @param detail for anything but {@link Level#OK}, the cause and the remedy
 */
public record Finding(String check, Level level, String detail) {
    /** Only {@code BROKEN} concerns something in use. */
    public enum Level {
        OK,
        NOTE,
        FIXED,
        BROKEN
    }
}
