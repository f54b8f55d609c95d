package dev.cairn.source.packages.jvm;

import java.util.ArrayList;
import java.util.List;

/**
 * A statement of a Gradle script, in Groovy or Kotlin, without comments. What precedes a block is a statement too.
 *
 * @param blocks the statements that head the blocks around it, outermost first
 */
record GradleStatement(List<String> blocks, String text) {
    private static final int MOST_DEPTH = 32;
    private static final int MOST_CHARS = 4000;

    /** Whether some block around it is headed by this word alone. */
    boolean isIn(String block) {
        return blocks.contains(block);
    }

    GradleStatement within(List<String> outer) {
        List<String> all = new ArrayList<>(outer);
        all.addAll(blocks);
        return new GradleStatement(all, text);
    }

    /** Statements that are too deep or too long are left out. */
    static List<GradleStatement> parse(String script) {
        List<GradleStatement> statements = new ArrayList<>();
        List<String> blocks = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        String previous = "";
        int brackets = 0;
        char last = ' ';
        int at = 0;
        while (at <= script.length()) {
            char next = at < script.length() ? script.charAt(at) : ';';
            int end = at + 1;
            if (script.startsWith("//", at)) {
                int lineEnd = script.indexOf('\n', at);
                end = lineEnd < 0 ? script.length() : lineEnd;
            } else if (script.startsWith("/*", at)) {
                end = after(script, "*/", at + 2);
            } else if (next == '"' || next == '\'') {
                end = afterString(script, at);
                text.append(script, at, end);
                last = next;
            } else if ("{};".indexOf(next) >= 0 || (next == '\n' && brackets == 0 && last != ',')) {
                String statement =
                        text.length() > MOST_CHARS ? "" : text.toString().strip();
                if (!statement.isEmpty() && blocks.size() <= MOST_DEPTH) {
                    statements.add(new GradleStatement(List.copyOf(blocks), statement));
                }
                // A block may open on the line after its head.
                String head = text.toString().isBlank() ? previous : statement;
                if (next == '{') {
                    blocks.add(head);
                } else if (next == '}' && !blocks.isEmpty()) {
                    blocks.remove(blocks.size() - 1);
                }
                previous = next == '\n' ? head : "";
                text.setLength(0);
                brackets = 0;
                last = ' ';
            } else {
                brackets =
                        Math.max(0, brackets + (next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0));
                text.append(next == '\n' ? ' ' : next);
                last = Character.isWhitespace(next) ? last : next;
            }
            at = end;
        }
        return statements;
    }

    private static int after(String script, String close, int from) {
        int found = script.indexOf(close, from);
        return found < 0 ? script.length() : found + close.length();
    }

    /** A string that is not closed ends with its line. Quotes within a placeholder do not close it. */
    private static int afterString(String script, int start) {
        char quote = script.charAt(start);
        String triple = String.valueOf(quote).repeat(3);
        if (script.startsWith(triple, start)) {
            return after(script, triple, start + 3);
        }
        boolean inPlaceholder = false;
        int at = start + 1;
        while (at < script.length() && script.charAt(at) != '\n') {
            char next = script.charAt(at);
            if (next == quote && !inPlaceholder) {
                return at + 1;
            }
            inPlaceholder = inPlaceholder ? next != '}' : quote == '"' && script.startsWith("${", at);
            at += next == '\\' ? 2 : 1;
        }
        return Math.min(at, script.length());
    }
}
