package dev.cairn.format.table;

import dev.cairn.core.SheetRows;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Rows as Markdown and extracted text write them: "| a | b |". */
public final class PipeRows {
    private static final Pattern RULE = Pattern.compile("(?=.*\\|)[ >|:]*+-[ \\t|:-]*+");
    private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\)\\|");

    private PipeRows() {}

    /** Whether it is the line below a header. */
    public static boolean isRule(String line) {
        return line.indexOf('-') >= 0 && RULE.matcher(line).matches();
    }

    /** As they are written, without a sheet's row number. The last is open if the line is cut short. */
    public static List<String> cells(String line) {
        List<String> cells = new ArrayList<>(List.of(SEPARATOR.split(line, -1)));
        if (cells.size() > 1 && (cells.get(0).isBlank() || SheetRows.number(line) > 0)) {
            cells.remove(0);
        }
        cells.replaceAll(String::strip);
        return cells;
    }
}
