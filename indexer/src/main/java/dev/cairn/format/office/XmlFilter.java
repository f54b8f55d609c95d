package dev.cairn.format.office;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.util.XMLHelper;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/**
 * Stands between one XML part and the library that reads it. It bounds the nesting, and a subclass supplies or removes
 * what the library would get wrong. No DOCTYPE is accepted.
 */
class XmlFilter extends XMLFilterImpl {
    /** What becomes of an element. */
    enum Action {
        /** The library gets it. */
        PASS,
        /** The library gets only its content. */
        UNWRAP,
        /** The library gets nothing of it, and nor does the subclass. */
        DROP
    }

    /** An open element. */
    private record Element(String name, Action action) {}

    final Job job;
    private final Deque<Element> open = new ArrayDeque<>();
    private int dropped;

    XmlFilter(Job job) {
        this.job = job;
        try {
            setParent(XMLHelper.newXMLReader());
        } catch (SAXException | ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    Action start(String uri, String name, Attributes attributes) throws SAXException {
        return Action.PASS;
    }

    /** Called before the library is told. */
    void ending(String uri, String name) throws SAXException {}

    /** Called after the library was told. */
    void ended(String uri, String name) throws SAXException {}

    /** Whether the library gets this text. */
    boolean text(char[] characters, int start, int length) {
        return true;
    }

    /** The name of the element around the one that starts or ends. */
    final String parent() {
        return open.isEmpty() ? "" : open.element().name();
    }

    /** An attribute in any namespace, or "". */
    static String value(Attributes attributes, String name) {
        for (int index = 0; index < attributes.getLength(); index++) {
            if (attributes.getLocalName(index).equals(name)) {
                return attributes.getValue(index);
            }
        }
        return "";
    }

    static int number(Attributes attributes, String name, int otherwise) {
        return Objects.requireNonNullElse(Ints.tryParse(value(attributes, name)), otherwise);
    }

    /** A failure ends the whole reading: Tika would go on in silence. */
    @Override
    public void parse(InputSource input) throws IOException {
        try {
            super.parse(input);
        } catch (SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    final void read(InputStream xml, ContentHandler handler) throws IOException {
        try (xml) {
            setContentHandler(handler);
            parse(new InputSource(xml));
        }
    }

    @Override
    public final void startElement(String uri, String name, String qualified, Attributes attributes)
            throws SAXException {
        job.cancellation.check();
        job.checkDepth(open.size() + dropped);
        Action action = dropped > 0 ? Action.DROP : start(uri, name, attributes);
        if (action == Action.DROP) {
            dropped++;
            return;
        }
        open.push(new Element(name, action));
        if (action == Action.PASS) {
            super.startElement(uri, name, qualified, attributes);
        }
    }

    @Override
    public final void endElement(String uri, String name, String qualified) throws SAXException {
        if (dropped > 0) {
            dropped--;
            return;
        }
        Action action = open.pop().action();
        ending(uri, name);
        if (action == Action.PASS) {
            super.endElement(uri, name, qualified);
        }
        ended(uri, name);
    }

    @Override
    public final void characters(char[] characters, int start, int length) throws SAXException {
        if (dropped == 0 && text(characters, start, length)) {
            super.characters(characters, start, length);
        }
    }
}
