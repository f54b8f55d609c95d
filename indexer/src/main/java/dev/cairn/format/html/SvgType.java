package dev.cairn.format.html;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.TextType;
import dev.cairn.format.document.Windows;
import dev.cairn.format.table.HtmlTree;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Drawings, ranked by their labels and cited by their own lines. One without labels has no vector. */
public record SvgType() implements TextType {
    private static final Pattern DRAWN_LABEL = Pattern.compile("<(?:text|foreignObject|flowRoot)\\b");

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
        List<Block> labels = labels(text.text(), problems);
        // A program wrote a diagram's markup, so its names say nothing.
        BitSet nameless = new BitSet();
        nameless.set(0, labels.isEmpty() ? 0 : text.text().length());
        HtmlReader.Page page = new HtmlReader.Page(labels, List.of(), List.of(), new TreeMap<>(), nameless);
        return new PagePassages(page, text, windows).cut(facts);
    }

    private static List<Block> labels(String source, Consumer<String> problems) {
        // An icon's title is found among the names in its markup, and needs no parser.
        if (!DRAWN_LABEL.matcher(source).find()) {
            return List.of();
        }
        if (HtmlTree.isTooLarge(source)) {
            problems.accept(
                    HtmlType.TOO_MANY_TAGS + ", so its labels were not told from its markup. Split the drawing.");
            return List.of();
        }
        return SvgLabels.of(source);
    }
}
