package dev.cairn.model.store;

import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.stream.Stream;

/** Reads the files of models/, which the build puts on the class path. */
final class ModelManifest {
    static final List<Model> MODELS = Stream.of("text", "ocr", "video")
            .map(part -> Texts.resource(ModelManifest.class, "/models/" + part + ".json"))
            .flatMap(json -> Json.read(json, Part.class).models().stream())
            .toList();

    record Part(List<Model> models) {}

    private ModelManifest() {}
}
