package dev.cairn.core;

import dev.cairn.api.Rows;
import org.jspecify.annotations.Nullable;

/** In the text that is extracted from a spreadsheet, each row starts with its number: "12 | Bolt | 0.40 |". */
public final class SheetRows {
    private static final int MOST_DIGITS = 9;

    private SheetRows() {}

    /** Those that an extracted text holds; null if it has none, or those of several sheets. */
    public static @Nullable Rows in(String text) {
        int first = 0;
        int last = 0;
        for (String line : text.lines().toList()) {
            if (last > 0 && line.startsWith("#")) {
                return null;
            }
            last = Math.max(last, number(line));
            first = first == 0 ? last : first;
        }
        return first == 0 ? null : new Rows(first, last);
    }

    /** 0 if the line is no such row. */
    public static int number(String line) {
        int digits = 0;
        while (digits < Math.min(MOST_DIGITS, line.length())
                && line.charAt(digits) >= '0'
                && line.charAt(digits) <= '9') {
            digits++;
        }
        return digits > 0 && line.startsWith(" | ", digits) ? Integer.parseInt(line, 0, digits, 10) : 0;
    }
}
