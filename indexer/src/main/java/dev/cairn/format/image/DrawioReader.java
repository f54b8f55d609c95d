package dev.cairn.format.image;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Texts;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.table.HtmlTree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Writes the labels of a draw.io diagram, under the names of its pages. jsoup loads no DTD and expands no entity of one. */
record DrawioReader(DocumentSettings settings) {
    private static final int DEEPEST = 256;

    void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        String xml = Texts.decode(bytes);
        if (xml.isBlank()) {
            return;
        }
        Element root = parse(xml).firstElementChild();
        if (root == null || !Set.of("mxfile", "mxGraphModel").contains(root.tagName())) {
            throw Unreadable.mislabelled("draw.io", bytes);
        }
        if (!xml.contains("</" + root.tagName()) && root.childrenSize() > 0) {
            problems.accept(Unreadable.truncated("draw.io").getMessage());
        }
        int left = settings.maxUnpackedBytes();
        for (Element page : root.tagName().equals("mxfile") ? root.children() : List.of(root)) {
            cancellation.check();
            text.heading(1, page.attr("name"));
            if (page.childrenSize() == 0 && page.hasText()) {
                String unpacked = unpack(page.text(), left);
                left -= unpacked.length();
                writeLabels(parse(unpacked), text);
            } else {
                writeLabels(page, text);
            }
        }
    }

    private static Element parse(String xml) {
        if (HtmlTree.isTooLarge(xml)) {
            throw Unreadable.because("It has over %,d tags. Split the diagram.".formatted(HtmlTree.MOST_TAGS));
        }
        return Jsoup.parse(xml, Parser.xmlParser().setMaxDepth(DEEPEST));
    }

    private static void writeLabels(Element page, MarkedText text) {
        for (Element shape : page.select("[value], [label]")) {
            String label = shape.hasAttr("label") ? shape.attr("label") : shape.attr("value");
            boolean html = shape.hasAttr("label") || shape.attr("style").contains("html=1");
            text.paragraph(
                    html && !HtmlTree.isTooLarge(label) ? Jsoup.parse(label).text() : label);
        }
    }

    /** Older versions pack each page by default. */
    private String unpack(String packed, int most) {
        Inflater inflater = new Inflater(true);
        try (InputStream page = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(packed)), inflater)) {
            byte[] encoded = page.readNBytes(most);
            if (page.read() >= 0) {
                throw Unreadable.unpacksTooFar(settings.maxUnpackedBytes());
            }
            return URLDecoder.decode(Texts.decode(encoded), StandardCharsets.UTF_8);
        } catch (IOException | IllegalArgumentException e) {
            throw Unreadable.damaged("draw.io", e);
        } finally {
            inflater.end();
        }
    }
}
