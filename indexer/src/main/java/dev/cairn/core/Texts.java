package dev.cairn.core;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jgit.util.RawParseUtils;

/** Turns bytes into text, and shortens text. */
public final class Texts {
    private static final Pattern SPACES = Pattern.compile("\\s{2,}|[\\t-\\r]");

    private static final Charset LEGACY = Charset.forName("windows-1252");

    /** Western text has few accented letters in a row, and none of the pairs that the bytes of UTF-8 make. */
    private static final Pattern GARBLED = Pattern.compile("[^\\x00-\\x7F]{4}|[ÂÃ][\\u0080-\\u00BF]|â€|\\uFFFD");

    private Texts() {}

    /**
     * Decodes by the byte-order mark, or as UTF-8 if it is valid, or else as Windows-1252, and makes every line end
     * "\n". Statistical detectors read more encodings, but each of them misreads some valid UTF-8.
     */
    public static String decode(byte[] bytes) {
        return decode(bytes, LEGACY);
    }

    /** The same for a file that names its encoding, which then stands in for Windows-1252. */
    public static String decode(byte[] bytes, Charset declared) {
        // Browsers read Latin-1 and ASCII as Windows-1252 too.
        Charset legacy = declared.name().matches("UTF-.*|ISO-8859-1|US-ASCII") ? LEGACY : declared;
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            String text = in.hasBOM()
                    ? new String(in.readAllBytes(), in.getBOMCharsetName())
                    : RawParseUtils.decode(legacy, bytes);
            return text.replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A text that the build put on the class path, beside {@code owner} unless its name starts with a slash. */
    public static String resource(Class<?> owner, String name) {
        URL resource = Objects.requireNonNull(owner.getResource(name), name);
        return decode(Uncheck.get(() -> IOUtils.toByteArray(resource)));
    }

    /** The words of a table in the source, which white space separates. */
    public static List<String> words(String table) {
        return List.of(table.strip().split("\\s+"));
    }

    public static Set<String> wordSet(String table) {
        return Set.copyOf(words(table));
    }

    /** Whether decoding these bytes as Windows-1252 gave a text that nobody would have written. */
    public static boolean isGarbled(byte[] bytes, String text) {
        // UTF-16 and UTF-32 take two bytes or more for each character.
        return 2L * text.length() > bytes.length
                && !Utf8.isWellFormed(bytes)
                && GARBLED.matcher(text).find()
                && text.equals(decode(bytes));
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
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // Most texts are one line already, and the pattern costs far more than this look.
            if (c < ' ' || (c == ' ' && text.startsWith(" ", i + 1))) {
                return SPACES.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    /** As in "a, b, c and 5 more". */
    public static String listing(Collection<?> items) {
        return listing(items, 3);
    }

    public static String listing(Collection<?> items, int most) {
        String first = items.stream().limit(most).map(String::valueOf).collect(Collectors.joining(", "));
        return items.size() > most ? "%s and %d more".formatted(first, items.size() - most) : first;
    }
}
