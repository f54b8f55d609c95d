package dev.cairn.server.render;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Objects;

/** Writes what expand_graph found as JSON. */
record GraphJson(GraphRequest request, GraphResult result, Envelope envelope) {
    private static final int FEW = 5;
    private static final int SETTING_TARGETS = 12;
    private static final int MESSAGE_CHARS = 500;

    String write() {
        String paged = pagedList();
        List<?> page = switch (paged) {
            case "routes" -> Objects.requireNonNull(result.routes());
            case "symbols" -> Objects.requireNonNull(result.symbols());
            case "entities" -> Objects.requireNonNullElse(result.entities(), List.of());
            case "commits" -> Objects.requireNonNull(result.history()).commits();
            default -> result.edges();
        };
        int mentions = Objects.requireNonNullElse(result.mentions(), List.of()).size();
        JsonReply reply = new JsonReply(envelope, withAnswersInCandidates())
                .page(request.offset() + mentions, mentions > 0 ? Objects.requireNonNull(result.mentionsTotal()) : 0)
                .page(
                        request.offset() + page.size(),
                        request.relation() != null && !page.isEmpty() ? result.total() : 0);
        // The next page starts after the last edge shown or, once there are no more, after the last mention.
        if (result.candidates() == null && request.offset() + page.size() >= result.total()) {
            reply.cutPage("mentions", request.offset(), Math.max(FEW, page.size()));
        }
        reply.cutLists("mentions", FEW).cutLists("other_edges", FEW);
        if (request.relation() == Relation.HISTORY) {
            reply.cutProse(MESSAGE_CHARS);
        }
        if (result.review() != null) {
            reply.cutLists("targets", GraphReply.MAX_TARGETS)
                    .cutLists("routes", FEW)
                    .cutLists("changes", FEW);
        }
        if (result.answers() != null) {
            reply.cutLists("commits", 1)
                    .cutLists("tests", 1)
                    .cutLists("symbols", 0)
                    .cutLists("edges", 0)
                    .cutLists("other_edges", 0)
                    .cutLists("mentions", 0);
        }
        return reply.cutLists("candidates", 1)
                .cutLists("nearest_routes", 1)
                .cutLists("targets", GraphReply.isSetting(result) ? SETTING_TARGETS : GraphReply.MAX_TARGETS)
                .cutLists(paged.equals("entities") ? "edges" : "entities", 0)
                .cutPage(paged, request.offset())
                .cutLists("tests", 1)
                .cutLists("other_edges", 0)
                .cutLists("mentions", 0)
                .cutLists("routes", 1)
                .cutLists("changes", 1)
                .cutLists("changed_with", 1)
                .write();
    }

    /** The name of the list that {@code offset} pages through. */
    private String pagedList() {
        if (result.history() != null) {
            return "commits";
        }
        if (result.routes() != null && request.relation() == Relation.ROUTES) {
            return "routes";
        }
        return result.symbols() != null ? "symbols" : request.relation() == Relation.ENTITIES ? "entities" : "edges";
    }

    private static ObjectNode flat(ObjectNode result) {
        for (String part : List.of("history", "review")) {
            if (result.remove(part) instanceof ObjectNode fields) {
                result.setAll(fields);
            }
        }
        return result;
    }

    private ObjectNode withAnswersInCandidates() {
        ObjectNode body = flat(Json.MAPPER.valueToTree(result));
        JsonNode answers = body.path("answers");
        body.remove("answers");
        for (int i = 0; i < answers.size(); i++) {
            ObjectNode answer = flat((ObjectNode) answers.get(i));
            if (answer.path("truncated").asBoolean()) {
                body.put("truncated", true);
            }
            ((ObjectNode) body.path("candidates").get(i)).setAll(answer.remove(List.of("targets", "truncated")));
        }
        return body;
    }
}
