package dev.cairn.format.code.embedded;

/** The characters of a text from {@code start} up to, but without, {@code end}. */
public record Span(int start, int end) {
    String of(String text) {
        return text.substring(start, end);
    }

    int length() {
        return end - start;
    }

    boolean isEmpty() {
        return start >= end;
    }

    /** Without the white space at its ends. */
    Span strip(String text) {
        int first = start;
        int last = end;
        while (first < last && Character.isWhitespace(text.charAt(first))) {
            first++;
        }
        while (last > first && Character.isWhitespace(text.charAt(last - 1))) {
            last--;
        }
        return new Span(first, last);
    }
}
