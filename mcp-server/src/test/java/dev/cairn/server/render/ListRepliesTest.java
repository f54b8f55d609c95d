package dev.cairn.server.render;

import static dev.cairn.server.render.Results.place;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.core.Json;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListRepliesTest {
    private static final Envelope TEXT = Envelope.plain(false, 1_000);
    private static final Envelope JSON = Envelope.plain(true, 1_000);
    private static final GraphRequest ROUTES = GraphRequest.of(null, Relation.ROUTES);
    private static final Place FIND = place("Owners.java", "Owners.find", 4, 9, "");
    private static final HttpRoute ANNOTATED = new HttpRoute("GET", "/owners/{id}", FIND, "Owners.java", 4, null);

    @Test
    void routesStandUnderTheFileThatDeclaresThem() {
        HttpRoute registered = new HttpRoute("*", "/old", FIND, "Web.java", 20, "any(\"/old\", find);");

        assertThat(GraphReply.write(ROUTES, of(2).withRoutes(List.of(ANNOTATED, registered)), TEXT))
                .isEqualTo("""
                        routes: 2
                        Owners.java
                         4: GET /owners/{id} → Owners.find 4-9
                        Web.java
                         20: * /old → Owners.find Owners.java:4-9
                          any("/old", find);""");
    }

    @Test
    void aListThatIsCutSaysWhereToGoOn() {
        GraphResult many = of(50).withRoutes(Collections.nCopies(50, ANNOTATED));

        String text = GraphReply.write(ROUTES, many, TEXT);
        long shown = text.lines().filter(line -> line.contains("→")).count();
        assertThat(text).hasSizeLessThanOrEqualTo(1_000).endsWith("go on with offset=" + shown + ".");
        JsonNode json = Json.read(GraphReply.write(ROUTES, many, JSON), JsonNode.class);
        assertThat(json.at("/routes/0/handler/symbol").asText()).isEqualTo("Owners.find");
        assertThat(json.path("next_offset").asInt())
                .isEqualTo(json.path("routes").size());
    }

    @Test
    void theNearestRoutesAreMarkedAsNoMatch() {
        GraphResult missed = of(0).withRoutes(List.of()).withNearestRoutes(List.of(ANNOTATED));

        assertThat(GraphReply.write(ROUTES, missed, TEXT))
                .startsWith("No route matches")
                .contains("/owners/{id}");
    }

    @Test
    void unusedSymbolsAreNamedInFull() {
        assertThat(GraphReply.write(GraphRequest.of(null, Relation.UNUSED), of(3).withSymbols(List.of(FIND)), TEXT))
                .startsWith("unused: 3")
                .endsWith("Owners.java\n 4-9 method Owners.find\ntruncated: 2 more symbols; go on with offset=1.");
    }

    @Test
    void aSettingListsEveryLineThatSetsIt() {
        Place line = new Place("id", Results.ROOT, ".env", "PORT", "setting", 2, 2, "PORT=80", null, null);
        GraphResult setting = GraphResult.of(Collections.nCopies(6, line), 0, false, List.of());

        assertThat(GraphReply.write(GraphRequest.of("PORT", Relation.REFERENCES), setting, TEXT))
                .startsWith("set in: 6\n" + ".env:2 — PORT=80\n".repeat(6));
    }

    private static GraphResult of(int total) {
        return GraphResult.of(List.of(), total, false, List.of());
    }
}
