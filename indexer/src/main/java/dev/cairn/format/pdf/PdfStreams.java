package dev.cairn.format.pdf;

import dev.cairn.api.Cancellation;
import dev.cairn.format.document.Unreadable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Measures a PDF's compressed streams before PDFBox, which has no limit of its own, unpacks them into memory. */
final class PdfStreams {
    private static final byte[] KEYWORD = "stream".getBytes(StandardCharsets.ISO_8859_1);
    private static final int DICTIONARY_BYTES = 1_000;
    /** How many streams of the largest size a whole file may amount to. */
    private static final int STREAMS_PER_FILE = 32;

    private static final Pattern NEVER_UNPACKED_FOR_TEXT =
            Pattern.compile("/Subtype ?/Image\\b|/Type ?/EmbeddedFile\\b");

    private PdfStreams() {}

    static void checkUnpackedSize(byte[] pdf, long limit, Cancellation cancellation) {
        Inflater inflater = new Inflater();
        byte[] discarded = new byte[1 << 16];
        long total = 0;
        try {
            for (int at = nextStream(pdf, 0); at >= 0; at = nextStream(pdf, at)) {
                cancellation.check();
                if (!NEVER_UNPACKED_FOR_TEXT.matcher(dictionaryBefore(pdf, at)).find()) {
                    inflater.reset();
                    inflater.setInput(pdf, at, pdf.length - at);
                    long size = unpackedSize(inflater, discarded, limit);
                    total += size;
                    if (size > limit || total > limit * STREAMS_PER_FILE) {
                        throw Unreadable.unpacksTooFar(limit);
                    }
                }
            }
        } finally {
            inflater.end();
        }
    }

    /** Where the next stream's data starts, or -1. */
    private static int nextStream(byte[] pdf, int from) {
        for (int at = Math.max(1, from); at + KEYWORD.length + 2 < pdf.length; at++) {
            int end = at + KEYWORD.length;
            if (pdf[at] == 's' && pdf[at - 1] != 'd' && Arrays.equals(pdf, at, end, KEYWORD, 0, KEYWORD.length)) {
                return pdf[end] == '\r' && pdf[end + 1] == '\n' ? end + 2 : end + 1;
            }
        }
        return -1;
    }

    private static String dictionaryBefore(byte[] pdf, int stream) {
        int start = Math.max(0, stream - DICTIONARY_BYTES);
        String before = new String(pdf, start, stream - start, StandardCharsets.ISO_8859_1);
        return before.substring(before.lastIndexOf(" obj") + 1);
    }

    private static long unpackedSize(Inflater inflater, byte[] discarded, long limit) {
        try {
            int count;
            do {
                count = inflater.inflate(discarded);
            } while (count > 0 && inflater.getBytesWritten() <= limit);
        } catch (DataFormatException e) {
            // It has another filter or is damaged, and PDFBox will get no further than this.
        }
        return inflater.getBytesWritten();
    }
}
