package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.openDocument;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.strict;
import static dev.cairn.format.office.OfficeFiles.text;
import static dev.cairn.format.office.OfficeFiles.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetsTest {
    private static byte[] workbook(String type, Consumer<Workbook> content) {
        return written(bytes -> {
            try (Workbook workbook = WorkbookFactory.create(type.equals("xlsx"))) {
                workbook.createSheet("Berths");
                content.accept(workbook);
                workbook.write(bytes);
            }
        });
    }

    private static Cell cell(Workbook workbook, int row, int column) {
        return CellUtil.getCell(CellUtil.getRow(row, workbook.getSheetAt(0)), column);
    }

    private static byte[] sheet(String type, List<List<String>> rows) {
        if (type.equals("ods")) {
            return ods(rows.stream()
                    .map(row -> row.stream()
                            .map(value -> odsCell("", value))
                            .collect(Collectors.joining("", "<table:table-row>", "</table:table-row>")))
                    .collect(Collectors.joining()));
        }
        return workbook(type, workbook -> {
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    if (!rows.get(row).get(column).isEmpty()) {
                        cell(workbook, row, column).setCellValue(rows.get(row).get(column));
                    }
                }
            }
        });
    }

    private static byte[] ods(String rows) {
        return openDocument("spreadsheet", "", "<table:table table:name='Berths'>" + rows + "</table:table>");
    }

    private static String odsCell(String attributes, String value) {
        return "<table:table-cell %s><text:p>%s</text:p></table:table-cell>".formatted(attributes, value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "ods"})
    void keepsRowNumbersAndColumns(String type) {
        List<List<String>> rows = List.of(
                List.of("Fees of 2024"),
                List.of(),
                List.of("", "Boat", "Deposit", "Fee"),
                List.of("", "Petrel", "", "410"),
                List.of(),
                List.of("", "Skua", "75", "520"));

        assertThat(text("a." + type, sheet(type, rows))).isEqualTo("""
                # Berths
                1 | Fees of 2024 |

                3 | Boat | Deposit | Fee |
                |-|-|-|
                4 | Petrel | | 410 |
                6 | Skua | 75 | 520 |
                """);
    }

    @Provide
    Arbitrary<List<List<String>>> grids() {
        return Arbitraries.of("", "", "Skua", "São Paulo", "12", "a|b")
                .list()
                .ofMaxSize(6)
                .list()
                .ofMaxSize(8);
    }

    @Property(tries = 25, seed = "18")
    void everyFormatOfASheetGivesTheSameText(@ForAll("grids") List<List<String>> rows) {
        String text = text("a.xlsx", sheet("xlsx", rows));

        assertThat(text("a.xls", sheet("xls", rows))).isEqualTo(text);
        assertThat(text("a.ods", sheet("ods", rows))).isEqualTo(text);
        assertThat(text.split("Skua", -1))
                .hasSize(1
                        + Collections.frequency(
                                rows.stream().flatMap(List::stream).toList(), "Skua"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void showsValuesAsTheirCellsDo(String type) {
        byte[] file = workbook(type, workbook -> {
            List<String> formats = List.of("m/d/yy", "0.0%", "General", "General");
            for (int column = 0; column < formats.size(); column++) {
                CellStyle style = workbook.createCellStyle();
                style.setDataFormat(workbook.createDataFormat().getFormat(formats.get(column)));
                cell(workbook, 0, column).setCellStyle(style);
            }
            cell(workbook, 0, 0).setCellValue(LocalDate.of(2024, 2, 1));
            cell(workbook, 0, 1).setCellValue(0.125);
            cell(workbook, 0, 2).setCellValue(4006381333931.0);
            cell(workbook, 0, 3).setCellFormula("B1*8");
            workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
            Comment comment = workbook.getSheetAt(0)
                    .createDrawingPatriarch()
                    .createCellComment(workbook.getCreationHelper().createClientAnchor());
            comment.setString(workbook.getCreationHelper().createRichTextString("Paid in cash"));
            cell(workbook, 0, 1).setCellComment(comment);
        });
        String expected = "# Berths\n1 | 2024-02-01 | 12.5% | 4006381333931 | 1 |\nComment on B1: Paid in cash\n";

        assertThat(text("a." + type, file)).isEqualTo(expected);
        if (type.equals("xlsx")) {
            assertThat(text("a.xlsx", strict(file))).isEqualTo(expected);
        }
    }

    @Test
    void countsDatesFrom1904WhereTheWorkbookDoes() {
        byte[] file = workbook("xlsx", workbook -> {
            ((XSSFWorkbook) workbook).getCTWorkbook().getWorkbookPr().setDate1904(true);
            CellStyle style = workbook.createCellStyle();
            style.setDataFormat((short) 14);
            cell(workbook, 0, 0).setCellStyle(style);
            cell(workbook, 0, 0).setCellValue(1);
        });

        assertThat(text("a.xlsx", file)).contains("1904-01-02");
    }

    @Test
    void listsAFormulaWithNoSavedValue() {
        Documents.Read read =
                read("a.xlsx", workbook("xlsx", workbook -> cell(workbook, 0, 0).setCellFormula("6*7")));

        assertThat(read.text().text()).contains("| =6*7 |");
        assertThat(read.problems()).singleElement().asString().contains("no saved value");
    }

    @Test
    void farAndRepeatedCellsKeepTheirRowsAndCostNothingWhenEmpty() {
        String empty = "<table:table-row table:number-rows-repeated='1000000'>%s</table:table-row>"
                .formatted(odsCell("table:number-columns-repeated='16000'", ""));
        String twice = "<table:table-row table:number-rows-repeated='2'>%s</table:table-row>"
                .formatted(odsCell("table:number-columns-repeated='2'", "7"));

        assertThat(text("a.ods", ods(empty + twice + empty)))
                .isEqualTo("# Berths\n1000001 | 7 | 7 |\n1000002 | 7 | 7 |\n");
        assertThat(text(
                        "a.xlsx",
                        workbook(
                                "xlsx",
                                workbook -> cell(workbook, 1_048_575, 16_383).setCellValue("End"))))
                .isEqualTo("# Berths\n1048576 | End |\n");
    }

    @Test
    void stopsAtTheLimitOfText(@TempDir Path home) {
        String filled = "<table:table-row table:number-rows-repeated='1000000'>%s</table:table-row>"
                .formatted(odsCell("table:number-columns-repeated='16000'", "7"));

        Documents.Read read =
                new Documents(home, "{\"documents\": {\"maxTextChars\": 100000}}").read("a.ods", ods(filled));

        assertThat(read.text().text().length()).isBetween(50_000, 200_000);
        assertThat(read.problems()).singleElement().asString().contains("documents.maxTextChars");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "ods"})
    void masksSecrets(String type) {
        List<List<String>> rows = List.of(
                List.of("Accounts"),
                List.of(),
                List.of("System", "User", "Password"),
                List.of("Queue", "bob", "Hy4kC8nW2s"));

        assertThat(text("a." + type, sheet(type, rows))).contains("4 | Queue | bob | [masked] |");
    }
}
