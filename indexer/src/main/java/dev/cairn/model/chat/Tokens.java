package dev.cairn.model.chat;

import dev.cairn.core.Texts;

/** Estimates a text's length in tokens, on the high side, since servers do not say which tokenizer they use. */
public final class Tokens {
    /** For ASCII; any other character counts as a whole token. */
    public static final int CHARS_PER_TOKEN = 3;

    private Tokens() {}

    public static int in(String text) {
        return (text.chars().map(Tokens::weight).sum() + CHARS_PER_TOKEN - 1) / CHARS_PER_TOKEN;
    }

    /** As much of the text's start as fits. */
    public static String head(String text, int tokens) {
        long left = (long) tokens * CHARS_PER_TOKEN;
        int end = 0;
        while (end < text.length() && left >= weight(text.charAt(end))) {
            left -= weight(text.charAt(end++));
        }
        return Texts.head(text, end);
    }

    private static int weight(int character) {
        return character < 0x80 ? 1 : CHARS_PER_TOKEN;
    }
}
