package dev.cairn.format.pdf;

import com.google.common.base.Suppliers;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.image.PictureText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;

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
    /** Artwork without text is no problem. */
    private boolean hasPictures;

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
        if (text.isBlank() && (truncated || !unread.isEmpty() || !hasPictures)) {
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
        placeFontCache(data);
        try (PDDocument document = Loader.loadPDF(bytes);
                ScannedPages scans = new ScannedPages(document, data, settings, problems, cancellation)) {
            return readPages(document, scans);
        } catch (InvalidPasswordException e) {
            throw Unreadable.encrypted("PDF");
        } catch (IOException | RuntimeException | StackOverflowError e) {
            cancellation.check();
            throw truncated ? Unreadable.truncated("PDF") : Unreadable.damaged("PDF", e);
        }
    }

    /** PDFBox falls back on the home folder unless the one that it is given exists. */
    static void placeFontCache(DataDirectory data) {
        try {
            System.setProperty(
                    FONT_CACHE,
                    Files.createDirectories(data.cache().resolve("pdfbox")).toString());
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e, "Cannot write to %s (%s). Make it writable.", data.cache(), CairnException.describe(e));
        }
    }

    /** The typed text comes first, since it tells the language of the scans. All of it tells how words are spelt. */
    private String readPages(PDDocument document, ScannedPages scans) {
        PdfPageText stripper = new PdfPageText(document, cancellation);
        PdfExtras extras = new PdfExtras();
        List<Page> pages = new ArrayList<>();
        long chars = 0;
        for (PDPage source : document.getPages()) {
            if (chars > settings.maxTextChars()) {
                break;
            }
            Table before = pages.isEmpty() ? null : pages.get(pages.size() - 1).lastTable();
            Page page = new Page(source, pages.size() + 1);
            pages.add(page);
            attempt(page, () -> readTyped(page, stripper, before, extras));
            chars += page.chars();
        }
        extras.list(document.getDocumentCatalog(), problems);
        Supplier<Optional<NaturalLanguage>> usual = Suppliers.memoize(() -> NaturalLanguage.of(pages.stream()
                .filter(page -> page.kind == Page.Kind.TYPED)
                .flatMap(page -> page.blocks.stream())
                .map(Block::text)
                .collect(Collectors.joining("\n"))));
        try (PictureText ocr = new PictureText(data, settings, problems, cancellation)) {
            PdfFigures figures = new PdfFigures(ocr, settings, problems, cancellation);
            for (Page page : pages) {
                if (page.kind == Page.Kind.TYPED) {
                    page.annotations = Stream.concat(figures.read(page).stream(), page.annotations.stream())
                            .toList();
                } else {
                    attempt(page, () -> readPicture(page, scans, usual));
                }
            }
        }
        return write(document, pages);
    }

    private void readTyped(Page page, PdfPageText stripper, @Nullable Table before, PdfExtras extras)
            throws IOException {
        page.blocks = stripper.read(page.source, before);
        page.kind = stripper.kind();
        hasPictures |= page.kind != Page.Kind.TYPED;
        if (before != null) {
            page.continueTable(before);
        }
        page.annotations = PdfAnnotations.read(page.source, Suppliers.memoize(stripper::phrases), extras::attached);
        page.figures = stripper.figures(page.source.getCropBox());
    }

    private static void readPicture(Page page, ScannedPages scans, Supplier<Optional<NaturalLanguage>> usual)
            throws IOException {
        boolean garbled = page.kind == Page.Kind.GARBLED;
        try {
            List<Block> blocks = page.kind == Page.Kind.DRAWN
                    ? scans.readDrawing(page.number)
                    : scans.read(page.number, usual.get().orElse(null));
            if (!blocks.isEmpty()) {
                page.blocks = blocks;
            } else if (garbled) {
                throw Unreadable.because("OCR found no text. Export it again with its fonts.");
            }
        } catch (CairnException e) {
            throw garbled ? Unreadable.because("Its fonts do not name their letters. " + e.getMessage()) : e;
        }
    }

    private String write(PDDocument document, List<Page> pages) {
        MarkedText text = new MarkedText(settings.maxTextChars());
        PdfBookmarks bookmarks = new PdfBookmarks(document);
        PdfLines lines = new PdfLines(pages.stream().map(page -> page.blocks).toList());
        int written = 0;
        for (; written < pages.size() && !text.isFull(); written++) {
            Page page = pages.get(written);
            List<Block> blocks = lines.tidy(page.blocks);
            if (written > 0) {
                text.pageBreak();
                BrokenSentence.separate(blocks);
            }
            bookmarks.write(page.source, blocks, text);
            page.annotations.forEach(text::line);
        }
        if (written < document.getNumberOfPages()) {
            problems.accept(text.whyFull());
        }
        return text.toString();
    }

    private interface Step {
        void run() throws IOException;
    }

    private void attempt(Page page, Step step) {
        try {
            step.run();
        } catch (IOException | RuntimeException | StackOverflowError e) {
            cancellation.check();
            String cause = (e instanceof CairnException ? e : Unreadable.damaged("PDF", e)).getMessage();
            unreadPages
                    .computeIfAbsent(String.valueOf(cause), unused -> new ArrayList<>())
                    .add(page.number);
        }
    }

    private static String describe(List<Integer> pages, String cause) {
        return (pages.size() == 1 ? "Page %s was not read. %s" : "Pages %s were not read. %s")
                .formatted(Texts.listing(pages, PAGES_NAMED), cause);
    }
}
