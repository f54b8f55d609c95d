package dev.cairn.format.office;

import dev.cairn.core.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.poi.util.StringUtil;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** Keeps what Tika loses of a Word document: spanned columns, styles' headings and numbers, text boxes and form fields. */
final class WordFilter extends OfficeXmlFilter {
    private static final Set<String> UNSEEN =
            Texts.wordSet("del moveFrom pPrChange rPrChange tcPrChange trPrChange tblPrChange tabs chartSpace");
    private static final Set<String> PARAGRAPH_PROPERTIES = Texts.wordSet("pStyle outlineLvl numId ilvl");

    private final WordStyles styles;
    private final XhtmlWriter writer;
    private final Map<String, String> paragraph = new HashMap<>();

    /** For each open paragraph, its tag if it is a heading, or "". */
    private final Deque<String> headings = new ArrayDeque<>();

    private final Deque<Integer> cellSpans = new ArrayDeque<>();
    private final List<String> choices = new ArrayList<>();
    private String root = "";
    private String author = "";
    private int chosen;
    private boolean isUnended;

    WordFilter(Job job, WordStyles styles, XhtmlWriter writer) {
        super(job);
        this.styles = styles;
        this.writer = writer;
    }

    @Override
    Action start(String uri, String name, Attributes attributes) throws SAXException {
        root = root.isEmpty() ? name : root;
        // A drop cap is a paragraph of its own, and so is one whose end a tracked change removed.
        isUnended |= (name.equals("framePr") && value(attributes, "dropCap").matches("drop|margin"))
                || (parent().equals("rPr") && (name.equals("del") || name.equals("moveFrom")) && !isInEquation());
        if (UNSEEN.contains(name)) {
            return Action.DROP;
        }
        if (!uri.equals(WORD) || isInEquation() || root.equals("numbering") || root.equals("styles")) {
            return super.start(uri, name, attributes);
        }
        if (PARAGRAPH_PROPERTIES.contains(name)) {
            paragraph.put(name, value(attributes, "val"));
            return Action.DROP;
        }
        switch (name) {
            case "p" -> {
                headings.push("");
                isUnended = false;
            }
            case "sym" -> symbol(value(attributes, "font").equals("Symbol") ? value(attributes, "char") : "");
            case "tc" -> cellSpans.push(1);
            case "gridSpan" -> {
                cellSpans.poll();
                cellSpans.push(number(attributes, "val", 1));
                return Action.DROP;
            }
            case "gridBefore" -> {
                emptyCells(number(attributes, "val", 0));
                return Action.DROP;
            }
            case "txbxContent" -> writer.start(XhtmlWriter.ASIDE);
            case "comment" -> author = value(attributes, "author");
            case "r" -> nameAuthor();
            case "checkBox", "ddList" -> {
                choices.clear();
                choices.addAll(name.equals("checkBox") ? List.of("☐ ", "☒ ") : List.of());
                chosen = 0;
            }
            case "listEntry" -> choices.add(value(attributes, "val"));
            case "result", "checked", "default" -> chosen = number(attributes, "val", 1);
            case "numPr" -> {
                return Action.UNWRAP;
            }
            default -> {}
        }
        return Action.PASS;
    }

    @Override
    void ending(String uri, String name) throws SAXException {
        if (name.equals("p") && isUnended && root.equals("document") && cellSpans.isEmpty()) {
            writer.joinNext();
        }
        if (!uri.equals(WORD) || !name.equals("pPr") || !parent().equals("p")) {
            return;
        }
        String list = styles.property(paragraph, "numId");
        if (list != null && !isUnended) {
            emit("numPr");
            emit("ilvl", Objects.requireNonNullElse(styles.property(paragraph, "ilvl"), "0"));
            emitEnd("ilvl");
            emit("numId", list);
            emitEnd("numId");
            emitEnd("numPr");
        }
        int level = styles.headingLevel(paragraph);
        if (level > 0 && root.equals("document")) {
            headings.pop();
            headings.push("h" + level);
            writer.start(headings.element());
        }
        paragraph.clear();
    }

    @Override
    void ended(String uri, String name) throws SAXException {
        if (!uri.equals(WORD) || isInEquation()) {
            super.ended(uri, name);
            return;
        }
        switch (name) {
            case "p" -> writer.end(headings.pop());
            case "tc" -> emptyCells(cellSpans.pop() - 1);
            case "txbxContent" -> writer.end(XhtmlWriter.ASIDE);
            case "checkBox", "ddList" -> {
                if (chosen >= 0 && chosen < choices.size()) {
                    run(choices.get(chosen));
                }
            }
            default -> {}
        }
    }

    /** A character of the Symbol font, such as a Greek letter. */
    private void symbol(String code) throws SAXException {
        if (code.matches("\\p{XDigit}{4}")) {
            words(StringUtil.mapMsCodepointString(Character.toString(0xF000 | Integer.parseInt(code, 16))));
        }
    }

    private void nameAuthor() throws SAXException {
        if (!author.isEmpty()) {
            run("(" + author + ") ");
            author = "";
        }
    }

    private void emptyCells(int count) throws SAXException {
        for (int cell = 0; cell < Math.min(count, TableGrid.WIDEST_SPAN); cell++) {
            emit("tc");
            emitEnd("tc");
        }
    }
}
