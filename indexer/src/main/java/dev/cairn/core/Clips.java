package dev.cairn.core;

import java.util.regex.Pattern;

/** Takes the part of a line that is worth showing. */
public final class Clips {
    /** The shortest piece of a line that is ever shown. */
    public static final int NARROWEST = 80;

    private static final int LEAD_CHARS = 16;
    /** How many characters from the column on are always shown. */
    public static final int MATCH_CHARS = NARROWEST - LEAD_CHARS - 4;

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\w\\w\\.) ");

    private Clips() {}

    /** At most {@code width} characters of a line that include the {@code column}, with an ellipsis at each cut. */
    public static String around(String line, int column, int width) {
        if (column + MATCH_CHARS < width || line.length() <= width) {
            return Texts.abbreviate(line, width);
        }
        int lead = Math.max(LEAD_CHARS, (width - NARROWEST) / 3);
        int start = Texts.head(line, Math.min(column - lead, line.length() - width + 1))
                .length();
        int space = line.indexOf(' ', start);
        return "…" + Texts.abbreviate(line.substring(space >= 0 && space < column ? space + 1 : start), width - 1);
    }

    public static String firstSentence(String line) {
        return SENTENCE_END.split(line, 2)[0];
    }
}
