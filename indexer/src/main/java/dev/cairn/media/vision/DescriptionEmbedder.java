package dev.cairn.media.vision;

import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import dev.cairn.core.natives.OnnxModel.Input;
import dev.cairn.core.natives.Tokenizer;
import dev.cairn.model.embed.UnitVectors;
import dev.cairn.model.weights.SiglipGraph;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The text half of a CLIP or SigLIP 2 model. */
public final class DescriptionEmbedder implements AutoCloseable {
    private static final int CLIP_TOKENS = 77;
    private static final int SIGLIP_TOKENS = 64;

    private final boolean siglip;
    private final OnnxModel network;
    private final Tokenizer tokenizer;

    public DescriptionEmbedder(DataDirectory data, Path folder) {
        siglip = VisionModels.isSiglip(folder);
        network = VisionModels.open(
                data, folder.resolve(siglip ? SiglipGraph.TEXT : "onnx/text_model_quantized.onnx"), 1);
        tokenizer = new Tokenizer(data, folder.resolve("tokenizer.json"), siglip ? SIGLIP_TOKENS : CLIP_TOKENS);
    }

    /** A unit vector. */
    public float[] embed(String text) {
        long[] tokens = tokenizer.encode(text.toLowerCase(Locale.ROOT));
        // SigLIP reads its result off the last position, and was trained on text padded to full length, unmasked.
        long[] ids = siglip ? Arrays.copyOf(tokens, SIGLIP_TOKENS) : tokens;
        List<Input> inputs = List.of(Input.row("input_ids", ids), Input.fullMask(ids.length));
        return UnitVectors.normalize(network.run(inputs, network.output("text_embeds", "pooler_output"))
                .get(0));
    }

    @Override
    public void close() {
        tokenizer.close();
        network.close();
    }
}
