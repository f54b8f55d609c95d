package dev.cairn.server.render;

import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Json;
import java.util.List;

/** Writes what read_chunk read: one passage, or several that share the budget. */
public final class ReadReply {
    private ReadReply() {}

    public static String write(ReadResult result, Envelope envelope) {
        if (result.namesakes() != null) {
            ReadList list = new ReadList(List.of(new ReadOutcome(result.path(), result, null)), envelope);
            return envelope.json() ? list.json(chunks -> chunks.get(0)) : list.text();
        }
        ReadPassage passage = new ReadPassage(result, envelope);
        if (!envelope.json()) {
            return envelope.text(passage.most(), count -> passage.text(count, passage::rest));
        }
        return new JsonReply(envelope, ReadPassage.json(result))
                .cutLists("examples", 0)
                .reduce(1, passage.most(), passage::cut, "text", passage::rest)
                .drop("contract")
                .drop("tables")
                .drop("tracks")
                .write();
    }

    public static String write(List<ReadOutcome> outcomes, Envelope envelope) {
        ReadList list = new ReadList(outcomes, envelope);
        return envelope.json()
                ? list.json(chunks -> Json.MAPPER.createObjectNode().set("chunks", Json.MAPPER.valueToTree(chunks)))
                : list.text();
    }
}
