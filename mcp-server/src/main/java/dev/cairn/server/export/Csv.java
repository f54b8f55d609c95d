package dev.cairn.server.export;

import dev.cairn.api.MomentsResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** RFC 4180, with a header row. A cell that a spreadsheet would run as a formula starts with an apostrophe. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("^(?:\\s*[=+\\-@＝＋－＠]|[\\t\\r\\n])");

    private Csv() {}

    public static String write(MomentsResult result) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(
                    "root", "path", "start_s", "end_s", "score", "summary", "evidence", "missing", "confidence");
            for (MomentsResult.Moment moment : result.results()) {
                csv.printRecord(
                        cell(moment.root().toString()),
                        cell(moment.path()),
                        decimal(moment.startS()),
                        decimal(moment.endS()),
                        decimal(moment.score()),
                        cell(moment.summary()),
                        cell(Marker.evidenceOf(moment)),
                        moment.missing(),
                        result.confidence().name().toLowerCase(Locale.ROOT));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String cell(String text) {
        return FORMULA.matcher(text).find() ? "'" + text : text;
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }
}
