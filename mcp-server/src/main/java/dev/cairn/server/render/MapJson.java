package dev.cairn.server.render;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.GraphResult;
import dev.cairn.api.ProjectMap;
import dev.cairn.core.Json;
import java.util.List;
import java.util.stream.Stream;

/** Writes the map as JSON. The other lists get shorter before any module is left out. */
record MapJson(GraphResult result, ProjectMap map, int offset, Envelope envelope) {
    private static final int FEW = 4;
    private static final int SHORT_SUMMARY = 80;
    private static final List<String> PLACES = List.of("symbols", "models", "entry_points");

    String write() {
        JsonReply reply = new JsonReply(envelope, body())
                .page(offset + map.modules().size(), result.total())
                .dropFrom(PLACES, "signature")
                .cutLists("symbols", 3)
                .cutLists("route_groups", 3 * FEW)
                .cutLists("entry_points", 3 * FEW)
                .cutLists("models", 2 * FEW)
                .dropFrom(List.of("modules"), "parts");
        if (map.folders().size() == 1) {
            reply.dropFrom(List.of("modules", "route_groups"), "root");
        }
        return reply.dropFrom(List.of("symbols", "models"), "id", "root", "kind", "end_line")
                .cutLists("cycles", FEW)
                .cutProse(SHORT_SUMMARY)
                .cutLists("entry_points", 2 * FEW)
                .dropFrom(List.of("symbols", "models"), "path", "start_line")
                .cutLists("entry_points", FEW)
                .cutLists("route_groups", FEW)
                .cutLists("symbols", 1)
                .cutLists("depends_on", FEW)
                .cutLists("entry_points", 1)
                .cutLists("route_groups", 0)
                .cutLists("models", 0)
                .cutPage("modules", offset)
                .write();
    }

    private ObjectNode body() {
        ObjectNode body = Json.MAPPER.valueToTree(result);
        body.setAll((ObjectNode) body.remove("map"));
        for (int i = 0; i < map.modules().size(); i++) {
            ObjectNode module = (ObjectNode) body.path("modules").get(i);
            module.set(
                    "depends_on", Json.MAPPER.valueToTree(map.modules().get(i).dependsOn()));
            module.remove("uses");
            module.remove(Stream.of("parts", "requests", "delivers_to")
                    .filter(name -> module.path(name).isEmpty())
                    .toList());
        }
        for (JsonNode entry : body.path("entry_points")) {
            ((ObjectNode) entry).setAll((ObjectNode) ((ObjectNode) entry).remove("place"));
        }
        return body;
    }
}
