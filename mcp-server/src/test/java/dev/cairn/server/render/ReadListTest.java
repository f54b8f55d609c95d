package dev.cairn.server.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Json;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadListTest {
    private static final ReadOutcome FAILED = new ReadOutcome("nope", null, "No such symbol.");

    @Test
    void longPassagesShareWhatAShortOneLeaves() throws IOException {
        List<ReadOutcome> outcomes = List.of(read(500), FAILED, read(2), read(900));

        String text = ReadReply.write(outcomes, Envelope.plain(false, 3_000));
        JsonNode chunks = Json.MAPPER
                .readTree(ReadReply.write(outcomes, Envelope.plain(true, 3_000)))
                .path("chunks");

        List<String> parts = List.of(text.split("\n\n"));
        assertThat(text).hasSizeBetween(2_950, 3_000);
        assertThat(parts.get(0)).hasSizeGreaterThan(1_400).endsWith("-500.");
        assertThat(parts.get(1)).isEqualTo("error: nope: No such symbol.");
        assertThat(parts.get(2)).isEqualTo("a.txt:1-2 (of 3 lines)\n1: line 1\n2: line 2");
        assertThat(parts.get(3)).hasSizeGreaterThan(1_400).endsWith("-900.");
        assertThat(chunks.valueStream().map(chunk -> chunk.has("next_start_line")))
                .containsExactly(true, false, false, true);
        assertThat(chunks.get(1).path("error").asText()).isEqualTo(FAILED.error());
    }

    @Test
    void twentyTargetsAllShowAtTheDefaultBudget() throws IOException {
        List<ReadOutcome> outcomes = Stream.generate(() -> read(200)).limit(20).toList();

        assertThat(ReadReply.write(outcomes, Envelope.plain(false, 6_000)).split("\n5: line 5\n"))
                .hasSize(21);
        assertThat(Json.MAPPER
                        .readTree(ReadReply.write(outcomes, Envelope.plain(true, 6_000)))
                        .findValuesAsText("text"))
                .hasSize(20)
                .allMatch(text -> text.startsWith("line 1\nline 2\n"));
    }

    @Test
    void aFirstLineThatIsCutIsStillToBeRead() throws IOException {
        String wide = "x".repeat(2_000);
        List<ReadOutcome> outcomes = Stream.of(wide, wide + "\nshort")
                .map(text -> new ReadOutcome("a.txt", Results.passage(7, text), null))
                .toList();

        JsonNode chunks = Json.MAPPER
                .readTree(ReadReply.write(outcomes, Envelope.plain(true, 1_000)))
                .path("chunks");

        assertThat(chunks).hasSize(2).allSatisfy(chunk -> {
            assertThat(chunk.path("text").asText()).startsWith("xxx");
            assertThat(chunk.path("end_line").asInt()).isEqualTo(6);
            assertThat(chunk.path("next_start_line").asInt()).isEqualTo(7);
        });
    }

    @Test
    void aCutKeepsTheLineThatWasCited() throws IOException {
        ReadResult around = new ReadResult(
                null,
                Results.ROOT,
                "a.txt",
                1,
                60,
                60,
                "text",
                lines(60),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                40,
                null,
                null,
                null,
                null,
                null,
                null);

        assertThat(ReadReply.write(around, Envelope.plain(false, 300)))
                .contains("\n39: line 39\n40: line 40\n41: line 41\n")
                .endsWith("start_line=1 and end_line=60.");
        JsonNode json = Json.MAPPER.readTree(ReadReply.write(around, Envelope.plain(true, 400)));
        assertThat(json.path("text").asText())
                .startsWith("line " + json.path("start_line"))
                .contains("line 40");
    }

    @Test
    void anyListKeepsToItsBudgetAndItsNotesToAFifth() throws IOException {
        Random random = new Random(16);
        for (int round = 0; round < 60; round++) {
            List<ReadOutcome> outcomes = random.ints(1 + random.nextInt(20), 0, 5)
                    .mapToObj(kind -> switch (kind) {
                        case 0 -> FAILED;
                        case 1 -> new ReadOutcome("a", Results.passage(1, "\"[masked]\" ".repeat(300)), null);
                        case 2 ->
                            new ReadOutcome(
                                    "a",
                                    Results.passage(1, lines(9)).withNamesakes(List.of(Results.passage(1, lines(30)))),
                                    null);
                        default -> read(1 + random.nextInt(80));
                    })
                    .toList();
            List<String> notes = IntStream.range(0, random.nextInt(20))
                    .mapToObj(i -> "a.txt is taken for /" + "far/".repeat(i) + "a.txt.")
                    .toList();
            int budget = 50 + random.nextInt(8_000);

            String text = ReadReply.write(outcomes, new Envelope(notes, false, null, false, budget));
            String json = ReadReply.write(outcomes, new Envelope(notes, false, null, true, budget));

            assertThat(List.of(text, json)).allMatch(reply -> reply.length() <= budget);
            assertThat(text.lines().filter(line -> line.startsWith("Note: ")).collect(Collectors.joining("\n")))
                    .hasSizeLessThanOrEqualTo(budget / 5);
            JsonNode reply = Json.MAPPER.readTree(json);
            assertThat(reply.path("chunks").size() == outcomes.size()
                            || reply.path("truncated").asBoolean())
                    .isTrue();
        }
    }

    private static ReadOutcome read(int lines) {
        return new ReadOutcome("a.txt", Results.passage(1, lines(lines)), null);
    }

    private static String lines(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(i -> "line " + i).collect(Collectors.joining("\n"));
    }
}
