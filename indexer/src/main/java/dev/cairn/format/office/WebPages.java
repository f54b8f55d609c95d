package dev.cairn.format.office;

import com.google.common.primitives.Ints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeTraversor;
import org.jsoup.select.NodeVisitor;
import org.xml.sax.helpers.AttributesImpl;

/** Writes HTML that lies within another file, as a mail's body or a book's chapter does. */
final class WebPages {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private WebPages() {}

    static Element parse(byte[] html) throws IOException {
        return Jsoup.parse(new ByteArrayInputStream(html), null, "");
    }

    static void write(Element page, XhtmlWriter writer) {
        NodeTraversor.traverse(new Visitor(writer), page);
    }

    /** The attribute whose name ends so, whatever its namespace's prefix, or "". */
    static String attribute(Element element, String ending) {
        return element.attributes().asList().stream()
                .filter(attribute -> attribute.getKey().endsWith(ending))
                .map(Attribute::getValue)
                .findFirst()
                .orElse("");
    }

    private static final class Visitor implements NodeVisitor {
        private final XhtmlWriter writer;
        private final Deque<ListNumbers> lists = new ArrayDeque<>();
        private int preformatted;

        Visitor(XhtmlWriter writer) {
            this.writer = writer;
        }

        @Override
        public void head(Node node, int depth) {
            if (node instanceof TextNode text) {
                String words = text.getWholeText();
                writer.text(preformatted > 0 ? words : SPACES.matcher(words).replaceAll(" "));
            } else if (node instanceof Element element) {
                start(element);
            }
        }

        private void start(Element element) {
            AttributesImpl attributes = new AttributesImpl();
            element.attributes()
                    .forEach(one -> attributes.addAttribute("", one.getKey(), one.getKey(), "CDATA", one.getValue()));
            writer.startElement("", element.tag().localName(), element.tagName(), attributes);
            Element list = element.parent();
            if (element.nameIs("pre")) {
                preformatted++;
            } else if (element.nameIs("ol")) {
                lists.push(new ListNumbers());
            } else if (element.nameIs("li") && list != null && list.nameIs("ol")) {
                int first = Objects.requireNonNullElse(Ints.tryParse(list.attr("start")), 1);
                writer.label(ListNumbers.format(lists.element().next(0, first), list.attr("type")) + ". ");
            }
        }

        @Override
        public void tail(Node node, int depth) {
            if (node instanceof Element element) {
                if (element.nameIs("pre")) {
                    preformatted--;
                } else if (element.nameIs("ol")) {
                    lists.pop();
                }
                writer.end(element.tag().localName());
            }
        }
    }
}
