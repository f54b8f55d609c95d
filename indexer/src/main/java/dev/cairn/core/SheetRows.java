package dev.cairn.core;

/** In the text that is extracted from a spreadsheet, each row starts with its number: "12 | Bolt | 0.40 |". */
public final class SheetRows {
    private static final int MOST_DIGITS = 9;

    private SheetRows() {}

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
