package dev.cairn.format.code.comment;

import java.util.ArrayList;
import java.util.List;

/** Takes the markers off a comment or a docstring. */
final class CommentText {
    private CommentText() {}

    /** The lines, indented relative to each other. */
    static List<String> lines(String comment) {
        int quote = quoteAt(comment);
        if (quote >= 0) {
            return dedent(docstring(comment, quote), 1);
        }
        List<String> lines = new ArrayList<>();
        boolean inBlock = false;
        for (String raw : comment.split("\n")) {
            String line = raw.strip();
            boolean opens = !inBlock && line.startsWith("/*");
            inBlock |= opens;
            boolean closes = inBlock && line.endsWith("*/");
            line = closes ? line.substring(0, line.length() - 2) : line;
            int text;
            if (opens) {
                text = skip(line, 1, "*!");
            } else {
                text = skip(line, 0, inBlock ? "*" : line.startsWith("#") ? "#" : "/!");
            }
            inBlock &= !closes;
            if (!isDirective(line)) {
                lines.add(line.substring(text).stripTrailing());
            }
        }
        return dedent(lines, 0);
    }

    private static boolean isDirective(String line) {
        return line.startsWith("//go:") || line.startsWith("// eslint-") || line.startsWith("// @ts-");
    }

    private static int quoteAt(String comment) {
        int at = skip(comment, 0, "rRuUbB");
        return at < comment.length() && (comment.charAt(at) == '"' || comment.charAt(at) == '\'') ? at : -1;
    }

    private static List<String> docstring(String literal, int quote) {
        int quotes = literal.startsWith(literal.substring(quote, quote + 1).repeat(3), quote) ? 3 : 1;
        String text = literal.substring(quote + quotes, Math.max(quote + quotes, literal.length() - quotes));
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\n")) {
            lines.add(lines.isEmpty() ? line.strip() : line.stripTrailing());
        }
        return lines;
    }

    private static List<String> dedent(List<String> lines, int from) {
        int margin = Integer.MAX_VALUE;
        boolean spaced = !lines.isEmpty() && lines.get(0).startsWith(" ");
        for (int i = from; i < lines.size(); i++) {
            margin = lines.get(i).isEmpty() ? margin : Math.min(margin, indent(lines.get(i)));
        }
        for (int i = from; i < lines.size(); i++) {
            // In Go, a space follows the marker before prose, and a tab before code.
            boolean code = lines.get(i).startsWith("\t") && spaced;
            lines.set(
                    i,
                    lines.get(i).isEmpty() || code ? lines.get(i) : lines.get(i).substring(margin));
        }
        return lines;
    }

    /** The lines as one text, without their common margin. */
    static String block(List<String> lines) {
        return String.join("\n", dedent(new ArrayList<>(lines), 0)).strip();
    }

    static int indent(String line) {
        return skip(line, 0, " \t");
    }

    private static int skip(String text, int from, String characters) {
        int at = Math.min(from, text.length());
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }
}
