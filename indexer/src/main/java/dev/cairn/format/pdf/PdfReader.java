package dev.cairn.format.pdf;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Turns one PDF into {@link MarkedText}. A page that cannot be read is listed, and the others are still read. */
final class PdfReader {
    private static final String FONT_CACHE = "pdfbox.fontcache";
    /** Readers accept this much before the header, and after the end marker. */
    private static final int SLACK_BYTES = 2_048;

    private static final int PAGES_NAMED = 8;

    private final DataDirectory data;
    private final DocumentSettings settings;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private final Map<String, List<Integer>> unreadPages = new LinkedHashMap<>();

    PdfReader(DataDirectory data, DocumentSettings settings, Consumer<String> problems, Cancellation cancellation) {
        this.data = data;
        this.settings = settings;
        this.problems = problems;
        this.cancellation = cancellation;
    }

    String read(byte[] bytes) {
        if (!Unreadable.start(bytes, SLACK_BYTES).contains("%PDF-")) {
            throw Unreadable.mislabelled("PDF", bytes);
        }
        PdfStreams.checkUnpackedSize(bytes, settings.maxUnpackedBytes(), cancellation);
        boolean truncated = isTruncated(bytes);
        String text = load(bytes, truncated);
        List<String> unread = unreadPages.entrySet().stream()
                .map(entry -> describe(entry.getValue(), entry.getKey()))
                .toList();
        if (text.isBlank()) {
            throw truncated
                    ? Unreadable.truncated("PDF")
                    : Unreadable.because(
                            unread.isEmpty()
                                    ? "The PDF holds no text that can be read. Export it again with its text."
                                    : String.join(" ", unread));
        }
        if (truncated) {
            problems.accept(Unreadable.truncated("PDF").getMessage());
        }
        unread.forEach(problems);
        return text;
    }

    private static boolean isTruncated(byte[] bytes) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--;
        }
        int start = Math.max(0, end - SLACK_BYTES);
        return !new String(bytes, start, end - start, StandardCharsets.ISO_8859_1).contains("%%EOF");
    }

    private String load(byte[] bytes, boolean truncated) {
        placeFontCache();
        try (PDDocument document = Loader.loadPDF(bytes);
                ScannedPages scans = new ScannedPages(document, data, settings, cancellation)) {
            return readPages(document, scans);
        } catch (InvalidPasswordException e) {
            throw Unreadable.encrypted("PDF");
        } catch (IOException | RuntimeException | StackOverflowError e) {
            cancellation.check();
            throw truncated ? Unreadable.truncated("PDF") : Unreadable.damaged("PDF", e);
        }
    }

    /** PDFBox falls back on the home folder unless the one that it is given exists. */
    private void placeFontCache() {
        try {
            System.setProperty(
                    FONT_CACHE,
                    Files.createDirectories(data.cache().resolve("pdfbox")).toString());
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e, "Cannot write to %s (%s). Make it writable.", data.cache(), CairnException.describe(e));
        }
    }

    private String readPages(PDDocument document, ScannedPages scans) {
        MarkedText text = new MarkedText(settings.maxTextChars());
        PdfBookmarks bookmarks = new PdfBookmarks(document);
        PdfPageText stripper = new PdfPageText(document, cancellation);
        int number = 0;
        for (PDPage page : document.getPages()) {
            if (text.isFull()) {
                problems.accept(text.whyFull());
                break;
            }
            if (number++ > 0) {
                text.pageBreak();
            }
            List<String> lines = PdfLines.tidy(readPage(stripper, scans, page, number));
            if (number > 1) {
                BrokenSentence.separate(lines);
            }
            bookmarks.write(page, lines, text);
        }
        return text.toString();
    }

    private List<String> readPage(PdfPageText stripper, ScannedPages scans, PDPage page, int number) {
        List<String> lines = List.of();
        try {
            lines = stripper.read(page);
            return stripper.wasScan() ? scans.read(page, number) : lines;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            cancellation.check();
            String cause = (e instanceof CairnException ? e : Unreadable.damaged("PDF", e)).getMessage();
            unreadPages
                    .computeIfAbsent(String.valueOf(cause), unused -> new ArrayList<>())
                    .add(number);
            return lines;
        }
    }

    private static String describe(List<Integer> pages, String cause) {
        return (pages.size() == 1 ? "Page %s was not read. %s" : "Pages %s were not read. %s")
                .formatted(Texts.listing(pages, PAGES_NAMED), cause);
    }
}
