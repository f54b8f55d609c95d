package dev.cairn.model.store;

import dev.cairn.core.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the files of models/, which the build puts on the class path. */
final class ModelManifest {
    private static final List<String> PARTS = List.of("text", "ocr", "video");

    static final List<Model> MODELS =
            PARTS.stream().flatMap(part -> read(part).stream()).toList();

    record Part(List<Model> models) {}

    private ModelManifest() {}

    private static List<Model> read(String part) {
        try (InputStream in = ModelManifest.class.getResourceAsStream("/models/" + part + ".json")) {
            return in == null
                    ? List.of()
                    : Json.MAPPER.readValue(in, Part.class).models();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
