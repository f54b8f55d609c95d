package dev.cairn.format.code.macro;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, literals and punctuation of a text, which can be overwritten in place. Past either end a token is "". */
final class TokenBuffer {
    private final String text;
    private final char[] result;
    private final List<Token> tokens = new ArrayList<>();
    private final Map<Integer, Integer> closers = new HashMap<>();

    private record Token(int start, int end, String text) {}

    /** What the pattern finds is a token, unless its group "skip" took part. */
    TokenBuffer(String text, Pattern lexer) {
        this.text = text;
        this.result = text.toCharArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (Matcher found = lexer.matcher(text); found.find(); ) {
            if (found.start("skip") < 0) {
                Token token = new Token(found.start(), found.end(), found.group());
                if (opens(token.text)) {
                    open.push(tokens.size());
                } else if (closes(token.text) && !open.isEmpty()) {
                    closers.put(open.pop(), tokens.size());
                }
                tokens.add(token);
            }
        }
    }

    static boolean opens(String token) {
        return token.equals("(") || token.equals("[") || token.equals("{");
    }

    static boolean closes(String token) {
        return token.equals(")") || token.equals("]") || token.equals("}");
    }

    int count() {
        return tokens.size();
    }

    String at(int index) {
        return index < 0 || index >= count() ? "" : tokens.get(index).text;
    }

    boolean is(int index, String token) {
        return at(index).equals(token);
    }

    boolean isWord(int index) {
        String token = at(index);
        return !token.isEmpty()
                && Character.isJavaIdentifierStart(token.charAt(0))
                && Character.isJavaIdentifierPart(token.charAt(token.length() - 1));
    }

    /** The bracket that closes the one at an index; the index itself if there is none. */
    int closer(int index) {
        return closers.getOrDefault(index, index);
    }

    boolean endsLine(int index) {
        int next = index + 1 < count() ? tokens.get(index + 1).start : text.length();
        return text.substring(tokens.get(index).end, next).contains("\n");
    }

    /** Blanks from the start of one token to the end of another. */
    void blank(int first, int last) {
        Macros.blank(result, tokens.get(first).start, tokens.get(last).end);
    }

    /** Writes over the start of a token that is at least as long. */
    void write(int index, String replacement) {
        replacement.getChars(0, replacement.length(), result, tokens.get(index).start);
    }

    /** Writes over the space or tab before a token, if there is one. */
    void writeBefore(int index, char replacement) {
        int before = tokens.get(index).start - 1;
        if (before >= 0 && (result[before] == ' ' || result[before] == '\t')) {
            result[before] = replacement;
        }
    }

    String result() {
        return new String(result);
    }
}
