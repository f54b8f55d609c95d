package dev.cairn.format.office;

import java.util.Locale;
import java.util.Map;
import org.apache.tika.parser.microsoft.TikaExcelDataFormatter;

/** Shows a number as its cell does. A date that Excel shows in each reader's own order is written year first. */
final class CellFormatter extends TikaExcelDataFormatter {
    private static final Map<Integer, String> LOCAL_DATES = Map.of(14, "yyyy-mm-dd", 22, "yyyy-mm-dd hh:mm");

    private final boolean countsFrom1904;

    CellFormatter(boolean countsFrom1904) {
        super(Locale.US);
        this.countsFrom1904 = countsFrom1904;
    }

    @Override
    public String formatRawCellContents(double value, int index, String format) {
        return formatRawCellContents(value, index, LOCAL_DATES.getOrDefault(index, format), countsFrom1904);
    }
}
