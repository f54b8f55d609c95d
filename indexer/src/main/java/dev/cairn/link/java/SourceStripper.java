package dev.cairn.link.java;

import com.google.common.base.CharMatcher;

/** Removes what the parser need not read, and keeps every remaining token on its line. */
final class SourceStripper {
    static final int MAX_NESTING = 500;
    private static final CharMatcher NOT_INDENTATION = CharMatcher.noneOf(" \t");
    private static final CharMatcher WORD = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('A', 'Z'))
            .or(CharMatcher.inRange('0', '9'))
            .or(CharMatcher.is('_'));

    private final String text;
    private final boolean keepBodies;
    private final StringBuilder out;
    private int position;
    private int nesting;
    private int parentheses;

    /** The nesting at which the body that is being left out began, or -1. */
    private int bodyNesting = -1;

    private boolean inTypeHeader;
    private boolean inInitializer;
    private String previousToken = "";

    private SourceStripper(String text, boolean keepBodies) {
        this.text = text;
        this.keepBodies = keepBodies;
        this.out = new StringBuilder(text.length() / 2);
    }

    static String withoutComments(String text) {
        return new SourceStripper(text, true).strip();
    }

    /** Also empties every pair of braces but those of top-level and member types. */
    static String withoutBodies(String text) {
        return new SourceStripper(text, false).strip();
    }

    private String strip() {
        while (position < text.length()) {
            char c = text.charAt(position);
            if (c == '\n') {
                dropUntil(orEnd(NOT_INDENTATION.indexIn(text, position + 1)));
            } else if (c == '/' && text.startsWith("//", position)) {
                dropUntil(orEnd(text.indexOf('\n', position)));
            } else if (c == '/' && text.startsWith("/*", position)) {
                out.append(' ');
                dropUntil(Math.min(text.length(), orEnd(text.indexOf("*/", position + 2)) + 2));
            } else if (c == '"' || c == '\'') {
                literal(c);
            } else if (Character.isJavaIdentifierPart(c)) {
                word();
            } else {
                punctuation(c);
            }
        }
        return out.toString();
    }

    private int orEnd(int index) {
        return index < 0 ? text.length() : index;
    }

    private void dropUntil(int end) {
        for (; position < end; position++) {
            if (text.charAt(position) == '\n') {
                out.append('\n');
            }
        }
    }

    /** Each literal becomes the shortest of its type, but for a word: an annotation may name a member with it. */
    private void literal(char quote) {
        String delimiter = text.startsWith("\"\"\"", position) ? "\"\"\"" : String.valueOf(quote);
        int end = position + delimiter.length();
        while (end < text.length() && !text.startsWith(delimiter, end)) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        if (bodyNesting < 0) {
            String content = text.substring(position + 1, Math.min(end, text.length()));
            out.append(quote == '"' ? "\"" + (WORD.matchesAllOf(content) ? content : "") + "\" " : "'c'");
        }
        dropUntil(Math.min(text.length(), end + delimiter.length()));
    }

    private void word() {
        int start = position;
        while (position < text.length() && Character.isJavaIdentifierPart(text.charAt(position))) {
            position++;
        }
        if (bodyNesting >= 0) {
            return;
        }
        out.append(text, start, position);
        if (!keepBodies && parentheses == 0 && !inInitializer) {
            // A keyword that a name follows: neither `Foo.class` nor a method called `record`.
            inTypeHeader |= switch (previousToken) {
                case "class", "interface", "enum", "record" -> true;
                default -> false;
            };
            previousToken = text.substring(start, position);
        }
    }

    private void punctuation(char c) {
        position++;
        if (c == ')' || c == ']' || c == '}') {
            nesting--;
            bodyNesting = nesting <= bodyNesting ? -1 : bodyNesting;
        }
        if (bodyNesting < 0) {
            out.append(c);
            if (!keepBodies && !Character.isWhitespace(c)) {
                followDeclaration(c);
            }
        }
        if (c == '(' || c == '[' || c == '{') {
            nesting++;
            if (nesting > MAX_NESTING && bodyNesting < 0) {
                throw SourceParser.tooDeep();
            }
        }
    }

    private void followDeclaration(char c) {
        previousToken = "";
        switch (c) {
            case '(' -> parentheses++;
            case ')' -> parentheses--;
            case '=' -> inInitializer |= parentheses == 0;
            case ';' -> inInitializer = false;
            case '{' -> {
                if (inTypeHeader && parentheses == 0) {
                    inTypeHeader = false;
                } else {
                    bodyNesting = nesting;
                }
            }
            default -> {}
        }
    }
}
