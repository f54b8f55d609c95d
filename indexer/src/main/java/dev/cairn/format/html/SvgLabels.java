package dev.cairn.format.html;

import dev.cairn.core.Texts;
import dev.cairn.format.document.MarkedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter.FilterResult;

/** Finds the labels that a drawing shows. It stands apart from {@link SvgType}, which must not load jsoup. */
final class SvgLabels {
    private static final Set<String> LABELS = Set.of("text", "foreignobject", "flowroot", "title", "desc");
    private static final int DEEPEST = 256;

    private SvgLabels() {}

    static List<Block> of(String source) {
        List<Block> labels = new ArrayList<>();
        Element drawing =
                Parser.xmlParser().setTrackPosition(true).setMaxDepth(DEEPEST).parseInput(source, "");
        drawing.filter((node, depth) -> {
            if (!(node instanceof Element element) || !LABELS.contains(element.normalName())) {
                return FilterResult.CONTINUE;
            }
            // In a switch, the first label is drawn. The others repeat it, or say that it cannot be shown.
            if (!isFallback(element)) {
                add(element, labels);
            }
            return FilterResult.SKIP_ENTIRELY;
        });
        return labels;
    }

    private static boolean isFallback(Element label) {
        Element choice = label.parentNameIs("a") ? label.parent() : label;
        return choice != null
                && choice.parentNameIs("switch")
                && choice.previousElementSibling() != null
                && !choice.hasAttr("systemLanguage");
    }

    private static void add(Element label, List<Block> labels) {
        // A part with a place of its own starts a line.
        label.select("tspan[y], tspan[dy], br, div, p, flowPara").forEach(line -> line.prependText(" "));
        String words = Texts.oneLine(MarkedText.clean(label.text()));
        int start = Math.max(0, label.sourceRange().startPos());
        if (!words.isEmpty()) {
            labels.add(new Block(start, start, words, 0, null, 0));
        }
    }
}
