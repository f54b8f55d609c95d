package dev.cairn.format.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.core.DocumentNames;
import dev.cairn.core.Lines;
import dev.cairn.format.Format;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.office.OfficeType;
import dev.cairn.format.secrets.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StructuredFormatTest {
    private record Written(Consumer<MarkedText> writer) implements DocumentType {
        @Override
        public String language() {
            return "written";
        }

        @Override
        public Set<String> extensions() {
            return Set.of();
        }

        @Override
        public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
            writer.accept(text);
        }
    }

    private static Format format(Consumer<MarkedText> writer) {
        return new StructuredFormat(new Written(writer), new Windows(DocumentSettings.DEFAULTS));
    }

    private static String text(String path, Consumer<MarkedText> writer) {
        return Secrets.mask(path, format(writer).decode(new byte[0], problem -> {}, new Cancellation()));
    }

    private static List<Passage> passages(String path, Consumer<MarkedText> writer) {
        return format(writer).extract(path, new Lines(text(path, writer))).passages();
    }

    private static void attach(MarkedText text, String name, Format format, String content) {
        text.heading(2, name);
        text.append(2, name, format, content.getBytes(UTF_8), problem -> {}, new Cancellation());
    }

    @Test
    void numbersSlidesPastAnEmptyOneAndGivesEachOnlyItsOwnTitle() {
        assertThat(passages("a.pptx", text -> {
                    text.heading(1, "Goals");
                    text.heading(2, "Notes");
                    text.pageBreak();
                    text.pageBreak();
                    text.paragraph("Thanks");
                }))
                .extracting(passage -> passage.page() + " " + passage.heading())
                .containsExactly("1 Goals", "3 null");
        assertThat(passages("a.pptx", text -> text.line("Alone")))
                .extracting(Passage::page)
                .containsExactly(1);
    }

    @Test
    void knowsByItsNameEachTypeWhoseLinesAreNotCited() {
        assertThat(OfficeType.all(DocumentSettings.DEFAULTS, 100, new Documents()::formatOf))
                .flatMap(DocumentType::extensions)
                .allMatch(extension -> DocumentNames.isExtracted("a." + extension));
    }

    @Test
    void keepsEachCellInItsColumn() {
        assertThat(text("a.docx", text -> {
                    text.table(List.of(
                            List.of("Sizes", "", ""), List.of("Part", "Fits", "Note"), List.of("a|b", "", "one\ntwo")));
                    text.line("7 | not a row |");
                }))
                .isEqualTo("""
                        Sizes
                        | Part | Fits | Note |
                        |-|-|-|
                        | a\\|b | | one two |
                         7 | not a row |
                        """);
    }

    @Test
    void writesASheetsOwnRowNumbersAndMasksAColumnFarBelowItsHeader() {
        SortedMap<Integer, List<String>> rows =
                new TreeMap<>(Map.of(2, List.of("", "Accounts"), 4, List.of("", "User", "API key", "Seat")));
        for (int row = 6; row <= 6_000; row++) {
            rows.put(row, List.of("", "u" + row, "sunshine", "12345"));
        }
        Consumer<MarkedText> sheet = text -> text.sheet("Staff", rows);
        assertThat(text("a.xlsx", sheet))
                .startsWith("# Staff\n2 | Accounts |\n\n4 | User | API key | Seat |\n|-|-|-|\n6 | u6 | [masked] |")
                .endsWith("6000 | u6000 | [masked] | 12345 |\n")
                .doesNotContain("sunshine");
        List<Passage> passages = passages("a.xlsx", sheet);
        assertThat(passages).allSatisfy(passage -> {
            assertThat(passage.heading()).isEqualTo("Staff");
            assertThat(passage.layout().tables())
                    .extracting(Layout.Table::header)
                    .containsExactly("4 | User | API key | Seat |");
        });
        assertThat(passages)
                .filteredOn(passage -> !passage.layout().wordsOnly())
                .hasSize(1);
    }

    @Test
    void joinsTwoRowsOfHeadings() {
        SortedMap<Integer, List<String>> rows = new TreeMap<>(
                Map.of(1, List.of("Site", "Days"), 2, List.of("", "Paid", "Sick"), 3, List.of("Oslo", "25", "5")));
        assertThat(text("a.xlsx", text -> text.sheet("Leave", rows)))
                .endsWith("2 | Site | Paid | Sick |\n|-|-|-|\n3 | Oslo | 25 | 5 |\n");
    }

    @Test
    void nestsAnAttachmentsStructureUnderItsHeading() {
        Documents documents = new Documents();
        Format deck = format(text -> {
            text.pageBreak();
            text.heading(1, "Plan");
        });
        assertThat(text("a.eml", text -> {
                    attach(text, "a.pptx", deck, "");
                    attach(text, "b.csv", documents.formatOf("b.csv"), "user;password\n\nana;swordfish\n");
                    attach(
                            text,
                            "c.html",
                            documents.formatOf("c.html"),
                            "<h1>Men&uacute;</h1><p>Soup<script>x()</script>");
                    attach(text, ".env", documents.formatOf(".env"), "DB_PASSWORD=house\n");
                }))
                .isEqualTo("""
                        ## a.pptx
                        ### Slide 2
                        #### Plan
                        ## b.csv
                        1 | user | password |
                        |-|-|
                        3 | ana | [masked] |
                        ## c.html
                        ### Menú
                        Soup
                        ## .env
                        DB_PASSWORD=[masked]
                        """);
        assertThatThrownBy(() -> text("a.eml", text -> attach(text, "id_rsa", documents.formatOf("id_rsa"), "key")))
                .hasMessageContaining("credential");
    }
}
