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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tools print is handed back to them, on a real index. */
class CitationsTest {
    private static final Pattern CITATION = Pattern.compile(
            "([\\w/.-]+\\.(?:py|md|pdf|wav))(?::(\\d+)(?:-\\d+)?| page (\\d+)| \\d+:\\d\\d–\\d+:\\d\\d).*");
    private static final Pattern ID = Pattern.compile("(?<=id=)\\w{16}");

    @TempDir
    static Path scratch;

    private static Cairn cairn;
    private static Session one;
    private static Session both;

    @BeforeAll
    static void index() throws IOException {
        Path shop = scratch.toRealPath().resolve("shop");
        Path bank = scratch.toRealPath().resolve("bank");
        write(shop.resolve("app/orders.py"), """
                from app.money import refund

                class Orders:
                    def cancel(self, order):
                        return refund(order)

                if __name__ == "__main__":
                    Orders().cancel(1)
                """);
        write(shop.resolve("app/money.py"), "def refund(order):\n    return -order\n");
        write(shop.resolve("docs/policy.md"), "# Policy\n\n## Refunds\n\nA refund follows `Orders.cancel`.\n");
        write(shop.resolve("talk.srt"), "1\n00:00:01,000 --> 00:00:02,500\nEvery refund is paid on Friday.\n");
        write(bank.resolve("app/money.py"), "def refund(account):\n    return account\n");
        write(bank.resolve("app/auth/tokens.py"), "def issue():\n    return 'voucher'\n");
        write(bank.resolve("docs/Q1, Q2 report.md"), "Sales rose.\n");
        write(bank.resolve("app/guard.py"), "def auth():\n    return 'voucher'\n");
        write(
                scratch.resolve("home/config.json"),
                "{\"video\": {\"speechModel\": \"off\", \"stableSeconds\": 0, \"pauses\": false}}");
        writePdf(shop.resolve("docs/terms.pdf"), "Welcome to the shop.", "A refund takes ten days.");
        AudioFormat mono = new AudioFormat(8_000, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[48_000]), mono, 24_000),
                AudioFileFormat.Type.WAVE,
                shop.resolve("talk.wav").toFile());
        cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
        one = cairn.connect(new Access(List.of(shop), List.of(), Map.of(), false));
        both = cairn.connect(new Access(List.of(shop, bank), List.of(), Map.of(), false));
        String state;
        do {
            state = json(one, Tools.INDEX, Map.of("path", "talk.wav", "wait_seconds", 45))
                    .path("state")
                    .asText();
        } while (state.equals("indexing"));
        both.awaitSearchable(Call.plain());
    }

    @AfterAll
    static void close() {
        one.close();
        both.close();
        cairn.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyCitationIsTakenBack(boolean severalFolders) {
        Session session = severalFolders ? both : one;
        String replies = String.join(
                "\n",
                text(session, Tools.SEARCH, Map.of("query", "when is a refund paid")),
                text(session, Tools.SEARCH, Map.of("query", "ten days")),
                text(session, Tools.ASK, Map.of("question", "How long does a refund take?")),
                text(session, Tools.MOMENTS, Map.of("query", "refund on Friday")),
                text(session, Tools.GRAPH, Map.of("target", "refund", "relation", "impact")),
                text(session, Tools.GRAPH, Map.of("target", "Orders.cancel", "to", "refund")),
                text(session, Tools.GRAPH, Map.of("relation", "outline")),
                text(session, Tools.READ, Map.of("targets", List.of("Orders", "policy.md#refunds", "talk.wav"))));
        List<MatchResult> citations = CITATION.matcher(replies).results().toList();

        assertThat(citations.stream().map(cited -> cited.group(1).replaceAll(".*\\.", "")))
                .contains("py", "md", "pdf", "wav");
        for (MatchResult cited : citations) {
            JsonNode read = json(session, Tools.READ, Map.of("path", cited.group()));
            String file = fileOf(read);
            assertThat(file).as(cited.group()).endsWith(cited.group(1));
            if (cited.group(2) != null) {
                assertThat(Integer.parseInt(cited.group(2)))
                        .as(cited.group())
                        .isBetween(
                                read.path("start_line").asInt(),
                                read.path("end_line").asInt());
            }
            if (cited.group(3) != null) {
                assertThat(read.path("page").asText()).isEqualTo(cited.group(3));
            }
            assertThat(filesOf(json(session, Tools.GRAPH, Map.of("target", cited.group())), "targets"))
                    .containsExactly(file);
        }
        assertThat(ID.matcher(replies).results().map(MatchResult::group))
                .isNotEmpty()
                .allSatisfy(id -> assertThat(json(session, Tools.READ, Map.of("targets", id))
                                .at("/chunks/0/id")
                                .asText())
                        .isEqualTo(id));
    }

    @ParameterizedTest
    @ValueSource(strings = {"app/orders.py:4-5", "orders.py", "Orders.cancel", "C:\\ci\\app\\orders.py:5"})
    void aCitationNarrowsASearchToItsFile(String path) {
        JsonNode found = json(both, Tools.SEARCH, Map.of("query", "refund", "path", path));
        JsonNode asked = json(both, Tools.ASK, Map.of("question", "Where is an order cancelled?", "path", path));

        assertThat(filesOf(found, "results")).singleElement().asString().endsWith("/shop/app/orders.py");
        assertThat(filesOf(asked, "sources")).isNotEmpty().allMatch(file -> file.endsWith("/shop/app/orders.py"));
        assertThat(found.path("notes").toString()).contains("is taken for");
    }

    @Test
    void aTimeNarrowsASearchForMomentsToItsFile() {
        JsonNode found = json(one, Tools.MOMENTS, Map.of("query", "Friday", "path", "talk.wav 0:01–0:03"));

        assertThat(filesOf(found, "results")).singleElement().asString().endsWith("/talk.wav");
    }

    @ParameterizedTest
    @ValueSource(strings = {"app/mon", "**/app/money.py"})
    void aPrefixOrAGlobStaysWhatItIs(String path) {
        assertThat(filesOf(json(both, Tools.SEARCH, Map.of("query", "refund", "path", path)), "results"))
                .hasSize(2);
    }

    @Test
    void targetsAreReadInOrderAndFailAlone() {
        JsonNode chunks = json(
                        both, Tools.READ, Map.of("targets", List.of("orders.py:4-5", "Orders.cancle", "refund", "")))
                .path("chunks");

        assertThat(chunks).hasSize(4);
        assertThat(chunks.at("/0/text").asText()).startsWith("    def cancel").endsWith("refund(order)");
        assertThat(chunks.at("/1/error").asText()).contains("Orders.cancel (app/orders.py:4)");
        assertThat(chunks.get(2).findValuesAsText("text"))
                .containsExactlyInAnyOrder(
                        "def refund(order):\n    return -order", "def refund(account):\n    return account");
        assertThat(chunks.get(3).has("error")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "app/money.py:1-2, Orders.cancel(self, order)",
                "File \"/no/such/app/money.py\", line 2, in refund\nOrders.cancel\n",
                "app/money.py:1-2 refund — pays, at once\napp/orders.py:4-5 Orders.cancel — stops, then pays",
                "[\"refund\", \"Orders.cancel\"]"
            })
    void oneStringMayListTheTargets(String targets) {
        assertThat(json(one, Tools.READ, Map.of("targets", targets)).findValuesAsText("path"))
                .containsExactly("app/money.py", "app/orders.py");
    }

    @Test
    void aSymbolIsReadOnFromALineOfItsFile() {
        String id = json(one, Tools.READ, Map.of("path", "Orders")).path("id").asText();

        for (String path : List.of("Orders", id)) {
            assertThat(json(one, Tools.READ, Map.of("path", path, "start_line", 5, "end_line", 5))
                            .path("text")
                            .asText())
                    .isEqualTo("        return refund(order)");
        }
        assertThatThrownBy(() -> text(both, Tools.READ, Map.of("path", "refund", "start_line", 2)))
                .hasMessageContainingAll("several files", "shop/app/money.py", "bank/app/money.py");
    }

    @Test
    void linesBelongToThePathAndNotToSeveralTargets() {
        List<String> targets = List.of("Orders.cancel", "app/money.py");

        assertThat(json(one, Tools.READ, Map.of("path", "app/money.py", "start_line", 2, "targets", targets))
                        .findValuesAsText("start_line"))
                .containsExactly("4", "2");
        assertThatThrownBy(() -> text(one, Tools.READ, Map.of("start_line", 2, "end_line", 2, "targets", targets)))
                .hasMessageContaining("`start_line`, `end_line` cannot apply to several targets");
    }

    @Test
    void aBareWordIsAFolderBeforeItIsASymbolAndNeverAnError() {
        assertThat(filesOf(json(both, Tools.SEARCH, Map.of("query", "voucher", "path", "auth")), "results"))
                .singleElement()
                .asString()
                .endsWith("/app/auth/tokens.py");
        assertThat(filesOf(json(both, Tools.SEARCH, Map.of("query", "order", "path", "refund")), "results"))
                .isEmpty();
    }

    @Test
    void anElementOfAListKeepsItsCommas() {
        assertThat(json(both, Tools.READ, Map.of("targets", List.of("docs/Q1, Q2 report.md")))
                        .findValuesAsText("text"))
                .containsExactly("Sales rose.");
    }

    @Test
    void tooManyTargetsAreRefusedByName() {
        assertThat(json(one, Tools.READ, Map.of("targets", Collections.nCopies(20, "refund")))
                        .path("chunks"))
                .hasSize(20);
        assertThatThrownBy(() -> text(one, Tools.READ, Map.of("targets", Collections.nCopies(21, "refund"))))
                .hasMessageContainingAll("`targets`", "21", "20");
    }

    @Test
    void aPathToNamesakesIsWrittenForEach() {
        assertThat(text(both, Tools.GRAPH, Map.of("target", "Orders.cancel", "to", "refund")))
                .containsPattern("To \\S+/bank/app/money.py:1-2 refund.*\nNo path\\.\n")
                .containsPattern("To \\S+/shop/app/money.py:1-2 refund.*\n\\S+:5 Orders.cancel calls refund\n");
    }

    private static Stream<String> filesOf(JsonNode reply, String list) {
        return reply.path(list).valueStream().map(CitationsTest::fileOf);
    }

    private static String fileOf(JsonNode place) {
        return place.path("root").asText() + "/" + place.path("path").asText();
    }

    private static String text(Session session, Tool tool, Map<String, Object> arguments) {
        return tool.run(session, Arguments.check(tool, arguments), Call.plain()).text();
    }

    private static JsonNode json(Session session, Tool tool, Map<String, Object> arguments) {
        Map<String, Object> all = new HashMap<>(arguments);
        all.put("format", "json");
        try {
            return Json.MAPPER.readTree(text(session, tool, all));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static void writePdf(Path file, String... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PDType0Font font = PDType0Font.load(
                    document,
                    PDDocument.class.getResourceAsStream(
                            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
            for (String text : pages) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.beginText();
                    content.setFont(font, 12);
                    content.newLineAtOffset(72, 700);
                    content.showText(text);
                    content.endText();
                }
            }
            document.save(file.toFile());
        }
    }
}
