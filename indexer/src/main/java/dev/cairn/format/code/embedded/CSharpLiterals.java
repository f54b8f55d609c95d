package dev.cairn.format.code.embedded;

import java.util.regex.Pattern;

/** Passes the parts of C# in which brackets and quotes mean nothing. */
final class CSharpLiterals {
    private static final Pattern STRING_PREFIX = Pattern.compile("[$@]{0,4}+(?=\")");
    private static final Pattern CHARACTER = Pattern.compile("'(?:[^'\\\\\\n]|\\\\.\\w{0,8}+)'");
    private static final Pattern RAW_QUOTES = Pattern.compile("\"{3,9}+");

    private CSharpLiterals() {}

    /** Passes a comment or a preprocessor's line, if one starts here. */
    static boolean skipComment(Cursor in) {
        if (in.sees("//") || (in.peek(0) == '#' && in.opensLine())) {
            in.moveTo(in.next("\n"));
            return true;
        }
        return in.skipComment("/*", "*/");
    }

    /** Passes a string or a character, if one starts here. */
    static boolean skipLiteral(Cursor in) {
        char first = in.peek(0);
        if (first == '\'') {
            return !in.take(CHARACTER).isEmpty();
        }
        if ("\"$@".indexOf(first) < 0 || in.sees(STRING_PREFIX) == null) {
            return false;
        }
        String prefix = in.take(STRING_PREFIX).of(in.text());
        boolean verbatim = prefix.contains("@");
        String quotes = verbatim ? "" : in.take(RAW_QUOTES).of(in.text());
        if (quotes.isEmpty()) {
            skipString(in, verbatim, prefix.contains("$"));
        } else {
            in.moveTo(in.next(quotes) + quotes.length());
        }
        return true;
    }

    private static void skipString(Cursor in, boolean verbatim, boolean interpolated) {
        in.skip(1);
        for (int holes = 0; in.hasMore() && (verbatim || in.peek(0) != '\n'); ) {
            char next = in.peek(0);
            if (holes > 0 && next == '"') {
                skipString(in, false, false);
            } else if (holes == 0 && (verbatim ? in.sees("\"\"") : next == '\\')) {
                in.skip(2);
            } else if (next == '"') {
                in.skip(1);
                return;
            } else if (holes > 0 || !in.take("{{")) {
                holes += interpolated && next == '{' ? 1 : holes > 0 && next == '}' ? -1 : 0;
                in.skip(1);
            }
        }
    }
}
