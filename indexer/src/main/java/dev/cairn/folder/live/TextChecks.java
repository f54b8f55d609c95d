package dev.cairn.folder.live;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.Set;
import java.util.regex.Pattern;

/** Judges what kind of text a file holds. No single line or byte decides. */
final class TextChecks {
    /** How much of a file shows whether it is binary. */
    static final int HEAD = 8_000;

    private static final Pattern MINIFIED_NAME =
            Pattern.compile("\\.(min\\.(m?js|css)|(m?js|css|ts)\\.map)$", Pattern.CASE_INSENSITIVE);
    private static final Set<String> PROSE = Set.of("md", "markdown", "mdx", "txt", "rst", "adoc");
    private static final Set<String> SCRIPTS = Set.of("js", "mjs", "cjs");
    private static final Pattern FUNCTION = Pattern.compile("function ?\\w{0,40}\\(|\\)=>");
    private static final int MINIFIED_CHARS = 20_000;
    private static final int LONG_LINE = 1_000;
    private static final int FEW_LONG_LINES = 10;
    private static final int CHARS_PER_STATEMENT = 400;
    private static final int CHARS_PER_FUNCTION = 1_000;

    private TextChecks() {}

    static boolean isBinary(String text) {
        String head = Texts.head(text, HEAD);
        long controls = head.chars()
                .filter(character -> character < '\t' || (character > '\r' && character < ' ' && character != '\033'))
                .count();
        return head.indexOf('\0') >= 0 && controls > 2 && controls * 50 > head.length();
    }

    static boolean hasMinifiedName(String path) {
        return MINIFIED_NAME.matcher(path).find();
    }

    /** A long line of statements is minified; a long literal, such as a data URI or a table, is not. */
    static boolean isMinified(String path, String text, boolean isCode) {
        if (text.length() <= MINIFIED_CHARS) {
            return false;
        }
        String type = RelativePaths.extension(path);
        if (SCRIPTS.contains(type) && isMostlyEvaluated(text)) {
            return true;
        }
        int lines = new Lines(text).count();
        if (text.length() / lines <= LONG_LINE) {
            return false;
        }
        if (SCRIPTS.contains(type)) {
            // A quote in a regular expression makes the code after it look like a literal, so functions count anywhere.
            return isDense(text, ";(") || FUNCTION.matcher(text).results().count() > text.length() / CHARS_PER_FUNCTION;
        }
        return switch (type) {
            case "css" -> isDense(text, ";(");
            case "html", "htm", "xhtml", "svg", "csv", "tsv" -> false;
            case "xml" -> isDense(text, "<");
            case "json", "geojson" -> isDense(text, ",");
            default -> {
                long longLines =
                        text.lines().filter(line -> line.length() > LONG_LINE).count();
                yield !isCode && !PROSE.contains(type) && (longLines > FEW_LONG_LINES || longLines == lines);
            }
        };
    }

    /** A development build of webpack has each module as one string, among many short lines. */
    private static boolean isMostlyEvaluated(String text) {
        int evaluated = text.lines()
                .filter(line -> line.startsWith("eval(\""))
                .mapToInt(String::length)
                .sum();
        return evaluated > text.length() / 2;
    }

    /** Whether some marks are frequent outside quotes. */
    private static boolean isDense(String text, String marks) {
        int found = 0;
        char quote = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '\\') {
                i++;
            } else if (quote != 0) {
                quote = character == quote || (character == '\n' && quote != '`') ? 0 : quote;
            } else if ("\"'`".indexOf(character) >= 0) {
                quote = character;
            } else if (marks.indexOf(character) >= 0) {
                found++;
            }
        }
        return found > text.length() / CHARS_PER_STATEMENT;
    }
}
