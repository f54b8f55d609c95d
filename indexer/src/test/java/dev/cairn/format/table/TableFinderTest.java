package dev.cairn.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TableFinderTest {
    /** Each line is a row. A header is marked "*", and any other row that is under one "-". */
    private static void check(String marked) {
        List<Row> rows = new ArrayList<>();
        Map<Integer, String> expected = new TreeMap<>();
        List<String> lines = marked.lines().toList();
        for (int number = 0; number < lines.size(); number++) {
            String line = lines.get(number);
            if (!line.isEmpty()) {
                rows.add(new Row(number, List.of(line.substring(2).split(",", -1))));
                expected.put(number, line);
            }
        }
        Map<Integer, String> found = new TreeMap<>();
        for (TableFinder.Block block : TableFinder.find(rows)) {
            for (int index = block.first(); index < block.end(); index++) {
                String mark = !block.hasHeader() ? ". " : index == block.first() ? "* " : "- ";
                found.put(
                        rows.get(index).number(),
                        mark + String.join(",", rows.get(index).cells()));
            }
        }
        assertThat(found).isEqualTo(expected);
    }

    @Test
    void passesOverTitlesNotesAndEmptyColumns() {
        check("""
                . ,Stock of the Lisbon store,,
                . ,Exported,2024-03-01,

                * ,Part,Count,Shelf
                - ,Bolt,40,A
                - ,Nut,,B
                """);
        check("""
                . Owner,Ana
                * Part,Maker,Shelf
                - Bolt,Acme,A
                """);
    }

    @Test
    void goesOnAcrossEmptyRowsAndTheTitlesOfGroups() {
        check("""
                * Name,Team,Remark

                - Ana,Sales,

                - Rui,Sales,new
                - Eva,Legal,old

                - Part-time
                - Kim,Legal,new
                """);
        check("""
                * Name,City
                - Ana,Porto,Portugal
                - Kim,Oslo
                """);
        check("""
                * Part,Count
                - Bolt,40

                - Nut,n/a
                - Pin,7
                """);
    }

    @Test
    void givesEachTableOfASheetItsOwnHeader() {
        check("""
                * Part,Count
                - Bolt,40

                . Suppliers
                * Firm,City,Phone
                - Acme,Porto,221

                * Month,Budget,Spent
                - May,300,280
                """);
    }

    @Test
    void endsATableAboveValuesThatItsHeaderDoesNotName() {
        check("""
                * Package,,Document,,Revision
                - 131,,144,,A

                . 1.01,Voltage,,kV,130
                """);
    }

    @Test
    void takesYearsAndAnEmptyCornerForAHeaderButNoValues() {
        check("""
                * ,2023,2024
                - North,14.5,16
                """);
        check("""
                . Bolt,40,2024-01-01
                . Nut,12,2024-02-01
                """);
        check("""
                . Ana,ana@example.com
                . Rui,rui@example.com
                """);
    }
}
