package dev.cairn.format.html;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.format.document.TextType;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.document.Windows;
import dev.cairn.format.table.HtmlTree;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Pages and templates, by heading. */
public record HtmlType() implements TextType {
    static final String TOO_MANY_TAGS = "It has over %,d tags".formatted(HtmlTree.MOST_TAGS);

    @Override
    public String language() {
        return "html";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("html", "htm", "xhtml");
    }

    @Override
    public String decode(byte[] bytes) {
        return Texts.decode(bytes, HtmlReader.declaredCharset(bytes));
    }

    @Override
    public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        String source = decode(bytes);
        if (HtmlTree.isTooLarge(source)) {
            throw Unreadable.because(TOO_MANY_TAGS + ". Split the page.");
        }
        for (Block block : HtmlReader.read(new Lines(source)).blocks()) {
            if (block.level() > 0) {
                text.heading(block.level(), block.text());
            } else if (block.table() == null) {
                text.paragraph(block.text());
            } else if (block.row() == 0) {
                text.table(block.table().rows());
            }
        }
    }

    @Override
    public List<Passage> passages(Lines text, Windows windows, FactCollector facts, Consumer<String> problems) {
        if (HtmlTree.isTooLarge(text.text())) {
            problems.accept(TOO_MANY_TAGS + ", so it was read as plain lines. Split the page.");
            return PassageCollector.ofWindows(windows, text, "text");
        }
        return new PagePassages(HtmlReader.read(text), text, windows).cut(facts);
    }
}
