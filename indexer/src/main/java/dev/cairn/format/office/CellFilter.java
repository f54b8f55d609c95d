package dev.cairn.format.office;

import java.util.Map;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellReference;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Keeps what POI loses of a sheet: cells without an address, dates as text, links, and formulas that have no saved value. */
final class CellFilter extends XmlFilter {
    private static final int MOST_COLUMNS = 16_384;

    private final Sheet sheet;
    private final Map<String, String> links;
    private final StringBuilder formula = new StringBuilder();
    private int row = -1;
    private int column;
    private boolean hasValue;

    CellFilter(Job job, Sheet sheet, Map<String, String> links) {
        super(job);
        this.sheet = sheet;
        this.links = links;
    }

    @Override
    Action start(String uri, String name, Attributes attributes) throws SAXException {
        if (name.equals("row")) {
            row = number(attributes, "r", row + 2) - 1;
            column = -1;
        } else if (name.equals("c") && parent().equals("row")) {
            startCell(uri, attributes);
            return Action.UNWRAP;
        } else if (name.equals("hyperlink") && links.containsKey(value(attributes, "id"))) {
            CellAddress cell = new CellAddress(value(attributes, "ref").replaceFirst(":.*", ""));
            sheet.link(cell.getRow(), cell.getColumn(), links.get(value(attributes, "id")));
        } else if (name.equals("extLst") || name.equals("rPh")) {
            return Action.DROP;
        }
        return Action.PASS;
    }

    private void startCell(String uri, Attributes attributes) throws SAXException {
        String address = value(attributes, "r");
        column = address.isEmpty() ? column + 1 : new CellAddress(address).getColumn();
        if (column < 0 || column >= MOST_COLUMNS) {
            throw new SAXException("a cell lies outside its sheet");
        }
        formula.setLength(0);
        hasValue = value(attributes, "t").equals("str");
        AttributesImpl cell = new AttributesImpl();
        cell.addAttribute("", "r", "r", "CDATA", CellReference.convertNumToColString(column) + (row + 1));
        cell.addAttribute("", "t", "t", "CDATA", value(attributes, "t").replaceFirst("^d$", "str"));
        if (!value(attributes, "s").isEmpty()) {
            cell.addAttribute("", "s", "s", "CDATA", value(attributes, "s"));
        }
        getContentHandler().startElement(uri, "c", "c", cell);
    }

    @Override
    boolean text(char[] characters, int start, int length) {
        if (parent().equals("f")) {
            formula.append(characters, start, length);
            return false;
        }
        hasValue |= parent().equals("v") || parent().equals("t");
        return true;
    }

    @Override
    void ended(String uri, String name) throws SAXException {
        if (name.equals("c") && parent().equals("row")) {
            getContentHandler().endElement(uri, "c", "c");
            if (!hasValue && !formula.isEmpty()) {
                sheet.cell(row, column, "=" + formula);
                job.problem(
                        "Some formulas have no saved value, and are shown as written. Save it from a spreadsheet program.");
            }
        }
    }
}
