package dev.cairn.server.render;

import static dev.cairn.server.render.Results.ROOT;
import static dev.cairn.server.render.Results.place;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapRepliesTest {
    private static final GraphRequest OUTLINE = GraphRequest.of(null, Relation.OUTLINE);
    private static final Place ORDER = place("app/api/orders.py", "Order", 3, 9, "class Order");
    private static final GraphResult SMALL = of(
            List.of(module("app/api", List.of("app/db"), List.of()), module("web/api", List.of(), List.of("app/api"))));

    @Test
    void aSmallMapIsWhole() {
        assertThat(GraphReply.write(OUTLINE, SMALL, Envelope.plain(false, 6_000)))
                .isEqualTo(ROOT + """
                : 9 files, 300 lines (python 9)
                Sells socks.
                modules (files):
                app/api (4) — Does one thing, and does it well.
                 central: Order; uses db
                web/api (4) — Does one thing, and does it well.
                 central: Order; requests app/api
                other folders: docs 1
                cycles: app/api ⇄ db
                entry points: 1
                 job: app/api/orders.py:3 Order
                routes: 5 (the relation routes gives their handlers)
                 app/api: /orders/* 5
                models:
                 app/api/orders.py: Order""");
    }

    @Test
    void jsonHasTheDocumentedNames() {
        JsonNode json = Json.read(GraphReply.write(OUTLINE, SMALL, Envelope.plain(true, 6_000)), JsonNode.class);

        assertThat(json.at("/modules/0").fieldNames())
                .toIterable()
                .containsExactly("root", "path", "files", "summary", "symbols", "depends_on");
        assertThat(json.at("/modules/1/depends_on/0").asText()).isEqualTo("app/api");
        assertThat(json.at("/entry_points/0/symbol").asText()).isEqualTo("Order");
        assertThat(json.at("/cycles/0/1").asText()).isEqualTo("app/db");
    }

    @Test
    void detailGivesWayBeforeAnyModuleDoes() {
        List<String> paths =
                IntStream.range(0, 24).mapToObj(i -> "services/service" + i).toList();
        GraphResult large = of(paths.stream()
                .map(path -> module(path, paths.subList(0, 20), List.of()))
                .toList());

        assertThat(GraphReply.write(OUTLINE, large, Envelope.plain(false, 6_000)))
                .contains("service23 (4) — Does", "entry points", "/orders/*")
                .endsWith("raise max_chars.");
        assertThat(Json.read(GraphReply.write(OUTLINE, large, Envelope.plain(true, 6_000)), JsonNode.class)
                        .path("modules"))
                .hasSize(24);
        assertThat(GraphReply.write(OUTLINE, large, Envelope.plain(false, 500)))
                .contains("more modules; go on with offset=");
        for (int budget = 50; budget < 9_000; budget += 450) {
            assertThat(GraphReply.write(OUTLINE, large, Envelope.plain(false, budget)))
                    .hasSizeLessThanOrEqualTo(budget);
            assertThat(GraphReply.write(OUTLINE, large, Envelope.plain(true, budget)))
                    .hasSizeLessThanOrEqualTo(budget);
        }
    }

    @Test
    void aDrawingEscapesTheNamesOfFolders() {
        GraphResult odd =
                of(List.of(module("a\"]\n<b>", List.of(), List.of("api")), module("api", List.of(), List.of())));

        assertThat(Diagram.MERMAID.draw(odd)).isEqualTo("""
                flowchart LR
                  n1["a#34;] #60;b#62;<br>4 files"]
                  n2["api<br>4 files"]
                  n1 -->|requests| n2
                """);
    }

    private static MapModule module(String path, List<String> uses, List<String> requests) {
        return new MapModule(
                ROOT,
                path,
                4,
                "Does one thing, and does it well.",
                List.of(),
                List.of(ORDER),
                uses,
                requests,
                List.of());
    }

    private static GraphResult of(List<MapModule> modules) {
        return GraphResult.of(List.of(), modules.size(), false, List.of())
                .withMap(new ProjectMap(
                        List.of(new ProjectMap.Folder(
                                ROOT, ".", 9, 300, "Sells socks.", Map.of("python", 9), Map.of("docs", 1))),
                        modules,
                        List.of(List.of("app/api", "app/db")),
                        List.of(new ProjectMap.EntryPoint(ProjectMap.Role.JOB, ORDER, null)),
                        1,
                        List.of(ORDER),
                        List.of(new ProjectMap.RouteGroup(ROOT, "app/api", "/orders/*", 5)),
                        5));
    }
}
