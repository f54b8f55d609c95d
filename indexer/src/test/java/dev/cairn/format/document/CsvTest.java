package dev.cairn.format.document;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.table.CsvText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.junit.jupiter.api.Test;

class CsvTest {
    private static final Documents DOCUMENTS = new Documents();
    private static final String HEADER = "order,city,price";

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(i -> row.apply(i) + "\n").collect(Collectors.joining());
    }

    private static List<Passage> passages(String path, String text) {
        return DOCUMENTS.read(path, text).extraction().passages();
    }

    private static long embedded(String path, String text) {
        return passages(path, text).stream()
                .filter(passage -> !passage.layout().wordsOnly())
                .count();
    }

    @Test
    void givesTheSamePassagesHoweverItWasSaved() {
        String clean = HEADER + "\n" + rows(200, i -> "SO-%d,São Paulo,%d".formatted(i, i * 7));
        Documents.Read expected = DOCUMENTS.read("a.csv", clean);
        assertThat(expected.outline()).hasSizeGreaterThan(5);
        for (String separator : List.of(",", ";", "\t", "|")) {
            String saved = clean.replace(",", separator);
            for (byte[] bytes : List.of(
                    saved.replace("\n", "\r\n").getBytes(UTF_16),
                    saved.replace("\n", "\r").getBytes(Charset.forName("windows-1252")),
                    saved.replace("São Paulo", "\"São Paulo\"").getBytes(UTF_16))) {
                Documents.Read read = DOCUMENTS.read("A.CSV", bytes);
                assertThat(read.outline()).isEqualTo(expected.outline());
                assertThat(read.extraction().passages())
                        .allSatisfy(passage -> assertThat(passage.layout().tables())
                                .containsExactly(new Layout.Table(HEADER.replace(",", separator), 1, 201, separator)));
            }
        }
    }

    @Test
    void findsTheHeaderBelowATitleAndKeepsARowOfSeveralLinesWhole() {
        String text = "sep=;\nOrders, all of them\n;;\norder;note;price\n" + rows(90, i -> i + ";\"one\ntwo\";1,5");
        assertThat(passages("a.csv", text)).hasSizeGreaterThan(2).allSatisfy(passage -> {
            assertThat(passage.layout().tables()).containsExactly(new Layout.Table("order;note;price", 4, 184, ";"));
            assertThat(passage.endLine()).isEven();
        });
    }

    @Test
    void namesAQuoteThatIsNeverClosedAndStillReadsEachRow() {
        Documents.Read read = DOCUMENTS.read("a.tsv", "part\tpassword\n\"5 inch\tx\npin\tswordfish\n");
        assertThat(read.problems()).singleElement().asString().contains("never closed");
        assertThat(read.text().line(3)).isEqualTo("pin\t[masked]");
    }

    @Test
    void embedsOnlyTheStartOfDataButAllOfProseAndOfASmallTable() {
        assertThat(embedded("a.csv", HEADER + "\n" + rows(500, i -> i + ",Porto,3.5")))
                .isEqualTo(1);
        assertThat(embedded("a.csv", rows(500, i -> i + ",7,3.5"))).isEqualTo(1);
        assertThat(embedded("app.log", rows(500, i -> "INFO the request was served in time " + i)))
                .isEqualTo(1);
        assertThat(embedded("yarn.lock", rows(500, i -> "left-pad@" + i))).isEqualTo(1);
        assertThat(embedded(
                        "a.json", "[\n" + rows(3_000, i -> "{\"id\": %d, \"city\": \"Porto\"},".formatted(i)) + "1]"))
                .isEqualTo(1);
        for (String prose : List.of(
                HEADER + "\n" + rows(50, i -> "SO-" + i + ",Porto Alegre,3.5"),
                "id,requirement\n" + rows(200, i -> i + ",The pump shall stop within " + i + " seconds of an alarm"))) {
            assertThat(embedded("a.csv", prose))
                    .isGreaterThan(1)
                    .isEqualTo(passages("a.csv", prose).size());
        }
    }

    @Provide
    Arbitrary<List<List<String>>> tables() {
        return Arbitraries.strings()
                .withChars("ab1,;|\"\n")
                .ofMaxLength(5)
                .map(cell -> "x" + cell + "y")
                .list()
                .ofSize(3)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Property(seed = "18", tries = 200)
    void readsBackTheCellsThatASpreadsheetWrote(@ForAll("tables") List<List<String>> table) throws IOException {
        for (char separator : List.of(',', ';', '\t')) {
            StringBuilder saved = new StringBuilder("sep=" + separator + "\n");
            new CSVPrinter(
                            saved,
                            CSVFormat.DEFAULT
                                    .builder()
                                    .setDelimiter(separator)
                                    .setRecordSeparator('\n')
                                    .get())
                    .printRecords(table);
            List<List<String>> read = new ArrayList<>();
            CsvText.of(saved.toString())
                    .forEach(located -> read.add(located.row().cells()));
            assertThat(read).isEqualTo(table);
        }
    }

    @Property(seed = "18", tries = 500)
    void coversEveryLineOfAnyText(
            @ForAll @Chars({'a', '1', ',', ';', '"', '\n', ' ', '\t'}) @StringLength(max = 60) String text) {
        assertThat(passages("a.csv", "id,password\n" + text)).isNotEmpty();
        assertThat(passages("a.csv", text).isEmpty()).isEqualTo(text.isBlank());
    }
}
