package dev.cairn.core;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A text with "\n" line ends, addressed by 1-based, inclusive line numbers. */
public final class Lines {
    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        IntStream.Builder found = IntStream.builder();
        for (int start = 0; start < text.length(); ) {
            found.add(start);
            int end = text.indexOf('\n', start);
            start = end < 0 ? text.length() : end + 1;
        }
        this.starts = found.build().toArray();
    }

    public String text() {
        return text;
    }

    /** A final line end opens no further line, and an empty text has none. */
    public int count() {
        return starts.length;
    }

    public String line(int number) {
        return slice(number, number);
    }

    /** Those of the lines that exist, without the last one's line end. */
    public String slice(int first, int last) {
        int from = Math.max(1, first);
        int to = Math.min(count(), last);
        if (from > to) {
            return "";
        }
        int end = to < count() ? starts[to] : text.length();
        return text.substring(starts[from - 1], text.charAt(end - 1) == '\n' ? end - 1 : end);
    }

    /** The offset of a line that exists. */
    public int start(int number) {
        return starts[number - 1];
    }

    /** The number of the line that holds a character. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }
}
