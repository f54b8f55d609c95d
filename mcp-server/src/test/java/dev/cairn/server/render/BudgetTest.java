package dev.cairn.server.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.Confidence;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class BudgetTest {
    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.of("😀", "😀😀😀😀😀😀😀", "\n", "\"", "word ", "项目", "[masked]")
                .list()
                .ofMinSize(1)
                .ofMaxSize(120)
                .map(parts -> "x" + String.join("", parts))
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Property(tries = 120, seed = "1")
    void everyReplyFitsAndStaysWellFormed(
            @ForAll("texts") List<String> texts,
            @ForAll @IntRange(min = 50, max = 4_000) int budget,
            @ForAll boolean json) {
        Place target = Results.place("T.java", "T.t", 1, 2, texts.get(0));
        List<Function<Envelope, String>> writers = List.of(
                envelope -> SearchReply.write(
                        SearchRequest.of("x"),
                        new SearchResult(
                                Confidence.HIGH,
                                null,
                                texts.stream()
                                        .map(text -> Results.hit("a.ts", "a", 1, text, text))
                                        .toList(),
                                List.of()),
                        envelope),
                envelope -> SearchReply.write(
                        SearchRequest.of("x"),
                        new SearchResult(
                                Confidence.HIGH,
                                texts.size(),
                                texts.stream()
                                        .map(text -> new HitBuilder("a.ts", "a", 1, text).exact())
                                        .toList(),
                                List.of()),
                        envelope),
                envelope -> GraphReply.write(
                        GraphRequest.of("t", GraphRequest.Relation.CALLERS),
                        Results.edges(
                                target,
                                texts.size(),
                                texts.stream()
                                        .map(text -> Results.call(target, 1, text, target, Resolution.RESOLVED))
                                        .toList()),
                        envelope),
                envelope -> ReadReply.write(Results.passage(1, String.join("", texts)), envelope),
                envelope -> AskReply.write(Results.answer(String.join("", texts), texts.get(0)), envelope),
                envelope -> MomentsReply.write(
                        new MomentsResult(
                                Confidence.HIGH,
                                texts.stream()
                                        .map(text -> Results.moment("a.mp4", 1, text))
                                        .toList()),
                        envelope));

        for (Function<Envelope, String> writer : writers) {
            String whole = writer.apply(Envelope.plain(json, Integer.MAX_VALUE));
            String reply = writer.apply(Envelope.plain(json, budget));

            assertThat(reply.length()).isLessThanOrEqualTo(budget);
            assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(reply))
                    .as("no half character in %s", reply)
                    .isTrue();
            if (whole.length() <= budget) {
                assertThat(reply).isEqualTo(whole);
            } else if (json) {
                assertThat(Json.read(reply, JsonNode.class).path("truncated").asBoolean())
                        .isTrue();
            } else {
                assertThat(reply).contains("truncated: ");
            }
        }
    }

    @Property(tries = 30, seed = "2")
    void followingACutReadGivesEveryLineOnce(@ForAll @IntRange(min = 500, max = 3_000) int budget) {
        Lines file = new Lines(IntStream.rangeClosed(1, 300)
                .mapToObj(n -> n % 7 == 0 ? "" : "line \"" + n)
                .collect(Collectors.joining("\n")));
        List<String> pages = new ArrayList<>();
        for (int next = 1; next > 0; ) {
            JsonNode page = Json.read(
                    ReadReply.write(Results.passage(next, file.slice(next, 300)), Envelope.plain(true, budget)),
                    JsonNode.class);
            pages.add(page.path("text").asText());
            next = page.path("next_start_line").asInt();
        }

        assertThat(pages).hasSizeGreaterThan(1);
        assertThat(String.join("\n", pages)).isEqualTo(file.text());
    }

    @Property(tries = 200, seed = "1")
    void notesTakeAtMostAFifthAndLeaveTheResult(
            @ForAll("texts") List<String> notes,
            @ForAll @IntRange(min = 1_000, max = 8_000) int budget,
            @ForAll boolean json) {
        SearchResult result =
                new SearchResult(Confidence.HIGH, null, List.of(Results.hit("a.ts", "a", 1, "x", "x")), List.of());
        String bare = SearchReply.write(SearchRequest.of("x"), result, Envelope.plain(json, budget));
        Envelope envelope = new Envelope(
                notes.stream().map(note -> note.replace("[masked]", "")).toList(), false, null, json, budget);

        String reply = SearchReply.write(SearchRequest.of("x"), result, envelope);

        assertThat(reply).contains("a.ts");
        assertThat(envelope.notes()).isNotEmpty();
        assertThat(reply.length() - bare.length()).isBetween(1, budget / 5);
    }

    @Example
    void shortNotesStayWholeAndTooManyAreCounted() {
        assertThat(Notes.within(2_000, List.of("One.", "Two."))).containsExactly("One.", "Two.");
        assertThat(Notes.within(2_000, Collections.nCopies(20, "x".repeat(150))))
                .hasSize(4)
                .endsWith("17 more notes; raise max_chars.");
    }
}
