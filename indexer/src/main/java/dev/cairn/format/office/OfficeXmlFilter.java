package dev.cairn.format.office;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** What Word's and PowerPoint's text have in common: alternative content, and equations, which are written on one line. */
class OfficeXmlFilter extends XmlFilter {
    static final String WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

    private static final String FUNCTION_APPLICATION = "\u2061";
    private static final String MATH = "http://schemas.openxmlformats.org/officeDocument/2006/math";
    private static final Map<String, String> BEFORE =
            Map.of("sup", "^(", "sub", "_(", "num", "(", "den", "/(", "rad", "√(", "lim", "_(", "nary", " ");
    private static final Map<String, String> AFTER =
            Map.of("sup", ")", "sub", ")", "num", ")", "den", ")", "rad", ")", "lim", ")", "fName", " ", "mr", "; ");
    private static final Pattern PLAIN_GROUP =
            Pattern.compile("(?<=[\\^_/])\\(([\\p{L}\\d.]+)\\)|\\(([\\p{L}\\d.]+)\\)(?=/)|[\\^_]\\(\\)");

    private final StringBuilder equation = new StringBuilder();

    /** For each open pair of brackets, its two signs. */
    private final Deque<String[]> brackets = new ArrayDeque<>();

    private int inEquation;

    OfficeXmlFilter(Job job) {
        super(job);
    }

    @Override
    Action start(String uri, String name, Attributes attributes) throws SAXException {
        if (name.equals("Fallback")) {
            return Action.DROP;
        }
        if (!uri.equals(MATH)) {
            return inEquation > 0 ? Action.UNWRAP : Action.PASS;
        }
        inEquation++;
        equation.append(BEFORE.getOrDefault(name, ""));
        switch (name) {
            case "d" -> brackets.push(new String[] {"(", ")"});
            case "begChr", "endChr" -> {
                if (!brackets.isEmpty()) {
                    brackets.element()[name.equals("begChr") ? 0 : 1] = value(attributes, "val");
                }
            }
            case "chr" -> equation.append(value(attributes, "val"));
            case "e" -> {
                if (parent().equals("d")) {
                    equation.append(brackets.element()[0]);
                    brackets.element()[0] = ", ";
                } else if (Set.of("nary", "mr", "eqArr").contains(parent())) {
                    equation.append(' ');
                }
            }
            default -> {}
        }
        return Action.UNWRAP;
    }

    @Override
    void ended(String uri, String name) throws SAXException {
        if (!uri.equals(MATH)) {
            return;
        }
        equation.append(name.equals("d") ? brackets.pop()[1] : AFTER.getOrDefault(name, ""));
        if (--inEquation == 0) {
            run(PLAIN_GROUP
                    .matcher(equation)
                    .replaceAll("$1$2")
                    .replace(FUNCTION_APPLICATION, "")
                    .strip());
            equation.setLength(0);
        }
    }

    @Override
    boolean text(char[] characters, int start, int length) {
        if (inEquation > 0 && parent().equals("t")) {
            job.count(length);
            equation.append(characters, start, length);
        }
        return inEquation == 0;
    }

    final boolean isInEquation() {
        return inEquation > 0;
    }

    /** Adds words to the paragraph. */
    final void run(String words) throws SAXException {
        emit("r");
        words(words);
        emitEnd("r");
    }

    /** Adds words to the open run. */
    final void words(String words) throws SAXException {
        emit("t");
        getContentHandler().characters(words.toCharArray(), 0, words.length());
        emitEnd("t");
    }

    /** Starts an element of Word's. Tika goes by the local name, so these serve in a slide too. */
    final void emit(String name, String... value) throws SAXException {
        AttributesImpl attributes = new AttributesImpl();
        for (String one : value) {
            attributes.addAttribute(WORD, "val", "w:val", "CDATA", one);
        }
        getContentHandler().startElement(WORD, name, "w:" + name, attributes);
    }

    final void emitEnd(String name) throws SAXException {
        getContentHandler().endElement(WORD, name, "w:" + name);
    }
}
