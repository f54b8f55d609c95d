package dev.cairn.format.table;

import com.google.common.base.CharMatcher;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** How HTML is parsed, for its passages and for masking its tables alike. */
public final class HtmlTree {
    /** Each takes some hundred bytes while the page is read. */
    public static final int MOST_TAGS = 300_000;

    /** Elements below this depth become siblings, and keep their text. */
    private static final int DEEPEST = 256;

    private HtmlTree() {}

    public static boolean isTooLarge(String source) {
        return CharMatcher.is('<').countIn(source) > MOST_TAGS;
    }

    /** Its nodes know their place in the source. */
    public static Parser parser() {
        Parser parser = Parser.htmlParser().setTrackPosition(true).setMaxDepth(DEEPEST);
        // As in XHTML and in templates: else "<script/>" would swallow the rest.
        parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
        return parser;
    }
}
