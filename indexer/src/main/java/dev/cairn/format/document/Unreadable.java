package dev.cairn.format.document;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The messages that say why a document, or a part of one, cannot be read. */
public final class Unreadable {
    private static final String LFS_POINTER = "version https://git-lfs";
    private static final int TEXT_BYTES = 2_000;
    private static final List<Map.Entry<Pattern, String>> STARTS = List.of(
            Map.entry(Pattern.compile("\\z"), "it is empty"),
            Map.entry(Pattern.compile("%PDF-"), "it is a PDF"),
            Map.entry(Pattern.compile("PK"), "it is a zip archive"),
            Map.entry(Pattern.compile("\\x89PNG|\\xFF\\xD8\\xFF|GIF8"), "it is a picture"),
            Map.entry(Pattern.compile("\\s*<"), "it is HTML or XML"));

    private Unreadable() {}

    public static CairnException because(String causeAndRemedy) {
        return ErrorCode.UNREADABLE_FILE.failure(causeAndRemedy);
    }

    public static CairnException damaged(String format, Throwable failure) {
        return ErrorCode.UNREADABLE_FILE.failure(
                failure,
                "The %s file is damaged (%s). Export or download it again.",
                format,
                Texts.abbreviate(CairnException.describe(failure), 160));
    }

    public static CairnException encrypted(String format) {
        return because("The %s file is encrypted with a password. Save a copy without one.".formatted(format));
    }

    public static CairnException truncated(String format) {
        return because("The %s file is truncated: its end is missing. Copy or download it again.".formatted(format));
    }

    public static String invalid(String format, int line) {
        return "It is not valid %s at line %d, so the rest was read as plain lines.".formatted(format, line);
    }

    public static String tooDeep(int maxNesting) {
        return "It nests more than %,d levels deep (`limits.maxNesting`), so the rest was read as plain lines."
                .formatted(maxNesting);
    }

    public static CairnException unpacksTooFar(long limit) {
        return ErrorCode.LIMIT_EXCEEDED.failure(
                "Its compressed content unpacks to over %,d bytes, as a zip bomb's does. If you trust the file, raise `documents.maxUnpackedBytes`.",
                limit);
    }

    public static CairnException mislabelled(String format, byte[] bytes) {
        String start = start(bytes, 64);
        if (start.startsWith(LFS_POINTER)) {
            return because("It is a Git LFS pointer, not %s file. Run `git lfs pull`.".formatted(withArticle(format)));
        }
        String found = STARTS.stream()
                .filter(known -> known.getKey().matcher(start).lookingAt())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(isPlainText(bytes) ? "it is plain text" : "its content is of another kind");
        return mislabelled(format, found);
    }

    /** @param found as in "it is a PDF" */
    public static CairnException mislabelled(String format, String found) {
        return because("It is not %s file, despite its name: %s. Give it the right extension, or export it again."
                .formatted(withArticle(format), found));
    }

    /** Whether a file that should be binary is text of its own. */
    public static boolean isPlainText(byte[] bytes) {
        String start = textAtStart(bytes);
        return !start.isEmpty()
                && !start.startsWith(LFS_POINTER)
                && !start.startsWith("%PDF-")
                && start.chars().noneMatch(character -> character < '\t');
    }

    public static String textAtStart(byte[] bytes) {
        return Texts.decode(Arrays.copyOf(bytes, Math.min(bytes.length, TEXT_BYTES)));
    }

    /** Most names of formats are spelt out. */
    private static String withArticle(String format) {
        return (format.matches("[AEHMORSX].*") ? "an " : "a ") + format;
    }

    /** The first bytes, one char each. */
    public static String start(byte[] bytes, int length) {
        return new String(bytes, 0, Math.min(length, bytes.length), StandardCharsets.ISO_8859_1);
    }
}
