package dev.cairn.format.html;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.TextType;
import dev.cairn.format.document.Windows;
import dev.cairn.format.table.HtmlTree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter.FilterResult;

/** Drawings, ranked by their labels and cited by their own lines. One without labels has no vector. */
public record SvgType() implements TextType {
    private static final Set<String> LABELS = Set.of("text", "foreignobject", "flowroot", "title", "desc");
    private static final Pattern DRAWN_LABEL = Pattern.compile("<(?:text|foreignObject|flowRoot)\\b");
    private static final int DEEPEST = 256;

    @Override
    public String language() {
        return "svg";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("svg");
    }

    @Override
    public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        labels(decode(bytes), problems).forEach(label -> text.paragraph(label.text()));
    }

    @Override
    public List<Passage> passages(Lines text, Windows windows, FactCollector facts, Consumer<String> problems) {
        HtmlReader.Page page =
                new HtmlReader.Page(labels(text.text(), problems), List.of(), List.of(), new TreeMap<>(), new BitSet());
        return new PagePassages(page, text, windows).cut(facts);
    }

    private static List<Block> labels(String source, Consumer<String> problems) {
        List<Block> labels = new ArrayList<>();
        // An icon's title is found among the names in its markup, and needs no parser.
        if (!DRAWN_LABEL.matcher(source).find()) {
            return labels;
        }
        if (HtmlTree.isTooLarge(source)) {
            problems.accept(
                    HtmlType.TOO_MANY_TAGS + ", so its labels were not told from its markup. Split the drawing.");
            return labels;
        }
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
