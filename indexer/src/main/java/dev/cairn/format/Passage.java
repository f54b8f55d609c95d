package dev.cairn.format;

import dev.cairn.api.Contract;
import dev.cairn.api.TimeRange;
import dev.cairn.core.Lines;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A contiguous range of lines that is searched and cited as one: a symbol, top-level code, a section, a page.
 *
 * <p>A type's passage runs from its doc to its first member. A function's covers all of it, nested symbols too,
 * unless it is very long: then its later lines are continuations, which repeat its symbol and kind.
 *
 * @param symbol enclosing types and name, joined by dots; a config key; "" for top-level code and for documents
 * @param kind for a symbol "class", "interface", "enum", "struct", "trait", "type", "module", "function", "method",
 *     "constructor", "field", "property", "constant", "variable" or "macro"; else "code", "section", "page", "key" or "text";
 *     in a transcript "moment"
 * @param extentEndLine the last line of the whole that this passage opens: a class, a split function or section
 * @param nameLine where the name is written
 * @param parent the index of the enclosing symbol's or section's passage or, for a continuation, of the passage that it continues; else -1
 * @param overload the parameter types, which tell namesakes apart; else ""
 * @param contract present for a code symbol, and not for its continuations
 * @param heading the path of headings, joined by " > "
 * @param page 1-based; 0 where the file has no pages
 * @param time when it is said or shown, in a transcript
 */
public record Passage(
        String symbol,
        String kind,
        int startLine,
        int endLine,
        int extentEndLine,
        int nameLine,
        int parent,
        boolean continuation,
        String overload,
        @Nullable Contract contract,
        @Nullable String heading,
        int page,
        @Nullable TimeRange time,
        Layout layout) {
    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "struct", "trait", "type", "module");
    private static final Set<String> VALUES = Set.of("field", "property", "constant", "variable");

    public Passage(
            String symbol,
            String kind,
            int startLine,
            int endLine,
            int extentEndLine,
            int nameLine,
            int parent,
            boolean continuation,
            String overload,
            @Nullable Contract contract,
            @Nullable String heading,
            int page) {
        this(
                symbol,
                kind,
                startLine,
                endLine,
                extentEndLine,
                nameLine,
                parent,
                continuation,
                overload,
                contract,
                heading,
                page,
                null,
                Layout.NONE);
    }

    public Passage with(Layout other) {
        return new Passage(
                symbol,
                kind,
                startLine,
                endLine,
                extentEndLine,
                nameLine,
                parent,
                continuation,
                overload,
                contract,
                heading,
                page,
                time,
                other);
    }

    /** Lines that are no symbol and belong to none. */
    public static Passage ofLines(String kind, int startLine, int endLine) {
        return new Passage("", kind, startLine, endLine, endLine, startLine, -1, false, "", null, null, 0);
    }

    public boolean isType() {
        return TYPES.contains(kind);
    }

    public boolean isValue() {
        return VALUES.contains(kind);
    }

    /** The words by which it is ranked: those that a reader sees, and the names in its markup. */
    public String rankedText(Lines text) {
        Layout.Markup markup = layout.markup();
        return markup == null ? visibleText(text) : visibleText(text) + "\n" + markup.names();
    }

    /** What a reader sees of it, below the header of a table that starts before it. */
    public String visibleText(Lines text) {
        Layout.Markup markup = layout.markup();
        String own = markup == null ? text.slice(startLine, endLine) : markup.text();
        if (layout.tables().isEmpty()) {
            return own;
        }
        Layout.Table table = layout.tables().get(0);
        boolean isAbove = markup == null ? table.firstLine() < startLine : !own.contains(table.header());
        return isAbove ? table.header() + "\n" + own : own;
    }

    /** What it is called: the symbol's last part, or else its own heading; "" if it has neither. */
    public String title() {
        if (heading == null || !symbol.isEmpty()) {
            return name();
        }
        int last = heading.lastIndexOf(" > ");
        return last < 0 ? heading : heading.substring(last + " > ".length());
    }

    /** The enclosing types or headings: all that comes before the {@link #title}. */
    public String qualifier() {
        String whole = heading == null || !symbol.isEmpty() ? symbol : heading;
        return whole.substring(0, whole.length() - title().length());
    }

    /** The symbol's last part. */
    public String name() {
        return symbol.substring(symbol.lastIndexOf('.') + 1);
    }
}
