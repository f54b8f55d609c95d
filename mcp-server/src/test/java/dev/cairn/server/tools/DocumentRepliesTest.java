package dev.cairn.server.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the tools show and cite rows, slides and pages, on a real index. */
class DocumentRepliesTest {
    @TempDir
    static Path scratch;

    private static Cairn cairn;
    private static Session session;

    @BeforeAll
    static void index() throws IOException {
        Path team = Files.createDirectories(scratch.toRealPath().resolve("team"));
        Files.writeString(
                team.resolve("orders.csv"),
                "Orders\n\norder,customer,price\n"
                        + joined(400, "\n", i -> "SO-%d,%s,%d".formatted(i, i == 300 ? "Zebrowski" : "Acme", 7 * i)));
        Files.writeString(
                team.resolve("wide.tsv"),
                joined(200, "\t", i -> "metric " + i) + "\n" + joined(200, "\t", i -> i == 150 ? "quokka" : "1234"));
        Files.writeString(
                team.resolve("rates.md"),
                "# Rates\n\n| Land | Duty |\n|---|---|\n" + "| Elsewhere | 1 |\n".repeat(50) + "| Tuvalu | 9 |\n");
        Files.writeString(
                team.resolve("wiki.html"),
                "<h1>Handbook</h1><p>" + "Desks are cleaned weekly. ".repeat(60)
                        + "</p><h2 id=\"leave\">Leave</h2><p>Staff may carry five days&apos; <b>vacation</b> over.</p>"
                        + "<h2>Parking</h2><p>" + "Cars stand outside. ".repeat(60) + "</p>");
        Files.writeString(team.resolve("form.html"), """
                <h1>Claims</h1>
                <a href="wiki.html#leave">Rules</a>
                <form onsubmit="submitClaim()"></form>
                """);
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(team.resolve("stock.xlsx"))) {
            for (String name : List.of("Porto", "Oslo")) {
                Sheet sheet = book.createSheet(name);
                for (int number = 3; number <= 200; number++) {
                    Row row = sheet.createRow(number - 1);
                    row.createCell(1).setCellValue(number == 3 ? "Part" : number == 150 ? name + " gimbal" : "Bolt");
                    row.createCell(2).setCellValue(number == 3 ? "Count" : String.valueOf(2 * number));
                }
            }
            book.write(out);
        }
        try (XMLSlideShow deck = new XMLSlideShow();
                OutputStream out = Files.newOutputStream(team.resolve("plan.pptx"))) {
            deck.createSlide();
            deck.createSlide().createTextBox().setText("The lighthouse opens in May.");
            deck.write(out);
        }
        cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
        session = cairn.connect(new Access(List.of(team), List.of(), Map.of(), false));
        String state;
        do {
            state = json(Tools.INDEX, Map.of("path", team.toString(), "wait_seconds", 45))
                    .path("state")
                    .asText();
        } while (state.equals("indexing"));
    }

    @AfterAll
    static void close() {
        session.close();
        cairn.close();
    }

    @Test
    void findsARowWithoutAVectorAndShowsItUnderItsHeaderInEveryTool() {
        String header = "header: order,customer,price\n";
        String row = "304: SO-300,Zebrowski,2100";
        assertThat(search("what price did Zebrowski get"))
                .startsWith("orders.csv:")
                .contains(header, row);
        assertThat(exact("Zebrowski")).contains(header + row);
        assertThat(read("orders.csv:304-304")).contains(header + row);
        assertThat(text(Tools.ASK, Map.of("question", "What price did Zebrowski get?")))
                .contains(header, row);
        assertThat(json(Tools.SEARCH, Map.of("query", "Zebrowski"))
                        .at("/results/0/tables")
                        .toString())
                .isEqualTo("[{\"header\":\"order,customer,price\",\"header_line\":3,\"end_line\":403}]");
        assertThat(search("Tuvalu")).contains("header: | Land | Duty |\n", "55: | Tuvalu | 9 |");
    }

    @Test
    void namesTheColumnOfAValueInAWideRow() {
        assertThat(search("quokka")).contains("metric 149: 1234 | metric 150: quokka");
        assertThat(exact("quokka")).contains("metric 150: quokka");
    }

    @Test
    void citesASheetByItsOwnRowsAndTakesThatBack() {
        String cited =
                search("Oslo gimbal count").lines().findFirst().orElseThrow().replaceFirst(" id=.*", "");
        assertThat(cited).matches("stock.xlsx rows 1\\d\\d-1\\d\\d § Oslo");
        assertThat(read(cited))
                .startsWith(cited + "\nheader: 3 | Part | Count |\n")
                .contains("150 | Oslo gimbal | 300 |");
        assertThat(read("stock.xlsx § Oslo row 150")).endsWith("|\n150 | Oslo gimbal | 300 |");
        assertThat(exact("gimbal"))
                .contains("§ Porto", "row 150 | Porto gimbal", "§ Oslo\nheader: 3 | Part | Count |\nrow 150 | Oslo");
        assertThatThrownBy(() -> read("stock.xlsx rows 900-901 § Oslo")).hasMessageContaining("nothing in rows 900");
    }

    @Test
    void citesASlideAndTakesThatBack() {
        assertThat(search("when does the lighthouse open")).startsWith("plan.pptx slide 2 ");
        assertThat(read("plan.pptx slide 2")).isEqualTo("plan.pptx slide 2\nThe lighthouse opens in May.");
        assertThatThrownBy(() -> read("plan.pptx slide 1")).hasMessageContaining("no text on slide 1");
    }

    @Test
    void showsAPageAsItReadsAndKeepsItsMarkupForExactSearchAndReads() {
        String sentence = "Staff may carry five days' vacation over.";
        assertThat(search("carry vacation over"))
                .startsWith("wiki.html:1 § Handbook > Leave")
                .contains("1: " + sentence);
        assertThat(text(Tools.ASK, Map.of("question", "May staff carry vacation over?")))
                .contains(sentence);
        JsonNode found = json(Tools.SEARCH, Map.of("query", "<b>vacation", "exact", true))
                .at("/results/0");
        assertThat(found.path("heading").asText()).isEqualTo("Handbook > Leave");
        JsonNode read = json(Tools.READ, Map.of("id", found.path("id").asText()));
        assertThat(read.path("text").asText()).startsWith("…<h2 id=\"leave\">").endsWith("</b> over.</p>…");
        assertThat(read.has("readable")).isFalse();
    }

    @Test
    void findsANameInMarkupAndFollowsALinkToItsSection() {
        assertThat(search("submitClaim")).startsWith("form.html:").contains("3: <form onsubmit=\"submitClaim()\">");
        JsonNode edge = json(Tools.GRAPH, Map.of("target", "wiki.html § Leave")).at("/edges/0");
        assertThat(edge.path("type").asText()).isEqualTo("link");
        assertThat(edge.at("/from/path").asText()).isEqualTo("form.html");
    }

    private static String joined(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }

    private static String search(String query) {
        return text(Tools.SEARCH, Map.of("query", query));
    }

    private static String exact(String query) {
        return text(Tools.SEARCH, Map.of("query", query, "exact", true));
    }

    private static String read(String citation) {
        return text(Tools.READ, Map.of("id", citation));
    }

    private static String text(Tool tool, Map<String, Object> arguments) {
        return tool.run(session, Arguments.check(tool, arguments), Call.plain()).text();
    }

    private static JsonNode json(Tool tool, Map<String, Object> arguments) {
        Map<String, Object> all = new HashMap<>(arguments);
        all.put("format", "json");
        return Json.read(text(tool, all), JsonNode.class);
    }
}
