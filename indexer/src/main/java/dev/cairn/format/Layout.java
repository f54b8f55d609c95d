package dev.cairn.format;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a passage's own lines do not tell. Stored as JSON: add components, and rename none.
 *
 * @param tables those with a header that have rows in it
 * @param wordsOnly whether it is data or markup, which is found by its words and has no vector
 */
public record Layout(
        List<Table> tables, boolean wordsOnly, @Nullable Markup markup) {
    public static final Layout NONE = new Layout(List.of(), false, null);

    /**
     * @param header as it is written, on one line
     * @param firstLine that of its header
     * @param separator between cells; {@link #PIPES} where they are written as in Markdown
     */
    public record Table(String header, int firstLine, int lastLine, String separator) {
        public static final String PIPES = "";

        public boolean holds(int line) {
            return firstLine <= line && line <= lastLine;
        }
    }

    /**
     * A part of an HTML file, which may start and end within a line.
     *
     * @param start its offset in the file's text
     * @param pieces what a reader sees of it
     * @param names those in its tags and scripts, and its tooltips
     */
    public record Markup(int start, int end, List<Piece> pieces, String names) {
        /** A piece to the line. */
        public String text() {
            return pieces.stream().map(Piece::text).collect(Collectors.joining("\n"));
        }
    }

    /**
     * A table's row, or at most a line of visible text.
     *
     * @param offset where its markup starts in the file's text
     * @param table for a row, an index into {@link Layout#tables}; else -1
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"line", "offset", "table", "text"})
    public record Piece(int line, int offset, int table, String text) {}

    public Optional<Table> tableAt(int line) {
        return tables.stream().filter(table -> table.holds(line)).findFirst();
    }

    /** About the characters that it holds. */
    public int weight() {
        return tables.stream().mapToInt(table -> table.header().length()).sum()
                + (markup == null
                        ? 0
                        : markup.names().length()
                                + markup.pieces().stream()
                                        .mapToInt(piece -> piece.text().length())
                                        .sum());
    }
}
