package dev.cairn.format.document;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import java.nio.charset.StandardCharsets;

/** The messages that say why a document, or a part of one, cannot be read. */
public final class Unreadable {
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
        if (start.startsWith("version https://git-lfs")) {
            return because("It is a Git LFS pointer, not a %s file. Run `git lfs pull`.".formatted(format));
        }
        String found = bytes.length == 0
                ? "it is empty"
                : start.startsWith("%PDF-")
                        ? "it is a PDF"
                        : start.startsWith("PK")
                                ? "it is a zip archive"
                                : start.stripLeading().startsWith("<")
                                        ? "it is HTML or XML"
                                        : "its content is of another kind";
        return because("It is not a %s file, despite its name: %s. Give it the right extension, or export it again."
                .formatted(format, found));
    }

    /** The first bytes, one char each. */
    public static String start(byte[] bytes, int length) {
        return new String(bytes, 0, Math.min(length, bytes.length), StandardCharsets.ISO_8859_1);
    }
}
