package dev.cairn.format.document;

import dev.cairn.core.Lines;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text that a binary format decodes to. A line that holds only a form feed separates two pages, and a heading is
 * written as in Markdown. A line of the document that would look like a heading is indented by one space.
 */
public final class MarkedText {
    public static final String PAGE_BREAK = "\f";

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\u00A0]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\uFEFF]");
    private static final Pattern HEADING = Pattern.compile("(#{1,9}) (.+)");

    private final StringBuilder text = new StringBuilder();
    private final int maxChars;

    public MarkedText(int maxChars) {
        this.maxChars = maxChars;
    }

    /** One line, free of NUL and other control characters. */
    public static String clean(String line) {
        return INVISIBLE
                .matcher(CONTROL.matcher(line).replaceAll(" "))
                .replaceAll("")
                .strip();
    }

    public static @Nullable Heading headingAt(Lines text, int line) {
        Matcher heading = HEADING.matcher(text.line(line));
        return heading.matches() ? new Heading(line, heading.group(1).length(), heading.group(2)) : null;
    }

    public void line(String line) {
        String clean = clean(line);
        text.append(clean.startsWith("#") ? " " : "").append(clean).append('\n');
    }

    public void heading(int level, String title) {
        text.append("#".repeat(Math.min(9, level)))
                .append(' ')
                .append(clean(title))
                .append('\n');
    }

    /** A table whose first row is its header. An empty cell keeps its place. */
    public void table(List<List<String>> rows) {
        rows.forEach(cells -> line("| " + String.join(" | ", cells) + " |"));
    }

    /** A spreadsheet's sheet: the rows that are not empty, by their 1-based numbers. */
    public void sheet(String name, SortedMap<Integer, List<String>> rows) {
        heading(1, name);
        table(List.copyOf(rows.values()));
    }

    public void pageBreak() {
        text.append(PAGE_BREAK).append('\n');
    }

    public boolean isFull() {
        return text.length() > maxChars;
    }

    public String whyFull() {
        return "Only its first %,d characters were read. Raise `documents.maxTextChars` to read the rest."
                .formatted(maxChars);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
