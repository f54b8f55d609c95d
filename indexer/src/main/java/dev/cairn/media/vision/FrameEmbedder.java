package dev.cairn.media.vision;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import dev.cairn.core.natives.OnnxModel.Input;
import dev.cairn.link.framework.Findings;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.Task;
import dev.cairn.model.embed.UnitVectors;
import dev.cairn.model.weights.SiglipGraph;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The picture half of a CLIP or SigLIP model: a frame's unit vector, to be compared with a description's. */
public final class FrameEmbedder implements FrameAnalyser {
    private static final int PILLOW_BICUBIC = 3;

    private final String model;
    private final JsonNode preprocessing;
    private final OnnxModel network;

    public FrameEmbedder(DataDirectory data, Task.ModelFiles files, int threads) {
        model = files.name();
        preprocessing = VisionModels.readJson(Path.of(files.path(), "preprocessor_config.json"));
        String graph =
                VisionModels.isSiglip(Path.of(files.path())) ? SiglipGraph.VISION : "onnx/vision_model_quantized.onnx";
        network = VisionModels.open(data, Path.of(files.path(), graph), threads);
    }

    @Override
    public Findings analyse(Picture picture) {
        Observation.Detail vector = Observation.Detail.frame(embed(picture));
        return new Findings(List.of(Observation.inFrame(EvidenceType.VISUAL, "", null, vector)), Set.of());
    }

    public float[] embed(Picture picture) {
        JsonNode size = preprocessing.path("size");
        int side = size.isInt()
                ? size.asInt()
                : size.path("shortest_edge").asInt(size.path("height").asInt());
        Picture.Filter filter = preprocessing.path("resample").asInt(PILLOW_BICUBIC) == PILLOW_BICUBIC
                ? Picture.Filter.BICUBIC
                : Picture.Filter.BILINEAR;
        // SigLIP squeezes the whole picture into a square; CLIP keeps its shape and crops the middle.
        int shorter = Math.min(picture.width(), picture.height());
        Picture resized = size.has("height")
                ? picture.resized(side, side, filter)
                : picture.resized(picture.width() * side / shorter, picture.height() * side / shorter, filter);
        float[] pixels = resized.tensor(side, side, channels("image_mean"), channels("image_std"));
        return UnitVectors.normalize(network.run(
                        List.of(Input.of("pixel_values", pixels, 1, 3, side, side)),
                        network.output("image_embeds", "pooler_output"))
                .get(0));
    }

    private double[] channels(String key) {
        return preprocessing
                .path(key)
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }

    @Override
    public Provenance provenance(String sampling) {
        return new Provenance("onnxruntime", model, sampling);
    }

    @Override
    public void close() {
        network.close();
    }
}
