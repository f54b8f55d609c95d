package dev.cairn.api;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A SMPTE timecode.
 *
 * @param frames since 00:00:00:00; the count goes on past midnight
 * @param dropFrame whether labels are skipped, at each minute but the tenth, to keep up with the clock
 */
public record Timecode(long frames, FrameRate rate, boolean dropFrame) {
    private static final Pattern LABEL = Pattern.compile("(\\d{1,2})[:;]([0-5]\\d)[:;]([0-5]\\d)([:;.,])(\\d{1,4})");
    private static final int DAY_MINUTES = 24 * 60;

    public Timecode {
        dropFrame &= rate.allowsDropFrame();
    }

    /** Reads 10:00:00:00, or 10:00:00;00 for drop-frame. Empty if the text is no timecode at this rate. */
    public static Optional<Timecode> parse(String label, FrameRate rate) {
        Matcher parts = LABEL.matcher(label.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(5)) >= rate.nominal()) {
            return Optional.empty();
        }
        long minutes = Long.parseLong(parts.group(1)) * 60 + Long.parseLong(parts.group(2));
        return Optional.of(labelled(
                minutes * 60 + Long.parseLong(parts.group(3)),
                Long.parseLong(parts.group(5)),
                rate,
                !parts.group(4).equals(":")));
    }

    private static Timecode labelled(long seconds, long frame, FrameRate rate, boolean dropFrame) {
        Timecode zero = new Timecode(0, rate, dropFrame);
        return zero.plus(zero.framesIn(seconds / 60) + seconds % 60 * rate.nominal() + frame);
    }

    public Timecode plus(long more) {
        return new Timecode(frames + more, rate, dropFrame);
    }

    /** The time that has passed since 00:00:00:00. */
    public double seconds() {
        return rate.seconds(frames);
    }

    /** Starts again at midnight, as a camera's does. */
    public Timecode withinDay() {
        return new Timecode(frames % framesIn(DAY_MINUTES), rate, dropFrame);
    }

    /** The same hours, minutes and seconds, with the frames counted at another rate. */
    public Timecode at(FrameRate other) {
        long label = withSkippedLabels();
        int nominal = rate.nominal();
        return labelled(label / nominal, label % nominal * other.nominal() / nominal, other, dropFrame);
    }

    @Override
    public String toString() {
        long label = withSkippedLabels();
        long seconds = label / rate.nominal();
        return String.format(
                Locale.ROOT,
                "%02d:%02d:%02d%s%02d",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60,
                dropFrame ? ";" : ":",
                label % rate.nominal());
    }

    private int skippedPerMinute() {
        return dropFrame ? rate.nominal() / 15 : 0;
    }

    /** The count that the label with these minutes, and no seconds or frames, stands for. */
    private long framesIn(long minutes) {
        return minutes * 60 * rate.nominal() - skippedPerMinute() * (minutes - minutes / 10);
    }

    private long withSkippedLabels() {
        long tens = frames / framesIn(10);
        long minutes = Math.max(0, frames % framesIn(10) - skippedPerMinute()) / framesIn(1);
        return frames + skippedPerMinute() * (9 * tens + minutes);
    }
}
