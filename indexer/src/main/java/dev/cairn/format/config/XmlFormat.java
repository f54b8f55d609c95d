package dev.cairn.format.config;

import dev.cairn.core.Lines;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.document.Windows;
import java.io.StringReader;
import java.util.MissingResourceException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** XML, by the children of its root. No DTD is read and no entity is expanded. */
public final class XmlFormat extends KeyedFormat {
    private static final String[] EXTENSIONS = {
        "xml", "xsd", "xsl", "xslt", "wsdl", "plist", "csproj", "fsproj", "vbproj", "props", "targets", "pom"
    };
    private static final Pattern EXTERNAL_ENTITY =
            Pattern.compile("<!ENTITY\\s++(?:%\\s++)?[^\\s<]++\\s++(?:SYSTEM|PUBLIC)\\b");

    private final int maxNesting;

    public XmlFormat(Windows windows, int maxNesting) {
        super("xml", windows, EXTENSIONS);
        this.maxNesting = maxNesting;
    }

    @Override
    void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics) {
        if (EXTERNAL_ENTITY.matcher(text.text()).find()) {
            diagnostics.accept("It declares external entities, which are never loaded: only its own text is indexed.");
        }
        String xml = text.text().stripLeading();
        int skippedLines = text.lineAt(text.text().length() - xml.length()) - 1;
        try {
            if (!xml.isEmpty()) {
                readChildren(
                        open(xml), key -> keys.accept(new Key(key.line() + skippedLines, key.name())), diagnostics);
            }
        } catch (XMLStreamException | MissingResourceException e) {
            // The JDK's parser lacks the text of some of its own errors.
            int line = e instanceof XMLStreamException known && known.getLocation() != null
                    ? known.getLocation().getLineNumber()
                    : 1;
            diagnostics.accept(Unreadable.invalid("XML", Math.max(1, line) + skippedLines));
        }
    }

    private XMLStreamReader open(String xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        // Newer JDKs have a far lower limit of their own.
        factory.setProperty("jdk.xml.maxElementDepth", "0");
        return factory.createXMLStreamReader(new StringReader(xml));
    }

    private void readChildren(XMLStreamReader reader, Consumer<Key> keys, Consumer<String> diagnostics)
            throws XMLStreamException {
        int depth = 0;
        while (reader.hasNext() && depth <= maxNesting) {
            // The reader tells where an event ends, which is where the next one starts.
            int line = reader.getLocation().getLineNumber();
            int event = reader.next();
            if (event == XMLStreamConstants.START_ELEMENT && ++depth == 2) {
                keys.accept(new Key(line, reader.getLocalName()));
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            }
        }
        if (depth > maxNesting) {
            diagnostics.accept(Unreadable.tooDeep(maxNesting));
        }
    }
}
