package dev.cairn.media.vision;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import java.io.IOException;
import java.nio.file.Path;

/** Opens the files of a downloaded vision model, with one remedy for all that can be wrong with them. */
final class VisionModels {
    private VisionModels() {}

    static OnnxModel open(DataDirectory data, Path file, int threads) {
        return new OnnxModel(data, file, threads, cause -> unusable(file, cause));
    }

    /** Whether a text-to-frame model is a SigLIP, and not a CLIP. */
    static boolean isSiglip(Path folder) {
        return readJson(folder.resolve("preprocessor_config.json"))
                .path("image_processor_type")
                .asText()
                .startsWith("Siglip");
    }

    static JsonNode readJson(Path file) {
        try {
            return Json.MAPPER.readTree(file.toFile());
        } catch (IOException e) {
            throw unusable(file, e);
        }
    }

    private static CairnException unusable(Path file, Exception cause) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                cause,
                "Cannot run the model in %s (%s). Delete that folder, then index with `video` again.",
                file.getParent(),
                CairnException.describe(cause));
    }
}
