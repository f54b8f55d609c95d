package dev.cairn.format.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import dev.cairn.format.document.MarkedText;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.rendering.ImageType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfTablesTest {
    private static final float CELL = 110;

    @TempDir
    Path home;

    /** Each line is a distance from the top, then cells, between bars. One that starts with ">" is set to the right. */
    private static List<Pdfs.Placed> placed(String lines) {
        List<Pdfs.Placed> texts = new ArrayList<>();
        lines.lines().map(line -> line.split("\\|")).forEach(cells -> {
            for (int column = 1; column < cells.length; column++) {
                String text = cells[column].strip();
                float indent = text.startsWith(">") ? CELL - 6 - 6.117f * (text.length() - 1) : 0;
                texts.add(new Pdfs.Placed(
                        72 + (column - 1) * CELL + indent, Float.parseFloat(cells[0]), text.replace(">", "")));
            }
        });
        return texts;
    }

    private String read(byte[] pdf) {
        return new Documents(home, "{}").read("a.pdf", pdf).text().text();
    }

    private static byte[] ruled(byte[] pdf, int columns, float... tops) throws IOException {
        return Pdfs.edited(pdf, document -> {
            try (PDPageContentStream page = new PDPageContentStream(
                    document, document.getPage(0), PDPageContentStream.AppendMode.APPEND, false)) {
                for (int cell = 0; cell < columns * (tops.length - 1); cell++) {
                    int row = cell / columns;
                    page.addRect(69 + cell % columns * CELL, 792 - tops[row + 1], CELL, tops[row + 1] - tops[row]);
                }
                page.stroke();
            }
        });
    }

    @Test
    void keepsEachValueUnderItsHeadingInWhateverOrderItIsDrawn() throws IOException {
        List<Pdfs.Placed> table = placed("""
                 86|The stock was counted in all of our warehouses on the last day of March.
                100|Part  |Ordered|Sent |Note
                114|Bolts |>1200  |>40  |late
                128|Nuts  |       |>7   |
                142|Screws|>35    |     |lost
                156|That is all.
                """);
        String expected = """
                The stock was counted in all of our warehouses on the last day of March.
                | Part | Ordered | Sent | Note |
                |-|-|-|-|
                | Bolts | 1200 | 40 | late |
                | Nuts | | 7 | |
                | Screws | 35 | | lost |
                That is all.
                """;
        assertThat(read(Pdfs.ofPlaced(table))).isEqualTo(expected);
        table.sort(Comparator.comparingDouble(Pdfs.Placed::x));
        assertThat(read(Pdfs.ofPlaced(table))).isEqualTo(expected);
    }

    @Test
    void joinsTheLinesOfAWrappedCell() throws IOException {
        byte[] pdf = Pdfs.ofPlaced(placed("""
                100|Service|Owner|Purpose
                120|Ledger |     |Keeps every trans-
                133|       |     |action for ten years
                153|Mail   |Ana  |Sends
                166|gateway|     |receipts
                186|Search |Rui  |
                """));
        String expected = """
                | Service | Owner | Purpose |
                |-|-|-|
                | Ledger | | Keeps every transaction for ten years |
                | Mail gateway | Ana | Sends receipts |
                | Search | Rui | |
                """;
        assertThat(read(pdf)).isEqualTo(expected);
        assertThat(read(ruled(pdf, 3, 87, 107, 140, 173, 193))).isEqualTo(expected);
    }

    @Test
    void takesRowsAndColumnsFromRulesWhereSpaceDoesNotTell() throws IOException {
        byte[] pdf = Pdfs.ofPlaced(placed("""
                100|Team          |Lead
                114|>0123456789012|Ana
                128|North         |Rui
                142|East          |Lopes
                156|              |Eva
                """));
        assertThat(read(ruled(pdf, 2, 89, 103, 117, 145, 159))).isEqualTo("""
                | Team | Lead |
                |-|-|
                | 0123456789012 | Ana |
                | North East | Rui Lopes |
                | | Eva |
                """);
    }

    @Test
    void repeatsTheHeaderOfATableThatGoesOnOverAPage() throws IOException {
        byte[] first = Pdfs.ofPlaced(placed("""
                700|Part |Ordered|Sent|Note
                714|Bolts|12     |40  |late
                770|Page 1
                """));
        assertThat(read(Pdfs.edited(first, pdf -> Pdfs.addPage(pdf, placed("72|Nuts||7|lost")))))
                .endsWith("\f\n| Part | Ordered | Sent | Note |\n|-|-|-|-|\n| Nuts | | 7 | lost |\n");
        assertThat(read(Pdfs.edited(first, pdf -> Pdfs.addPage(pdf, placed("72|Tool|Lent|Back|By\n86|Saw|1||Ana")))))
                .endsWith("\f\n| Tool | Lent | Back | By |\n|-|-|-|-|\n| Saw | 1 | | Ana |\n");
    }

    @Test
    void leavesContentsAndListsAsLines() throws IOException {
        assertThat(read(Pdfs.ofPlaced(placed("""
                100|1|Pumps . . . . . .|3
                114|2|Valves . . . . . .|9
                128|3|Pipes . . . . . .|12
                """)))).isEqualTo("1  Pumps …  3\n2  Valves …  9\n3  Pipes …  12\n");
    }

    @Test
    @Tag("wide")
    void keepsTheEmptyCellsOfAScan() throws IOException {
        BufferedImage scan = Pdfs.render(Pdfs.ofPlaced(placed("""
                100|Part  |Ordered|Sent
                118|Bolts |1200   |400
                136|Nuts  |       |750
                154|Screws|350    |
                """)), ImageType.GRAY);
        assertThat(read(Pdfs.edited(Pdfs.ofPages(), pdf -> Pdfs.addScan(pdf, scan))))
                .contains("| Part | Ordered | Sent |", "| Nuts | | 750 |", "| Screws | 350 | |");
    }

    @Property(tries = 200, seed = "18")
    void findsAnyTableOfNumbersWithEmptyCells(@ForAll Random random) {
        int columns = 3 + random.nextInt(6);
        List<List<String>> rows = IntStream.range(0, 2 + random.nextInt(12))
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> row == 0 || column == 0
                                ? "Name" + row + column
                                : column == 1 + row % (columns - 1) || random.nextInt(3) > 0
                                        ? "" + random.nextInt(100_000)
                                        : "")
                        .toList())
                .toList();
        float spacing = 11 + random.nextInt(15);
        int[] alignments = random.ints(columns, 0, 3).toArray();
        List<Piece> pieces = new ArrayList<>();
        for (int cell = 0; cell < rows.size() * columns; cell++) {
            String text = rows.get(cell / columns).get(cell % columns);
            float left = cell % columns * 60 + (45 - 5 * text.length()) * alignments[cell % columns] / 2f;
            int row = cell / columns;
            if (!text.isEmpty()) {
                pieces.add(new Piece(text, left, left + 5 * text.length(), row * spacing, 10, 0, cell, null));
            }
        }
        assertThat(ReadingOrder.blocks(pieces, new Rows(List.of()), null).stream()
                        .flatMap(block -> block instanceof Table table
                                ? table.rows().stream().map(MarkedText::row)
                                : Stream.of(block.text())))
                .containsExactlyElementsOf(rows.stream().map(MarkedText::row).toList());
    }
}
