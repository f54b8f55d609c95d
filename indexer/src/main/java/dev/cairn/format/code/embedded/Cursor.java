package dev.cairn.format.code.embedded;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a part of a text. It only moves forwards, and never leaves that part. */
final class Cursor {
    private final String text;
    private final int end;
    private final Map<String, Integer> occurrences = new HashMap<>();
    private int at;

    Cursor(String text, Span part) {
        this.text = text;
        this.at = part.start();
        this.end = part.end();
    }

    String text() {
        return text;
    }

    int at() {
        return at;
    }

    int end() {
        return end;
    }

    boolean hasMore() {
        return at < end;
    }

    /** The character so far from here; a line end outside the text, and beyond the part. */
    char peek(int distance) {
        return at + distance >= 0 && at + distance < end ? text.charAt(at + distance) : '\n';
    }

    boolean sees(String expected) {
        return at + expected.length() <= end && text.startsWith(expected, at);
    }

    @Nullable
    Matcher sees(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, end);
        return matcher.lookingAt() ? matcher : null;
    }

    boolean take(String expected) {
        boolean found = sees(expected);
        skip(found ? expected.length() : 0);
        return found;
    }

    /** Passes what the pattern matches here, which is empty if it does not match. */
    Span take(Pattern pattern) {
        Matcher found = sees(pattern);
        return moveTo(found == null ? at : found.end());
    }

    Span skip(int count) {
        return moveTo(at + count);
    }

    /** Returns what it has passed. */
    Span moveTo(int offset) {
        int from = at;
        at = Math.max(at, Math.min(offset, end));
        return new Span(from, at);
    }

    void skipSpace() {
        while (at < end && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    /** Where a string next stands, or {@link #end}. It is remembered, so that no text is searched twice for it. */
    int next(String wanted) {
        int found = occurrences.getOrDefault(wanted, -1);
        if (found < at) {
            found = at;
            while (found + wanted.length() <= end && !text.startsWith(wanted, found)) {
                found++;
            }
            found = found + wanted.length() <= end ? found : end;
            occurrences.put(wanted, found);
        }
        return found;
    }

    /** Passes a comment that starts here. One that never ends is only its opener. */
    boolean skipComment(String opener, String closer) {
        boolean found = take(opener);
        if (found && next(closer) < end) {
            moveTo(next(closer) + closer.length());
        }
        return found;
    }

    /** Whether only spaces precede this position on its line. */
    boolean opensLine() {
        int distance = -1;
        while (peek(distance) == ' ' || peek(distance) == '\t') {
            distance--;
        }
        return peek(distance) == '\n';
    }
}
