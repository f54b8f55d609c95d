package dev.cairn.format.pdf;

import dev.cairn.format.document.MarkedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the headings of a PDF: the lines that its bookmarks name. */
final class PdfBookmarks {
    private record Bookmark(int level, String title) {}

    private static final Logger LOG = LoggerFactory.getLogger(PdfBookmarks.class);
    private static final int DEEPEST_LEVEL = 6;
    private static final int MOST_PER_PAGE = 100;
    private static final Pattern NUMBERING =
            Pattern.compile("^(?:(?i:chapter|appendix|part|section) +\\w{1,4}\\b|[A-Z](?=\\.\\d))?[\\d. ]*+");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]++");

    private final Map<COSDictionary, List<Bookmark>> byPage = new HashMap<>();

    PdfBookmarks(PDDocument document) {
        try {
            PDOutlineNode outline = document.getDocumentCatalog().getDocumentOutline();
            if (outline != null) {
                collect(document, outline, 1, new HashSet<>());
            }
        } catch (IOException | RuntimeException e) {
            LOG.debug("A PDF's bookmarks are damaged, so its pages are read without headings", e);
        }
    }

    private void collect(PDDocument document, PDOutlineNode parent, int level, Set<COSDictionary> seen)
            throws IOException {
        for (PDOutlineItem item = parent.getFirstChild();
                item != null && seen.add(item.getCOSObject());
                item = item.getNextSibling()) {
            PDPage page = item.findDestinationPage(document);
            String title = MarkedText.clean(Objects.requireNonNullElse(item.getTitle(), ""));
            if (page != null && !title.isEmpty()) {
                byPage.computeIfAbsent(page.getCOSObject(), unused -> new ArrayList<>())
                        .add(new Bookmark(level, title));
            }
            if (level < DEEPEST_LEVEL) {
                collect(document, item, level + 1, seen);
            }
        }
    }

    /** Writes a page's lines. A bookmark that no line spells is written as a line of its own, so that paths stay right. */
    void write(PDPage page, List<Block> lines, MarkedText text) {
        List<Bookmark> bookmarks = byPage.getOrDefault(page.getCOSObject(), List.of());
        List<String> normalisedLines = bookmarks.isEmpty()
                ? List.of()
                : lines.stream().map(Block::text).map(PdfBookmarks::normalised).toList();
        int written = 0;
        for (Bookmark bookmark : bookmarks.subList(0, Math.min(MOST_PER_PAGE, bookmarks.size()))) {
            String title = normalised(bookmark.title());
            int exact = IntStream.range(written, lines.size())
                    .filter(at -> lines.get(at) instanceof Block.Line
                            && normalisedLines.get(at).equals(title))
                    .findFirst()
                    .orElse(-1);
            int found = exact >= 0 ? exact : firstLineOf(title, normalisedLines, written);
            if (found >= 0) {
                lines.subList(written, found).forEach(block -> write(block, text));
                written = exact >= 0 ? found + 1 : found;
            }
            if (exact >= 0) {
                text.heading(bookmark.level(), lines.get(found).text());
            } else if (!lines.isEmpty()) {
                text.heading(bookmark.level(), bookmark.title());
            }
        }
        lines.subList(written, lines.size()).forEach(block -> write(block, text));
    }

    private static void write(Block block, MarkedText text) {
        if (block instanceof Table table) {
            text.table(table.rows());
        } else {
            text.line(block.text());
        }
    }

    /** For a title that is wrapped, or that more text follows on its line. */
    private static int firstLineOf(String title, List<String> normalisedLines, int from) {
        return IntStream.range(from, normalisedLines.size())
                .filter(at -> normalisedLines.get(at).startsWith(title)
                        || (normalisedLines.get(at).length() >= 12 && title.startsWith(normalisedLines.get(at))))
                .findFirst()
                .orElse(-1);
    }

    private static String normalised(String title) {
        return NOT_A_LETTER
                .matcher(NUMBERING.matcher(title).replaceFirst(""))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
