package dev.cairn.server.render;

import static dev.cairn.server.render.Results.call;
import static dev.cairn.server.render.Results.edges;
import static dev.cairn.server.render.Results.place;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.GraphEdge;
import dev.cairn.api.GraphResult.Mention;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphReplyTest {
    private static final Place FIND = place("Shop.java", "Shop.find", 3, 5, "void find()");
    private static final Envelope TEXT = Envelope.plain(false, 6_000);
    private static final Envelope JSON = Envelope.plain(true, 6_000);
    private static final GraphRequest CALLERS = GraphRequest.of("find", Relation.CALLERS);

    @Test
    void noneIsSaidOnlyIfTheNameStandsNowhereElse() {
        GraphResult unused = edges(FIND, 0, List.of());

        assertThat(GraphReply.write(CALLERS, unused.withMentions(List.of(), 0), TEXT))
                .contains("callers: none\nmentions: none");
        assertThat(GraphReply.write(CALLERS, unused.withMentions(mentions(1), 1), TEXT))
                .doesNotContain("none")
                .endsWith("page.html\n  1: {{ shop.find }}");
    }

    @Test
    void aFunctionThatIsOnlyRegisteredShowsWhere() {
        Place routes = place("Web.java", "Web.routes", 1, 9, "");
        GraphEdge use = new GraphEdge(LinkType.USES, Resolution.RESOLVED, 2, routes, FIND, "get(find);", null, null);
        GraphResult result =
                edges(FIND, 0, List.of()).withCounts(Map.of("references", 1)).withOtherEdges(List.of(use));

        assertThat(GraphReply.write(CALLERS, result, TEXT))
                .endsWith("callers: 0\nalso references: 1\n[used by]\nWeb.java\n Web.routes 1-9\n  2: get(find);");
    }

    @Test
    void aHandlerShowsItsRouteAndEachRequestTheOneItTakes() {
        GraphEdge request = new GraphEdge(
                LinkType.REQUESTS, Resolution.RESOLVED, 2, FIND, FIND, "get(url);", null, "GET /users/{id}");
        GraphResult result = edges(FIND, 1, List.of(request))
                .withRoutes(List.of(new HttpRoute("GET", "/users/{id}", FIND, "Web.java", 7, null)));

        assertThat(GraphReply.write(CALLERS, result, TEXT))
                .contains("[handles]\nWeb.java\n 7: GET /users/{id} → ", "[requested by]\n")
                .endsWith("  2: get(url); → (GET /users/{id})");
    }

    @Test
    void aLineThatDeliversToSeveralConsumersIsQuotedOnce() {
        List<GraphEdge> deliveries = Stream.of("Mail", "Stock")
                .map(name -> place(name + ".java", name + ".handle", 1, 2, ""))
                .map(consumer -> new GraphEdge(
                        LinkType.DELIVERS, Resolution.RESOLVED, 4, FIND, consumer, "send(paid);", null, null))
                .toList();

        assertThat(GraphReply.write(CALLERS, edges(FIND, 2, deliveries), TEXT))
                .endsWith("  4: send(paid); → Mail.handle Mail.java:1-2\n  4: → Stock.handle Stock.java:1-2");
    }

    @Test
    void aCommonNameGivesItsCountAndTheLikeliest() {
        GraphResult result = edges(FIND, 2, calls(2)).withMentions(mentions(50), 900);

        assertThat(GraphReply.write(CALLERS, result, TEXT))
                .contains("mentions: 900", "  10: {{")
                .endsWith("truncated: 890 more mentions; go on with offset=10.");
        JsonNode json = Json.read(GraphReply.write(CALLERS, result, JSON), JsonNode.class);
        assertThat(json.path("edges")).hasSize(2);
        assertThat(json.path("mentions_total").asInt()).isEqualTo(900);
        assertThat(json.path("truncated").asBoolean()).isTrue();
        assertThat(json.path("next_offset").asInt())
                .isEqualTo(json.path("mentions").size());
    }

    @Test
    void theFortyLinesOfARenameFitTheDefaultBudget() {
        GraphResult result = edges(FIND, 34, calls(34)).withMentions(mentions(6), 6);

        String reply = GraphReply.write(GraphRequest.of("find", Relation.REFERENCES), result, TEXT);

        assertThat(reply).doesNotContain("truncated");
        assertThat(reply.lines().filter(line -> line.matches("  \\d+: .*find.*")))
                .hasSize(40);
    }

    @Test
    void candidatesCarryTheirAnswersWithinAnyBudget() {
        Place other = place("Map.java", "Map.find", 1, 2, "");
        GraphResult result = GraphResult.of(List.of(), 0, false, List.of())
                .withCandidates(List.of(FIND, other))
                .withAnswers(List.of(edges(FIND, 2, calls(2)), edges(other, 0, List.of())))
                .withMentions(mentions(3), 3);

        assertThat(GraphReply.write(CALLERS, result, TEXT))
                .containsSubsequence("id=idShop.find\ncallers: 2", "id=idMap.find\ncallers: 0", "mentions: 3");
        JsonNode json = Json.read(GraphReply.write(CALLERS, result, JSON), JsonNode.class);
        assertThat(json.path("edges")).isEmpty();
        assertThat(json.at("/candidates/0/edges")).hasSize(2);
        assertThat(json.at("/candidates/1/symbol").asText()).isEqualTo("Map.find");
        for (int budget = 50; budget < 3_000; budget += 97) {
            assertThat(GraphReply.write(CALLERS, result, Envelope.plain(false, budget)))
                    .hasSizeLessThanOrEqualTo(budget);
            assertThat(GraphReply.write(CALLERS, result, Envelope.plain(true, budget)))
                    .hasSizeLessThanOrEqualTo(budget);
        }
    }

    private static List<GraphEdge> calls(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> call(
                        place("src/main/java/shop/web/Page%d.java".formatted(i), "Page.render" + i, 1, 99, ""),
                        i,
                        "before(); ".repeat(10) + "shop.find(); after();",
                        FIND,
                        Resolution.RESOLVED))
                .toList();
    }

    private static List<Mention> mentions(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(line -> new Mention(Results.ROOT, "page.html", line, "{{ shop.find }}"))
                .toList();
    }
}
