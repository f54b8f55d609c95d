package dev.cairn.api;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Frames a second, as a fraction in its lowest terms. */
public record FrameRate(int numerator, int denominator) {
    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,9})/(\\d{1,9})|\\d{1,4}(?:\\.\\d{1,17})?");
    private static final int MOST = 1000;

    /** Wide enough for 23.98, which is how cameras write 24000/1001. */
    private static final double NTSC_TOLERANCE = 0.0002;

    public FrameRate {
        if (numerator < 1 || denominator < 1) {
            throw new IllegalArgumentException("%d/%d is no frame rate".formatted(numerator, denominator));
        }
        int common = BigInteger.valueOf(numerator)
                .gcd(BigInteger.valueOf(denominator))
                .intValue();
        numerator /= common;
        denominator /= common;
    }

    public static FrameRate whole(int perSecond) {
        return new FrameRate(perSecond, 1);
    }

    /** 30 gives 30000/1001. */
    public static FrameRate ntsc(int nominal) {
        return new FrameRate(nominal * 1000, 1001);
    }

    /** The rate that a rounded figure stands for: 29.97 is 30000/1001. */
    public static FrameRate near(double perSecond) {
        FrameRate ntsc = ntsc((int) Math.max(1, Math.round(perSecond * 1.001)));
        return Math.abs(perSecond / ntsc.perSecond() - 1) < NTSC_TOLERANCE
                ? ntsc
                : new FrameRate((int) Math.max(1, Math.round(perSecond * 1000)), 1000);
    }

    /** Reads 25, 29.97 or 30000/1001. */
    public static FrameRate parse(String text) {
        Matcher written = WRITTEN.matcher(text.strip());
        boolean fraction = written.matches() && written.group(1) != null;
        double value = fraction
                ? Double.parseDouble(written.group(1)) / Double.parseDouble(written.group(2))
                : written.matches() ? Double.parseDouble(written.group()) : 0;
        if (!(value >= 1 && value <= MOST)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`%s` is no frame rate from 1 to %d. Give one such as 25, 23.976 or 30000/1001.", text, MOST);
        }
        return fraction && !near(value).standard()
                ? new FrameRate(Integer.parseInt(written.group(1)), Integer.parseInt(written.group(2)))
                : near(value);
    }

    public double perSecond() {
        return (double) numerator / denominator;
    }

    /** How many frames a timecode counts to the second. */
    public int nominal() {
        return (int) Math.max(1, Math.round(perSecond()));
    }

    public boolean ntsc() {
        return equals(ntsc(nominal()));
    }

    /** Whole or NTSC, as all rates of cameras and timelines are. */
    public boolean standard() {
        return denominator == 1 || ntsc();
    }

    public boolean allowsDropFrame() {
        return nominal() % 30 == 0 && ntsc();
    }

    /** To the nearest frame. */
    public long frames(double seconds) {
        return Math.round(seconds * numerator / denominator);
    }

    public double seconds(long frames) {
        return (double) frames * denominator / numerator;
    }

    /** As people say it: 25, 29.97, 23.976. */
    @Override
    public String toString() {
        return BigDecimal.valueOf(perSecond())
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
