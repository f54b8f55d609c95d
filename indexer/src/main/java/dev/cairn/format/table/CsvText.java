package dev.cairn.format.table;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The rows of a CSV or TSV file, whatever separates its cells.
 *
 * @param quoted whether quotes enclose cells; false if one is never closed
 */
public record CsvText(String text, char separator, boolean quoted) {
    /** @param start its offset in the text, as is {@code end} */
    public record Located(Row row, int start, int end) {}

    /** Excel's way to name the separator. */
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*+\\n");

    /** The first wins a tie: a comma is often part of a number or a sentence. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    private static final int SAMPLE_CHARS = 100_000;

    public static CsvText of(String text) {
        char separator = separatorOf(text);
        try {
            if (text.indexOf('"') >= 0) {
                new CsvText(text, separator, true).parse(false, record -> {});
            }
            return new CsvText(text, separator, true);
        } catch (UncheckedIOException unclosedQuote) {
            return new CsvText(text, separator, false);
        }
    }

    /** Gives each row that is not empty, numbered as a spreadsheet would. The last may be cut short. */
    public void forEach(Consumer<Located> records) {
        parse(true, records);
    }

    /** The one that gives most rows several cells, and the same number of them. */
    private static char separatorOf(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        char best = ',';
        int bestScore = 0;
        for (char separator : SEPARATORS) {
            Multiset<Integer> widths = HashMultiset.create();
            new CsvText(Texts.head(text, SAMPLE_CHARS), separator, true)
                    .forEach(record -> widths.add(record.row().cells().size()));
            widths.setCount(1, 0);
            int score = widths.size()
                    + widths.entrySet().stream()
                            .mapToInt(Multiset.Entry::getCount)
                            .max()
                            .orElse(0);
            if (score > bestScore) {
                best = separator;
                bestScore = score;
            }
        }
        return best;
    }

    private void parse(boolean mayEndInQuotes, Consumer<Located> records) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setQuote(quoted ? Character.valueOf('"') : null)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(mayEndInQuotes)
                .get();
        int skipped = DECLARED.matcher(text).lookingAt() ? 1 : 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Row open = null;
            int start = 0;
            for (CSVRecord record : parser) {
                int position = (int) record.getCharacterPosition();
                if (open != null) {
                    records.accept(new Located(open, start, position));
                }
                Row row = new Row((int) record.getRecordNumber() - skipped, record.toList());
                open = row.number() > 0 && row.end() > 0 ? row : null;
                start = position;
            }
            if (open != null) {
                records.accept(new Located(open, start, text.length()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
