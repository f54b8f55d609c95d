package dev.cairn.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text, and shortens text. */
public final class Texts {
    private static final Pattern SPACES = Pattern.compile("\\s{2,}|[\\t-\\r]");

    private Texts() {}

    /** Decodes by the byte-order mark, or else as UTF-8, and makes every line end "\n". Bad bytes become U+FFFD. */
    public static String decode(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
            return new String(in.readAllBytes(), charset).replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** At most {@code limit} chars from the start, never half of a surrogate pair. */
    public static String head(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = Math.max(0, limit);
        return text.substring(0, end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end);
    }

    /** Like {@link #head}, with an ellipsis within the limit where something was cut. */
    public static String abbreviate(String text, int limit) {
        return text.length() <= limit ? text : head(text, limit - 1) + "…";
    }

    /** With one space for each run of white space. */
    public static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ");
    }
}
