package dev.cairn.format.office;

import dev.cairn.core.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/** Keeps what Tika loses of an OpenDocument: slides, sheets, the places of cells, notes, and the numbers of lists. */
final class OpenDocumentFilter extends XmlFilter {
    private static final Set<String> UNSEEN = Texts.wordSet("""
            tracked-changes deletion note-citation page-thumbnail scripts forms handout-master number
            content-validations binary-data outline-style
            """);
    private static final Set<String> MAY_LINK =
            Texts.wordSet("image object object-ole section-source table-source cell-range-source");
    private static final Map<String, String> TAGS = Map.of(
            "page", XhtmlWriter.SLIDE,
            "notes", XhtmlWriter.SPEAKER_NOTES,
            "note", XhtmlWriter.FOOTNOTE,
            "annotation", XhtmlWriter.COMMENT,
            "table", "table",
            "table-row", "tr",
            "table-cell", "td",
            "covered-table-cell", "td",
            "desc", XhtmlWriter.ASIDE,
            "title", XhtmlWriter.ASIDE);

    private final XhtmlWriter writer;
    private final boolean hasHeaders;
    private final OpenDocumentLists lists;
    private final Consumer<String> objects;

    /** For each open element, what ends it. */
    private final Deque<Runnable> endings = new ArrayDeque<>();

    private @Nullable OpenDocumentSheet sheet;
    private boolean isPresentation;

    /** Where the list item that was just opened starts again, 0 if it goes on, and -1 once its text has begun. */
    private int newItem = -1;

    /**
     * @param hasHeaders whether the master pages hold headers and footers, as a text's do, and not only prompts
     * @param objects writes an embedded object, given its folder
     */
    OpenDocumentFilter(
            Job job, XhtmlWriter writer, boolean hasHeaders, OpenDocumentLists lists, Consumer<String> objects) {
        super(job);
        this.writer = writer;
        this.hasHeaders = hasHeaders;
        this.lists = lists;
        this.objects = objects;
    }

    @Override
    Action start(String uri, String name, Attributes attributes) {
        if (UNSEEN.contains(name)
                || value(attributes, "class").equals("page-number")
                || (name.equals("master-styles") && !hasHeaders)) {
            return Action.DROP;
        }
        if (MAY_LINK.contains(name) && value(attributes, "href").matches("(?:\\w+:|/|\\.\\./).*")) {
            job.linksOutside();
        }
        Runnable ending = startSheetPart(name, attributes);
        ending = ending != null ? ending : startStructure(uri, name, attributes);
        endings.push(ending != null ? ending : () -> {});
        return ending != null ? Action.UNWRAP : Action.PASS;
    }

    @Override
    void ended(String uri, String name) {
        endings.pop().run();
    }

    /** Writes the sheet that a failure left open. */
    void finish() {
        if (sheet != null) {
            sheet.sheet.write();
            sheet = null;
        }
    }

    /** Returns what ends the element, or null if it is left to Tika. */
    private @Nullable Runnable startStructure(String uri, String name, Attributes attributes) {
        switch (name) {
            case "presentation" -> isPresentation = true;
            case "list-style" -> lists.startStyle(attributes);
            case "list-level-style-number" -> lists.addLevel(attributes);
            case "list" -> {
                lists.start(attributes);
                newItem = -1;
                return lists::end;
            }
            case "list-item" -> newItem = number(attributes, "start-value", 0);
            case "p", "h" -> {
                writer.label(newItem >= 0 ? lists.label(newItem) : "");
                newItem = -1;
            }
            case "object" -> {
                objects.accept(value(attributes, "href"));
                return () -> {};
            }
            case "frame", "custom-shape" -> {
                return value(attributes, "class").equals("title") ? open("h1") : null;
            }
            case "text-box" -> {
                return open(isPresentation ? "div" : XhtmlWriter.ASIDE);
            }
            case "table-cell", "covered-table-cell" -> {
                writer.start("td", "colspan", value(attributes, "number-columns-repeated"));
                return () -> writer.end("td");
            }
            default -> {}
        }
        // The text's own title is a field.
        String tag = uri.endsWith(":text:1.0") && name.equals("title") ? null : TAGS.get(name);
        return tag == null ? null : open(tag);
    }

    private @Nullable Runnable startSheetPart(String name, Attributes attributes) {
        if (name.equals("table") && parent().equals("spreadsheet")) {
            sheet = new OpenDocumentSheet(new Sheet(value(attributes, "name"), job));
            // Holds back the sheet's pictures and shapes until its cells are written.
            writer.start(XhtmlWriter.ASIDE);
            return () -> {
                finish();
                writer.end(XhtmlWriter.ASIDE);
                writer.element("p", "");
            };
        }
        OpenDocumentSheet current = sheet;
        if (current == null) {
            return null;
        }
        switch (name) {
            case "table-row" -> {
                current.startRow(number(attributes, "number-rows-repeated", 1));
                return current::endRow;
            }
            case "table-cell", "covered-table-cell" -> {
                current.startCell(number(attributes, "number-columns-repeated", 1));
                writer.start("td");
                return () -> current.endCell(writer.takeCell());
            }
            case "annotation" -> {
                writer.start("td");
                return () -> current.comment(writer.takeCell());
            }
            default -> {
                return null;
            }
        }
    }

    private Runnable open(String tag) {
        writer.start(tag);
        return () -> writer.end(tag);
    }
}
