package dev.cairn.format.code.macro;

import dev.cairn.core.Texts;
import java.util.Set;
import java.util.regex.Pattern;

/** Unwraps the macro calls that hold ordinary Rust, which the grammar would read as bare tokens. */
final class RustMacros {
    private static final Pattern LEXER = Pattern.compile(
            "(?<skip>\\s++|//[^\\n]*+|/\\*.*?(?:\\*/|\\z))"
                    + "|[bc]?r(?<hashes>#{0,255}+)\".*?(?:\"\\k<hashes>|\\z)"
                    + "|\"(?:[^\"\\\\]++|\\\\.)*+\"?"
                    + "|'(?:[^'\\\\]|\\\\.[^']{0,9})'"
                    + "|\\w++|\\S",
            Pattern.DOTALL);
    private static final Set<String> ITEM_STARTS = Texts.wordSet("""
            pub fn impl struct enum trait type mod use const static unsafe async extern macro_rules
            """);

    /** The standard library's macros whose arguments are all expressions. */
    private static final Pattern TAKES_EXPRESSIONS = Pattern.compile(
            "(debug_)?assert(_eq|_ne)?|e?print(ln)?|write(ln)?|format(_args)?|panic|unreachable|dbg|ready|pin|vec");

    private final TokenBuffer tokens;

    /** For each index, how many of the tokens before it are a template's holes: {@code $name} or {@code #name}. */
    private final int[] holesBefore;

    private RustMacros(String text) {
        tokens = new TokenBuffer(text, LEXER);
        holesBefore = new int[tokens.count() + 1];
        for (int index = 0; index < tokens.count(); index++) {
            boolean hole = tokens.is(index, "$") || (tokens.is(index, "#") && tokens.isWord(index + 1));
            holesBefore[index + 1] = holesBefore[index] + (hole ? 1 : 0);
        }
    }

    static String unwrap(String text) {
        RustMacros macros = new RustMacros(text);
        for (int index = 0; index < macros.tokens.count(); ) {
            index = macros.visit(index);
        }
        return macros.tokens.result();
    }

    /** Returns the next index to visit. */
    private int visit(int name) {
        if (!tokens.isWord(name) || !tokens.is(name + 1, "!")) {
            return name + 1;
        }
        if (tokens.is(name, "macro_rules")) {
            return tokens.closer(name + 3) + 1;
        }
        int open = name + 2;
        int close = tokens.closer(open);
        if (close == open) {
            return open;
        }
        if (tokens.is(name, "cfg_if")) {
            keepBranches(name, open, close);
        } else if (tokens.is(open, "{") && holdsItems(open, close)) {
            tokens.blank(pathStart(name), open);
            tokens.blank(close, close);
        } else if (TAKES_EXPRESSIONS.matcher(tokens.at(name)).matches()) {
            tokens.blank(pathStart(name), name + 1);
        } else {
            return close + 1;
        }
        return open;
    }

    private boolean holdsItems(int open, int close) {
        int first = open + 1;
        while (tokens.is(first, "#")) {
            first = tokens.closer(tokens.is(first + 1, "!") ? first + 2 : first + 1) + 1;
        }
        boolean nested = tokens.is(first, "macro_rules") || (tokens.isWord(first) && tokens.is(first + 1, "!"));
        return nested || (ITEM_STARTS.contains(tokens.at(first)) && !isTemplate(open, close));
    }

    private boolean isTemplate(int open, int close) {
        return holesBefore[close] > holesBefore[open];
    }

    private void keepBranches(int name, int open, int close) {
        tokens.blank(pathStart(name), open);
        for (int index = open + 1; index <= close; index = tokens.closer(index) + 1) {
            int last = tokens.closer(index);
            tokens.blank(index, tokens.is(index, "{") ? index : last);
            tokens.blank(last, last);
        }
    }

    private int pathStart(int name) {
        int start = name;
        while (tokens.is(start - 1, ":") && tokens.is(start - 2, ":")) {
            start -= tokens.isWord(start - 3) ? 3 : 2;
        }
        return start;
    }
}
