package dev.cairn.format.office;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;

/** Checks a DOCX file's container before POI unpacks all of it into memory. Declared sizes are not trusted. */
final class DocxArchive {
    static final int MOST_ENTRIES = 20_000;

    private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";
    private static final String END_OF_DIRECTORY = "PK\u0005\u0006";
    private static final int LONGEST_TRAILER = 66_000;

    private DocxArchive() {}

    static void check(byte[] bytes, long limit, Cancellation cancellation) {
        String start = Unreadable.start(bytes, 4);
        if (start.equals(COMPOUND_FILE)) {
            String stream =
                    new String("EncryptedPackage".getBytes(StandardCharsets.UTF_16LE), StandardCharsets.ISO_8859_1);
            throw Unreadable.start(bytes, bytes.length).contains(stream)
                    ? Unreadable.encrypted("DOCX")
                    : Unreadable.because(
                            "It is not a DOCX file, despite its name: it is in Office's older format. Save it as DOCX.");
        }
        if (!start.startsWith("PK")) {
            throw Unreadable.mislabelled("DOCX", bytes);
        }
        int trailer = Math.min(bytes.length, LONGEST_TRAILER);
        if (!new String(bytes, bytes.length - trailer, trailer, StandardCharsets.ISO_8859_1)
                .contains(END_OF_DIRECTORY)) {
            throw Unreadable.truncated("DOCX");
        }
        try {
            measure(bytes, limit, cancellation);
        } catch (IOException | IllegalArgumentException e) {
            throw Unreadable.damaged("DOCX", e);
        }
    }

    /** Pictures hardly shrink, so the file's own size is allowed for them on top of the limit. */
    private static void measure(byte[] bytes, long limit, Cancellation cancellation) throws IOException {
        long xml = 0;
        long total = 0;
        int entries = 0;
        boolean word = false;
        byte[] discarded = new byte[1 << 16];
        try (ZipArchiveInputStream zip =
                new ZipArchiveInputStream(new ByteArrayInputStream(bytes), "UTF-8", false, true)) {
            for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                cancellation.check();
                if (entry.getGeneralPurposeBit().usesEncryption()) {
                    throw Unreadable.encrypted("DOCX");
                }
                if (++entries > MOST_ENTRIES) {
                    throw ErrorCode.LIMIT_EXCEEDED.failure(
                            "A DOCX file may have %,d parts. Split the document.", MOST_ENTRIES);
                }
                word |= entry.getName().startsWith("word/");
                boolean media =
                        entry.getName().contains("/media/") || entry.getName().contains("/embeddings/");
                for (int count = zip.read(discarded); count >= 0; count = zip.read(discarded)) {
                    total += count;
                    xml += media ? 0 : count;
                    if (xml > limit || total > 2 * limit + bytes.length) {
                        throw Unreadable.unpacksTooFar(limit);
                    }
                }
            }
        }
        if (!word) {
            throw Unreadable.mislabelled("DOCX", bytes);
        }
    }
}
