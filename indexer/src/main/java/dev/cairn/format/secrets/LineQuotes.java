package dev.cairn.format.secrets;

/** Tells which string literal, if any, is open at a place in its line. Places must be asked for in ascending order. */
final class LineQuotes {
    private final String text;
    private int position;
    private char open;

    LineQuotes(String text) {
        this.text = text;
    }

    static boolean isQuote(char c) {
        return c == '"' || c == '\'' || c == '`';
    }

    /** The opening quote, or 0. */
    char openAt(int offset) {
        for (int at = offset - 1; at >= position; at--) {
            if (text.charAt(at) == '\n') {
                position = at + 1;
                open = 0;
            }
        }
        for (; position < offset; position++) {
            char c = text.charAt(position);
            if (c == '\\' && position + 1 < offset) {
                position++;
            } else if (c == open) {
                open = 0;
            } else if (open == 0 && isQuote(c) && !isApostrophe()) {
                open = c;
            }
        }
        return open;
    }

    private boolean isApostrophe() {
        return text.charAt(position) == '\''
                && position >= 2
                && Character.isLetter(text.charAt(position - 1))
                && Character.isLetter(text.charAt(position - 2));
    }
}
