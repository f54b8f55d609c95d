package dev.cairn.format.office;

import dev.cairn.core.Texts;
import dev.cairn.format.table.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.io.function.IORunnable;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** Gathers one sheet's cells and comments. Empty rows and columns cost nothing, however many a sheet has. */
final class Sheet {
    private final String name;
    private final Job job;
    private final NavigableMap<Integer, List<Cell>> rows = new TreeMap<>();
    private final BitSet filledColumns = new BitSet();
    private final List<String> notes = new ArrayList<>();

    private record Cell(int column, String value) {}

    Sheet(String name, Job job) {
        this.name = name;
        this.job = job;
    }

    /** Rows and columns count from 0. */
    void cell(int row, int column, String value) {
        if (!value.isBlank()) {
            job.count(value.length() + " | ".length());
            rows.computeIfAbsent(row, unused -> new ArrayList<>(1)).add(new Cell(column, value));
            filledColumns.set(column);
        }
    }

    void comment(int row, int column, String words) {
        note("Comment on", row, column, words);
    }

    void link(int row, int column, @Nullable String address) {
        if (address != null && XhtmlWriter.ADDRESS.matcher(address).matches()) {
            note("Link in", row, column, address);
        }
    }

    private void note(String kind, int row, int column, String words) {
        job.count(words.length());
        notes.add("%s %s%d: %s"
                .formatted(kind, CellReference.convertNumToColString(column), row + 1, Texts.oneLine(words)));
    }

    /** Runs what fills it, and writes what that gave, even if it fails. */
    void fillAndWrite(IORunnable filling) throws IOException {
        try {
            filling.run();
        } finally {
            write();
        }
    }

    void write() {
        // One empty column is kept wherever there are some, since it may separate two tables.
        int[] places = new int[filledColumns.length()];
        int place = -1;
        for (int column : filledColumns.stream().toArray()) {
            place += place < 0 || filledColumns.get(column - 1) ? 1 : 2;
            places[column] = place;
        }
        List<Row> table = new ArrayList<>();
        long size = 0;
        // Each row is let go as it is laid out, since a large sheet's take much memory.
        while (!rows.isEmpty()) {
            Map.Entry<Integer, List<Cell>> row = rows.pollFirstEntry();
            String[] values = new String
                    [row.getValue().stream()
                                    .mapToInt(cell -> places[cell.column()])
                                    .max()
                                    .orElse(0)
                            + 1];
            size += values.length;
            if (size > job.settings.maxTextChars()) {
                job.problem(job.text.whyFull());
                break;
            }
            Arrays.fill(values, "");
            row.getValue().forEach(cell -> values[places[cell.column()]] = cell.value());
            table.add(new Row(row.getKey() + 1, Arrays.asList(values)));
        }
        job.text.heading(1, name);
        job.text.rows(table);
        notes.forEach(job.text::paragraph);
    }
}
