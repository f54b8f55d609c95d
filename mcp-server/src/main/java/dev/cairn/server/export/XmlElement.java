package dev.cairn.server.export;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An element of a document that is being built. It has text or children, never both. */
final class XmlElement {
    /** XML cannot hold most of these, even escaped, and an attribute would lose the rest. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]+");

    private final String name;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<XmlElement> children = new ArrayList<>();
    private String text = "";

    XmlElement(String name) {
        this.name = name;
    }

    /** Returns the new child. */
    XmlElement add(String childName) {
        XmlElement child = new XmlElement(childName);
        children.add(child);
        return child;
    }

    /** Adds a child that has only text, and returns this element. */
    XmlElement put(String childName, Object value) {
        add(childName).text = writable(value);
        return this;
    }

    XmlElement attribute(String key, Object value) {
        attributes.put(key, writable(value));
        return this;
    }

    /** With this element as its root. */
    String document() {
        StringWriter out = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeDTD("\n<!DOCTYPE " + name + ">");
            write(xml, "\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return out + "\n";
    }

    private void write(XMLStreamWriter xml, String indent) throws XMLStreamException {
        boolean empty = children.isEmpty() && text.isEmpty();
        xml.writeCharacters(indent);
        if (empty) {
            xml.writeEmptyElement(name);
        } else {
            xml.writeStartElement(name);
        }
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            xml.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (XmlElement child : children) {
            child.write(xml, indent + "  ");
        }
        if (!empty) {
            xml.writeCharacters(children.isEmpty() ? text : indent);
            xml.writeEndElement();
        }
    }

    private static String writable(Object value) {
        return UNWRITABLE.matcher(value.toString()).replaceAll(" ");
    }
}
