package dev.cairn.format.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFileAttachment;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationMarkup;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.jsoup.Jsoup;

/** What lies on top of a page's own text: filled fields, notes, and the addresses of links. */
final class PdfAnnotations {
    private static final int MOST_PER_PAGE = 5_000;

    private PdfAnnotations() {}

    /**
     * @param phrases of the page, which label its fields
     * @param attachments takes the name of each file that is pinned to the page
     */
    static List<String> read(PDPage page, Supplier<List<Piece>> phrases, Consumer<String> attachments)
            throws IOException {
        List<PDAnnotationWidget> widgets = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        Set<String> links = new LinkedHashSet<>();
        List<PDAnnotation> shown = page.getAnnotations(annotation -> !annotation.isHidden() && !annotation.isNoView());
        for (PDAnnotation annotation : shown.subList(0, Math.min(MOST_PER_PAGE, shown.size()))) {
            if (annotation instanceof PDAnnotationWidget widget) {
                widgets.add(widget);
            } else if (annotation instanceof PDAnnotationLink link) {
                if (link.getAction() instanceof PDActionURI action && action.getURI() != null) {
                    links.add(action.getURI());
                }
            } else if (annotation instanceof PDAnnotationMarkup markup) {
                note(markup).lines().forEach(notes::add);
                if (markup instanceof PDAnnotationFileAttachment pinned && pinned.getFile() != null) {
                    attachments.accept(
                            Objects.requireNonNullElse(pinned.getFile().getFile(), "unnamed"));
                }
            }
        }
        List<String> lines = new ArrayList<>(
                widgets.isEmpty() ? List.of() : new FormFields(page.getCropBox(), phrases.get()).read(widgets));
        lines.addAll(notes);
        links.removeIf(address -> isPrinted(address.replaceFirst("^mailto:", ""), phrases.get()));
        // On one line, so that a page with fifty links is not mostly addresses.
        if (!links.isEmpty()) {
            lines.add("Links: " + String.join(" ", links));
        }
        return lines;
    }

    private static boolean isPrinted(String address, List<Piece> phrases) {
        return phrases.stream().anyMatch(phrase -> phrase.text().contains(address));
    }

    private static String note(PDAnnotationMarkup markup) {
        String text = Objects.requireNonNullElse(markup.getContents(), "");
        if (text.isBlank() && markup.getRichContents() != null) {
            text = Jsoup.parse(markup.getRichContents()).text();
        }
        if (text.isBlank() || markup instanceof PDAnnotationFreeText) {
            return text;
        }
        String author = Objects.requireNonNullElse(markup.getTitlePopup(), "");
        return (author.isBlank() ? "Comment: " : "Comment by " + author + ": ") + text;
    }
}
