package dev.cairn.format.secrets;

import com.google.common.base.CharMatcher;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.format.table.CsvText;
import dev.cairn.format.table.PipeRows;
import dev.cairn.format.table.Row;
import dev.cairn.format.table.TableFinder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the cells below or beside a secret's name, in a CSV file and in a document's tables. */
final class SheetCells {
    /** @param bounds where each cell starts and ends in the text */
    private record Placed(Row row, Supplier<int[]> bounds) {}

    /** So many rows are held at once. */
    private static final int BATCH = 5_000;

    private static final int LONGEST_NAME = 60;
    private static final int MOST_WORDS = 4;
    /** A row with no more cells may be a label, its value and a remark. */
    private static final int PAIR_CELLS = 3;

    private static final List<String> STEMS = SecretName.STEMS.stream()
            .map(stem -> stem.replaceAll("[^a-z]", ""))
            .distinct()
            .toList();
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final int MOST_DIGITS = 2;
    /** Plainly a password, which spares the slower judgement of most rows. */
    private static final Pattern LETTERS_AND_DIGITS = Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])[A-Za-z\\d]{6,64}+");

    private static final Pattern REMARK = Pattern.compile("\\s*+\\([^()]*+\\)$");

    private final TextScan scan;
    private final Strength least;
    private final List<Placed> batch = new ArrayList<>();
    private final Map<Integer, SecretName> columns = new HashMap<>();
    /** The columns under a real header that leaves no doubt, where even a common word is a secret. */
    private final BitSet certain = new BitSet();

    private boolean isContinued;

    SheetCells(TextScan scan, Strength least) {
        this.least = least;
        this.scan = scan;
    }

    static void findInCsv(TextScan scan) {
        if (!hasStem(scan.text())) {
            return;
        }
        SheetCells cells = new SheetCells(scan, Strength.WORD);
        CsvText.of(scan.text()).forEach(cells::add);
        cells.flush();
    }

    static void findInExtracted(TextScan scan) {
        Lines text = new Lines(scan.text());
        SheetCells cells = new SheetCells(scan, Strength.WORD);
        for (int line = 1; line <= text.count(); line++) {
            String written = text.line(line);
            int number = SheetRows.number(written);
            if (number > 0 || written.startsWith("| ")) {
                Row row = new Row(number > 0 ? number : cells.batch.size(), PipeRows.cells(written));
                int start = text.start(line);
                cells.add(new CsvText.Located(row, start + written.indexOf('|'), start + written.length()));
            } else if (!PipeRows.isRule(written) && !(written.isEmpty() && SheetRows.number(text.line(line + 1)) > 0)) {
                cells.flush();
                cells = new SheetCells(scan, Strength.WORD);
            }
        }
        cells.flush();
    }

    private void add(CsvText.Located located) {
        add(located.row(), () -> bounds(located));
    }

    void add(Row row, Supplier<int[]> bounds) {
        batch.add(new Placed(row, bounds));
        if (batch.size() == BATCH) {
            flush();
            isContinued = true;
        }
    }

    void flush() {
        for (TableFinder.Block block :
                TableFinder.find(batch.stream().map(Placed::row).toList())) {
            for (int index = block.first(); index < block.end(); index++) {
                boolean isTop = index == block.first() && !(isContinued && index == 0);
                take(batch.get(index), isTop && block.hasHeader(), isTop);
            }
        }
        batch.clear();
    }

    /** A row that only seems to be a header may be data, so it is masked as such first. */
    private void take(Placed placed, boolean isHeader, boolean isTop) {
        Row row = placed.row();
        Map<Integer, SecretName> names = new HashMap<>();
        for (int column = 0; column < row.cells().size(); column++) {
            SecretName name = nameIn(row.cell(column));
            if (name != null) {
                names.put(column, name);
            }
        }
        if (names.isEmpty() && columns.isEmpty()) {
            return;
        }
        int[] bounds = placed.bounds().get();
        if (isHeader) {
            columns.keySet().removeIf(column -> !Strength.of(row.cell(column)).isAtLeast(Strength.NUMBERED));
            certain.clear();
        }
        for (int column = 0; column < row.cells().size(); column++) {
            SecretName above = columns.get(column);
            if (above != null) {
                offer(row, bounds, column, above, certain.get(column) && !names.containsKey(column));
            }
        }
        boolean mayHead = isTop || TableFinder.isAllLabels(row);
        names.forEach((column, name) -> {
            int beside = row.nextFilled(column + 1);
            boolean isLabel = beside < row.cells().size()
                    && offer(row, bounds, beside, name.needing(leastBeside(row, column, isHeader)), false);
            if (mayHead && !(isLabel && row.filled() <= PAIR_CELLS && column == row.start())) {
                columns.putIfAbsent(column, name.needing(isTop ? Strength.WORD : Strength.NUMBERED));
                certain.set(column, certain.get(column) || (isHeader && name.isCertain()));
            }
        });
    }

    /** In a header, the next cell is as a rule another heading, and in a row of data another value. */
    private static Strength leastBeside(Row row, int column, boolean isHeader) {
        String beside = row.cell(row.nextFilled(column + 1));
        boolean isAlike = Character.isUpperCase(beside.charAt(0))
                == Character.isUpperCase(row.cell(column).charAt(0));
        if (isHeader && isAlike) {
            return row.filled() <= PAIR_CELLS ? Strength.NUMBERED : Strength.PASSWORD;
        }
        return column == row.start() || row.cell(column).endsWith(":") ? Strength.WORD : Strength.PASSWORD;
    }

    private boolean offer(Row row, int[] bounds, int column, SecretName name, boolean isCertain) {
        String value = row.cell(column);
        if (value.isEmpty() || value.equals(Secrets.MASK)) {
            return !value.isEmpty();
        }
        int start = bounds[2 * column];
        int end = bounds[2 * column + 1];
        Strength enough = least == Strength.WORD ? Strength.PLAIN : Strength.WORD;
        if (isCertain
                && value.indexOf(' ') < 0
                && (LETTERS_AND_DIGITS.matcher(value).matches()
                        || Strength.of(value).isAtLeast(enough))) {
            scan.secrets().add(start, end);
            return true;
        }
        return scan.offer(start, end, name.needing(least));
    }

    /** Where each cell starts and ends. One that is quoted oddly is taken to reach to the row's end. */
    private int[] bounds(CsvText.Located located) {
        String written = scan.text().substring(located.start(), located.end()).stripTrailing();
        int[] bounds = new int[2 * located.row().cells().size()];
        int at = 0;
        boolean isLost = false;
        for (int column = 0; column < bounds.length / 2; column++) {
            String cell = located.row().cell(column);
            String doubled = cell.replace("\"", "\"\"");
            int plain = isLost ? -1 : written.indexOf(cell, at);
            int quoted = isLost || doubled.equals(cell) ? -1 : written.indexOf(doubled, at);
            boolean isQuoted = quoted >= 0 && (plain < 0 || quoted <= plain);
            int start = isQuoted ? quoted : plain;
            isLost = start < 0;
            bounds[2 * column] = located.start() + (isLost ? at : start);
            at = isLost ? at : start + (isQuoted ? doubled : cell).length();
            bounds[2 * column + 1] = located.start() + (isLost ? written.length() : at);
        }
        return bounds;
    }

    static boolean hasStem(String text) {
        return STEMS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    /** A sentence about passwords is no name. */
    private static @Nullable SecretName nameIn(String cell) {
        if (cell.length() > LONGEST_NAME || DIGIT.countIn(cell) > MOST_DIGITS || !hasStem(cell)) {
            return null;
        }
        String name = REMARK.matcher(cell).replaceFirst("").replace('ñ', 'n');
        return Vocabulary.wordsOf(name).size() > MOST_WORDS ? null : SecretName.of(name);
    }
}
