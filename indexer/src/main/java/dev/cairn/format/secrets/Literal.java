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
    static @Nullable Literal at(Source source, int offset) {
        char first = source.at(offset);
        if (LineQuotes.isQuote(first)) {
            return quoted(source, offset, "", false);
        }
        if (first == '\\') {
            return source.isAny(offset + 1, "\"'") ? escaped(source, offset) : null;
        }
        if (source.has(offset, "&quot;")) {
            return closedBy(source, offset + 6, "&quot;", false);
        }
        if (first == '<') {
            return heredoc(source, offset);
        }
        if (first == '%'
                && source.isAny(offset + 1, "qQ")
                && source.isAny(offset + 2, "({[")
                && source.syntax() == Syntax.CODE) {
            return closedBy(
                    source, offset + 3, String.valueOf(")}]".charAt("({[".indexOf(source.at(offset + 2)))), false);
        }
        if (!source.isAny(offset + 1, "\"'#") && !source.isAny(offset + 2, "\"'#") && !source.has(offset, "u8R")) {
            return null;
        }
        Matcher prefix = source.syntax() == Syntax.SETTINGS ? null : source.match(PREFIX, offset);
        if (prefix == null) {
            return null;
        }
        String letters = prefix.group();
        if (letters.endsWith("R") && source.at(prefix.end()) == '"') {
            int bracket = source.until(prefix.end() + 1, "(\"\n");
            if (source.at(bracket) == '(' && bracket - prefix.end() < 18) {
                return closedBy(
                        source, bracket + 1, ")" + source.text().substring(prefix.end() + 1, bracket) + '"', true);
            }
        }
        return quoted(source, prefix.end(), prefix.group(1), letters.contains("@"));
    }

    private static @Nullable Literal quoted(Source source, int open, String hashes, boolean verbatim) {
        char quote = source.at(open);
        String triple = String.valueOf(quote).repeat(3);
        if (source.has(open, triple) && !(quote == '\'' && source.syntax() == Syntax.SETTINGS)) {
            Literal block = quote == '`' ? null : closedBy(source, open + 3, triple, true);
            if (block != null || quote != '\'') {
                return block;
            }
        }
        if (!hashes.isEmpty()) {
            return closedBy(source, open + 1, quote + hashes, false);
        }
        boolean code = source.syntax() == Syntax.CODE;
        int limit = Math.min(source.text().length(), open + LONGEST);
        int lastEscaped = -1;
        for (int at = open + 1; at < limit; at++) {
            char c = source.at(at);
            if (c == '\n' && !(quote == '`' && code) && !wraps(source, open, at)) {
                break;
            } else if (c == quote) {
                if (source.has(at, "'\\''") || source.has(at, "'\"'\"'")) {
                    at += source.at(at + 1) == '\\' ? 3 : 4;
                } else if (source.at(at + 1) == quote && (at > open + 1 || !source.isAny(at + 2, " \n,;)"))) {
                    at++;
                } else {
                    return new Literal(open + 1, at, at + 1);
                }
            } else if (c == '\\' && !verbatim && !source.has(at + 1, "'\\''")) {
                // A backslash escapes nothing between the single quotes of a shell, YAML, TOML or SQL.
                if (source.at(at + 1) == quote && quote != '"') {
                    if (!code && source.isAny(at + 2, " \n")) {
                        return new Literal(open + 1, at + 1, at + 2);
                    }
                    lastEscaped = at + 1;
                }
                at += quote == '\'' && source.syntax().isConfig() && source.has(at + 1, "''") ? 0 : 1;
            }
        }
        return lastEscaped < 0 ? null : new Literal(open + 1, lastEscaped, lastEscaped + 1);
    }

    /** YAML folds a long quoted value onto indented lines. */
    private static boolean wraps(Source source, int open, int lineEnd) {
        return source.syntax() == Syntax.SETTINGS
                && lineEnd - open < Source.REACH
                && source.has(lineEnd + 1, "  ")
                && source.at(source.until(lineEnd + 1, ":\n")) == '\n';
    }

    /** Within another string, where its own escapes are doubled. */
    private static @Nullable Literal escaped(Source source, int open) {
        char quote = source.at(open + 1);
        int limit = Math.min(source.text().length(), open + LONGEST);
        for (int at = open + 2; at < limit && source.at(at) != '\n'; at++) {
            if (source.has(at, "\\\\\\")) {
                at += 3;
            } else if (source.at(at) == '\\' && source.at(++at) == quote) {
                return new Literal(open + 2, at - 1, at + 1);
            }
        }
        return null;
    }

    private static @Nullable Literal heredoc(Source source, int offset) {
        Matcher heredoc = source.at(offset + 1) == '<' ? source.match(HEREDOC, offset) : null;
        if (heredoc == null) {
            return null;
        }
        int line = heredoc.end();
        for (int lines = 0; lines < 60 && line < source.text().length(); lines++) {
            int word = source.skip(line, " \t");
            if (source.has(word, heredoc.group(1))) {
                return new Literal(heredoc.end(), line, word + heredoc.group(1).length());
            }
            line = source.until(line, "\n") + 1;
        }
        return null;
    }

    private static @Nullable Literal closedBy(Source source, int start, String close, boolean overLines) {
        int limit = Math.min(source.text().length(), start + 20 * Source.REACH);
        for (int at = start; at < limit && (overLines || source.at(at) != '\n'); at++) {
            if (source.at(at) == close.charAt(0) && source.has(at, close)) {
                return new Literal(start, at, at + close.length());
            }
        }
        return null;
    }

    String content(Source source) {
        return source.text().substring(start, end);
    }

    boolean offer(Source source, SecretName name) {
        return source.offer(start, end, name);
    }
}
