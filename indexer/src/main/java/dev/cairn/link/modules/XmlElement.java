package dev.cairn.link.modules;

import dev.cairn.link.Lists;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of a build file. No DTD is read and no entity is expanded. */
final class XmlElement {
    /** Stands for a child that is not there, and for a file that is malformed. */
    static final XmlElement MISSING = new XmlElement("");

    final String name;
    final List<XmlElement> children = new ArrayList<>(0);
    private final Map<String, String> attributes = new HashMap<>(0);
    private final StringBuilder text = new StringBuilder(0);

    private XmlElement(String name) {
        this.name = name;
    }

    static XmlElement parse(String xml) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            return read(factory.createXMLStreamReader(new StringReader(xml.stripLeading())));
        } catch (XMLStreamException | MissingResourceException malformed) {
            return MISSING;
        }
    }

    private static XmlElement read(XMLStreamReader reader) throws XMLStreamException {
        XmlElement document = new XmlElement("");
        Deque<XmlElement> open = new ArrayDeque<>(List.of(document));
        while (reader.hasNext()) {
            int event = reader.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                XmlElement element = new XmlElement(reader.getLocalName());
                for (int i = 0; i < reader.getAttributeCount(); i++) {
                    element.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
                }
                open.getFirst().children.add(element);
                open.push(element);
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            } else if (event == XMLStreamConstants.CHARACTERS && !reader.isWhiteSpace()) {
                open.getFirst().text.append(reader.getText());
            }
        }
        return document.children.isEmpty() ? MISSING : document.children.get(0);
    }

    boolean isMissing() {
        return name.isEmpty();
    }

    String text() {
        return text.toString().strip();
    }

    /** An attribute, or else the text of a child of that name, or else "". */
    String value(String key) {
        String attribute = attributes.get(key);
        return attribute == null ? child(key).text() : attribute.strip();
    }

    XmlElement child(String childName) {
        XmlElement found = Lists.firstOf(children, child -> child.name.equals(childName) ? child : null);
        return found == null ? MISSING : found;
    }

    /** This element and all within it, in the order of the file. */
    List<XmlElement> all() {
        List<XmlElement> all = new ArrayList<>();
        Deque<XmlElement> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            XmlElement next = open.pop();
            all.add(next);
            for (int i = next.children.size() - 1; i >= 0; i--) {
                open.push(next.children.get(i));
            }
        }
        return all;
    }
}
