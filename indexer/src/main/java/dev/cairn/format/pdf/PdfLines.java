package dev.cairn.format.pdf;

import dev.cairn.format.document.MarkedText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what typesetting did to a page's words. */
final class PdfLines {
    private static final Pattern LEADER = Pattern.compile("(?: ?+\\.){5,}+");
    private static final Pattern BROKEN_WORD = Pattern.compile("(?<!\\p{L})(\\p{L}{2,}+)[-\\u2010]$");
    private static final Pattern REST_OF_WORD = Pattern.compile("(\\p{Ll}{2,}+)\\S*+");

    private PdfLines() {}

    /** Drops blank lines, shortens the dots of a table of contents, and joins words that a line's end broke. */
    static List<String> tidy(List<String> page) {
        List<String> lines = new ArrayList<>();
        String whole = String.join("\n", page);
        for (String raw : page) {
            String line = LEADER.matcher(MarkedText.clean(raw.replaceFirst("\u00AD$", "-")))
                    .replaceAll(" …");
            String above = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
            Matcher rest = REST_OF_WORD.matcher(line);
            Matcher broken = BROKEN_WORD.matcher(above).region(Math.max(0, above.length() - 40), above.length());
            if (rest.lookingAt() && broken.find()) {
                boolean compound = whole.contains(broken.group() + rest.group(1));
                lines.set(
                        lines.size() - 1, above.substring(0, compound ? above.length() : broken.end(1)) + rest.group());
                line = line.substring(rest.end()).strip();
            }
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }
}
