package dev.cairn.media.vision;

import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import dev.cairn.core.natives.OnnxModel.Input;
import dev.cairn.core.natives.Tokenizer;
import dev.cairn.model.embed.UnitVectors;
import dev.cairn.model.weights.SiglipGraph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The text half of a CLIP or SigLIP 2 model. */
public final class DescriptionEmbedder implements AutoCloseable {
    private static final int CLIP_TOKENS = 77;
    private static final int SIGLIP_TOKENS = 64;

    private static final List<String> NEUTRAL_TEXTS = List.of(
            "",
            "text",
            "a slide with text",
            "what happens next",
            "it was not what we had expected",
            "the reason why",
            "some more details",
            "o que fazer depois");

    private final List<float[]> neutral = new ArrayList<>();
    private final boolean siglip;
    private final OnnxModel network;
    private final Tokenizer tokenizer;

    public DescriptionEmbedder(DataDirectory data, Path folder) {
        siglip = VisionModels.isSiglip(folder);
        network = VisionModels.open(
                data, folder.resolve(siglip ? SiglipGraph.TEXT : "onnx/text_model_quantized.onnx"), 1);
        tokenizer = new Tokenizer(data, folder.resolve("tokenizer.json"), siglip ? SIGLIP_TOKENS : CLIP_TOKENS);
    }

    /**
     * What a text adds to saying nothing in particular. Some frames, such as slides and blurs, resemble every text, and
     * their product with this vector is no larger for that.
     */
    public float[] describe(String text) {
        if (neutral.isEmpty()) {
            NEUTRAL_TEXTS.forEach(one -> neutral.add(embed(one)));
        }
        float[] vector = embed(text);
        for (float[] other : neutral) {
            for (int i = 0; i < vector.length; i++) {
                vector[i] -= other[i] / neutral.size();
            }
        }
        return vector;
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
