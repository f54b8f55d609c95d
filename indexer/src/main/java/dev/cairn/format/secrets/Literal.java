package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A string literal of any language.
 *
 * @param start of its content
 * @param end of its content
 * @param after its closing quote
 */
record Literal(int start, int end, int after) {
    private static final int LONGEST = 65_536;
    private static final Pattern PREFIX = Pattern.compile("(?:[bBrRuUfLNEcs@$]{1,2}|u8R?)?(#{0,3})(?=[\"'])");
    private static final Pattern HEREDOC = Pattern.compile("<<[<~-]?[\"']?([A-Z_]{2,30})[\"']?[\\w.() ]*+\\n");

    /** The literal that opens at the offset, with its prefix if it has one. */
    static @Nullable Literal at(TextScan scan, int offset) {
        char first = scan.at(offset);
        if (LineQuotes.isQuote(first)) {
            return quoted(scan, offset, "", false);
        }
        if (first == '\\') {
            return scan.isAny(offset + 1, "\"'") ? escaped(scan, offset) : null;
        }
        if (scan.has(offset, "&quot;")) {
            return closedBy(scan, offset + 6, "&quot;", false);
        }
        if (first == '<') {
            return heredoc(scan, offset);
        }
        if (first == '%'
                && scan.isAny(offset + 1, "qQ")
                && scan.isAny(offset + 2, "({[")
                && scan.style() == FileStyle.CODE) {
            return closedBy(scan, offset + 3, String.valueOf(")}]".charAt("({[".indexOf(scan.at(offset + 2)))), false);
        }
        if (!scan.isAny(offset + 1, "\"'#") && !scan.isAny(offset + 2, "\"'#") && !scan.has(offset, "u8R")) {
            return null;
        }
        Matcher prefix = scan.style() == FileStyle.SETTINGS ? null : scan.match(PREFIX, offset);
        if (prefix == null) {
            return null;
        }
        String letters = prefix.group();
        if (letters.endsWith("R") && scan.at(prefix.end()) == '"') {
            int bracket = scan.until(prefix.end() + 1, "(\"\n");
            if (scan.at(bracket) == '(' && bracket - prefix.end() < 18) {
                return closedBy(scan, bracket + 1, ")" + scan.text().substring(prefix.end() + 1, bracket) + '"', true);
            }
        }
        return quoted(scan, prefix.end(), prefix.group(1), letters.contains("@"));
    }

    private static @Nullable Literal quoted(TextScan scan, int open, String hashes, boolean verbatim) {
        char quote = scan.at(open);
        String triple = String.valueOf(quote).repeat(3);
        if (scan.has(open, triple) && !(quote == '\'' && scan.style() == FileStyle.SETTINGS)) {
            Literal block = quote == '`' ? null : closedBy(scan, open + 3, triple, true);
            if (block != null || quote != '\'') {
                return block;
            }
        }
        if (!hashes.isEmpty()) {
            return closedBy(scan, open + 1, quote + hashes, false);
        }
        boolean code = scan.style() == FileStyle.CODE;
        int limit = Math.min(scan.text().length(), open + LONGEST);
        int lastEscaped = -1;
        for (int at = open + 1; at < limit; at++) {
            char c = scan.at(at);
            if (c == '\n' && !(quote == '`' && code) && !wraps(scan, open, at)) {
                break;
            } else if (c == quote) {
                if (scan.has(at, "'\\''") || scan.has(at, "'\"'\"'")) {
                    at += scan.at(at + 1) == '\\' ? 3 : 4;
                } else if (scan.at(at + 1) == quote && (at > open + 1 || !scan.isAny(at + 2, " \n,;)"))) {
                    at++;
                } else {
                    return new Literal(open + 1, at, at + 1);
                }
            } else if (c == '\\' && !verbatim && !scan.has(at + 1, "'\\''")) {
                // A backslash escapes nothing between the single quotes of a shell, YAML, TOML or SQL.
                if (scan.at(at + 1) == quote && quote != '"') {
                    if (!code && scan.isAny(at + 2, " \n")) {
                        return new Literal(open + 1, at + 1, at + 2);
                    }
                    lastEscaped = at + 1;
                }
                at += quote == '\'' && scan.style().isConfig() && scan.has(at + 1, "''") ? 0 : 1;
            }
        }
        return lastEscaped < 0 ? null : new Literal(open + 1, lastEscaped, lastEscaped + 1);
    }

    /** YAML folds a long quoted value onto indented lines. */
    private static boolean wraps(TextScan scan, int open, int lineEnd) {
        return scan.style() == FileStyle.SETTINGS
                && lineEnd - open < TextScan.REACH
                && scan.has(lineEnd + 1, "  ")
                && scan.at(scan.until(lineEnd + 1, ":\n")) == '\n';
    }

    /** Within another string, where its own escapes are doubled. */
    private static @Nullable Literal escaped(TextScan scan, int open) {
        char quote = scan.at(open + 1);
        int limit = Math.min(scan.text().length(), open + LONGEST);
        for (int at = open + 2; at < limit && scan.at(at) != '\n'; at++) {
            if (scan.has(at, "\\\\\\")) {
                at += 3;
            } else if (scan.at(at) == '\\' && scan.at(++at) == quote) {
                return new Literal(open + 2, at - 1, at + 1);
            }
        }
        return null;
    }

    private static @Nullable Literal heredoc(TextScan scan, int offset) {
        Matcher heredoc = scan.at(offset + 1) == '<' ? scan.match(HEREDOC, offset) : null;
        if (heredoc == null) {
            return null;
        }
        int line = heredoc.end();
        for (int lines = 0; lines < 60 && line < scan.text().length(); lines++) {
            int word = scan.skip(line, " \t");
            if (scan.has(word, heredoc.group(1))) {
                return new Literal(heredoc.end(), line, word + heredoc.group(1).length());
            }
            line = scan.until(line, "\n") + 1;
        }
        return null;
    }

    private static @Nullable Literal closedBy(TextScan scan, int start, String close, boolean overLines) {
        int limit = Math.min(scan.text().length(), start + 20 * TextScan.REACH);
        for (int at = start; at < limit && (overLines || scan.at(at) != '\n'); at++) {
            if (scan.at(at) == close.charAt(0) && scan.has(at, close)) {
                return new Literal(start, at, at + close.length());
            }
        }
        return null;
    }

    String content(TextScan scan) {
        return scan.text().substring(start, end);
    }

    boolean offer(TextScan scan, SecretName name) {
        return scan.offer(start, end, name);
    }
}
