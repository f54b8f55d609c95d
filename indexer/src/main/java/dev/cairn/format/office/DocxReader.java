package dev.cairn.format.office;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Texts;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.BreakIterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.ICell;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFHeaderFooter;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFSDTCell;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFStyles;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTDecimalNumber;

/** Writes one Word document as {@link MarkedText}: headers and footers first, then the body, with a table's row on a line. */
record DocxReader(MarkedText text, Cancellation cancellation) {
    /** Windows never cut a line, so a paragraph is wrapped, at a sentence's end where it has one. */
    private static final int LONGEST_LINE = 400;

    private static final int LONGEST_STYLE_CHAIN = 20;
    private static final int BODY_OUTLINE_LEVEL = 9;
    private static final Pattern HEADING_STYLE = Pattern.compile("(?i)heading ?([1-9])|title");

    void read(byte[] bytes) {
        // DocxArchive has bounded the size. POI's own guards would refuse harmless files that compress well.
        ZipSecureFile.setMinInflateRatio(0);
        ZipSecureFile.setMaxFileCount(DocxArchive.MOST_ENTRIES);
        try (XWPFDocument document = new XWPFDocument(new ByteArrayInputStream(bytes))) {
            Stream.<XWPFHeaderFooter>concat(document.getHeaderList().stream(), document.getFooterList().stream())
                    .map(XWPFHeaderFooter::getText)
                    .distinct()
                    .forEach(this::paragraph);
            for (IBodyElement element : document.getBodyElements()) {
                cancellation.check();
                write(element, document.getStyles());
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            cancellation.check();
            throw String.valueOf(e.getMessage()).contains("DOCTYPE")
                    ? Unreadable.because(
                            "Its XML declares a DOCTYPE, which can name external entities and is never read. Save it again from a word processor.")
                    : Unreadable.damaged("DOCX", e);
        }
    }

    private void write(IBodyElement element, @Nullable XWPFStyles styles) {
        if (element instanceof XWPFTable table) {
            table.getRows().forEach(row -> paragraph("| " + rowText(row) + " |"));
            return;
        }
        String words = textOf(element);
        int level = element instanceof XWPFParagraph paragraph ? headingLevel(paragraph, styles) : 0;
        if (level > 0 && !MarkedText.clean(words).isEmpty() && words.length() <= LONGEST_LINE && !text.isFull()) {
            text.heading(level, words);
        } else {
            paragraph(words);
        }
    }

    private static String textOf(IBodyElement element) {
        if (element instanceof XWPFParagraph paragraph) {
            return paragraph.getText();
        }
        if (element instanceof XWPFTable table) {
            return table.getRows().stream().map(DocxReader::rowText).collect(Collectors.joining("; "));
        }
        return element instanceof XWPFSDT control ? control.getContent().getText() : "";
    }

    private static String rowText(XWPFTableRow row) {
        return row.getTableICells().stream()
                .map(DocxReader::cellText)
                .map(MarkedText::clean)
                .collect(Collectors.joining(" | "));
    }

    private static String cellText(ICell cell) {
        if (cell instanceof XWPFTableCell plain) {
            return plain.getBodyElements().stream().map(DocxReader::textOf).collect(Collectors.joining(" "));
        }
        return cell instanceof XWPFSDTCell control ? control.getContent().getText() : "";
    }

    /** A style's id is translated with Word, but its name is not. 0 for body text. */
    private static int headingLevel(XWPFParagraph paragraph, @Nullable XWPFStyles styles) {
        CTDecimalNumber outline =
                paragraph.getCTP().isSetPPr() ? paragraph.getCTP().getPPr().getOutlineLvl() : null;
        String id = paragraph.getStyleID();
        for (int step = 0; outline == null && id != null && step < LONGEST_STYLE_CHAIN; step++) {
            XWPFStyle style = styles == null ? null : styles.getStyle(id);
            Matcher name = HEADING_STYLE.matcher(style == null || style.getName() == null ? id : style.getName());
            if (name.matches()) {
                return name.group(1) == null ? 1 : Integer.parseInt(name.group(1));
            }
            outline = style != null && style.getCTStyle().isSetPPr()
                    ? style.getCTStyle().getPPr().getOutlineLvl()
                    : null;
            id = style == null ? null : style.getBasisStyleID();
        }
        return outline == null || outline.getVal().intValue() >= BODY_OUTLINE_LEVEL
                ? 0
                : outline.getVal().intValue() + 1;
    }

    private void paragraph(String words) {
        for (String line : words.lines().toList()) {
            for (int start = 0; start < line.length() && !text.isFull(); ) {
                String part = firstLine(line.substring(start, Math.min(line.length(), start + LONGEST_LINE + 1)));
                if (!part.isBlank()) {
                    text.line(part);
                }
                start += part.length();
            }
        }
    }

    private static String firstLine(String words) {
        if (words.length() <= LONGEST_LINE) {
            return words;
        }
        BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
        sentences.setText(words);
        int sentenceEnd = sentences.preceding(LONGEST_LINE);
        int end = sentenceEnd > 0 ? sentenceEnd : words.lastIndexOf(' ') + 1;
        return Texts.head(words, end > 0 ? end : LONGEST_LINE);
    }
}
