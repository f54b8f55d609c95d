package dev.cairn.model.weights;

import com.google.common.primitives.Longs;
import dev.cairn.core.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOFunction;

/**
 * Writes the two towers of a SigLIP model as ONNX graphs that need nothing of the published weights afterwards. The
 * encoders' matrices and the table of tokens get 8 bits, and the same input always gives the same bytes.
 *
 * <p>One takes {@code pixel_values} [1, 3, side, side], the other {@code input_ids} [1, tokens], padded to full length.
 * Both give {@code pooler_output}.
 */
public final class SiglipGraph {
    public static final String VISION = "vision.onnx";
    public static final String TEXT = "text.onnx";

    // The published configuration leaves out what equals the defaults of transformers.
    private static final int DEFAULT_HEADS = 12;
    private static final float EPSILON = 1e-6f;

    private static final int TOKENS_AT_ONCE = 1024;

    private final Safetensors tensors;
    private final WeightsFile file;
    private final OnnxGraph graph;
    private final String tower;
    private final int heads;

    private SiglipGraph(Path folder, String tower, WeightsFile file) throws IOException {
        this.tensors = new Safetensors(folder.resolve("model.safetensors"));
        this.file = file;
        this.graph = new OnnxGraph(tensors, file);
        this.tower = tower + "_model.";
        this.heads = Json.MAPPER
                .readTree(folder.resolve("config.json").toFile())
                .path(tower + "_config")
                .path("num_attention_heads")
                .asInt(DEFAULT_HEADS);
    }

    /** {@code drafts} says where to write the file of a name. */
    public static void write(Path folder, IOFunction<String, Path> drafts) throws IOException {
        try (WeightsFile file = new WeightsFile("vision.weights", drafts.apply("vision.weights"))) {
            SiglipGraph vision = new SiglipGraph(folder, "vision", file);
            vision.finish(vision.pictures(), drafts.apply(VISION));
        }
        try (WeightsFile file = new WeightsFile("text.weights", drafts.apply("text.weights"))) {
            SiglipGraph text = new SiglipGraph(folder, "text", file);
            text.finish(text.texts(), drafts.apply(TEXT));
        }
    }

    private void finish(String pooled, Path target) throws IOException {
        graph.output("pooler_output", pooled);
        graph.write(target);
    }

    private String pictures() throws IOException {
        List<Long> kernel = shape("embeddings.patch_embedding.weight");
        String patches = graph.op(
                        "Conv",
                        graph.input("pixel_values", OnnxGraph.Type.FLOAT, 1, 3, -1, -1),
                        weight("embeddings.patch_embedding.weight"),
                        weight("embeddings.patch_embedding.bias"))
                .withInts("strides", kernel.get(2), kernel.get(3))
                .out();
        String rows = graph.op("Transpose", graph.apply("Reshape", patches, graph.ints(1, kernel.get(0), -1)))
                .withInts("perm", 0, 2, 1)
                .out();
        return pool(normalize("post_layernorm", encode(rows)));
    }

    /** One learnt query attends to all the patches. Its result is the vector, so it stays in 32 bits. */
    private String pool(String states) throws IOException {
        List<String> matrices =
                graph.op("Split", weight("head.attention.in_proj_weight")).outs(3);
        List<String> biases =
                graph.op("Split", weight("head.attention.in_proj_bias")).outs(3);
        String seen = exactLinear(
                "head.attention.out_proj",
                attend(
                        affine(weight("head.probe"), matrices.get(0), biases.get(0)),
                        affine(states, matrices.get(1), biases.get(1)),
                        affine(states, matrices.get(2), biases.get(2))));
        String active = gelu(exactLinear("head.mlp.fc1", normalize("head.layernorm", seen)));
        return graph.apply("Add", seen, exactLinear("head.mlp.fc2", active));
    }

    private String texts() throws IOException {
        String states = encode(tokens(graph.input("input_ids", OnnxGraph.Type.INT64, 1, -1)));
        String last = graph.apply("Slice", states, graph.ints(-1), graph.ints(Integer.MAX_VALUE), graph.ints(1));
        return exactLinear("head", normalize("final_layer_norm", last));
    }

    /** The table is half of the model, so it is converted a part at a time, and at run time only its used rows are read. */
    private String tokens(String ids) throws IOException {
        String name = "embeddings.token_embedding.weight";
        int count = shape(name).get(0).intValue();
        int width = shape(name).get(1).intValue();
        float[] scales = new float[count];
        long offset = file.startTensor();
        for (int first = 0; first < count; first += TOKENS_AT_ONCE) {
            float[] values =
                    tensors.floats(tower + name, (long) first * width, Math.min(TOKENS_AT_ONCE, count - first) * width);
            byte[] rounded = new byte[values.length];
            for (int row = 0; row * width < values.length; row++) {
                float scale = ByteMatrix.largest(values, row * width, width) / Byte.MAX_VALUE;
                for (int i = row * width; i < (row + 1) * width; i++) {
                    rounded[i] = (byte) Math.round(values[i] / scale);
                }
                scales[first + row] = scale;
            }
            file.write(rounded);
        }
        String table = graph.external(OnnxGraph.Type.INT8, file.name(), offset, (long) count * width, count, width);
        return graph.apply(
                "Mul",
                graph.toFloats(graph.apply("Gather", table, ids)),
                graph.apply("Gather", graph.floats(scales, count, 1), ids));
    }

    private String encode(String inputs) throws IOException {
        String states = graph.apply("Add", inputs, weight("embeddings.position_embedding.weight"));
        for (int i = 0; tensors.has(tower + "encoder.layers." + i + ".layer_norm1.weight"); i++) {
            String layer = "encoder.layers." + i + ".";
            String own = layer + "self_attn.";
            List<String> parts = graph.op(
                            "Split",
                            linear(
                                    normalize(layer + "layer_norm1", states),
                                    own + "q_proj",
                                    own + "k_proj",
                                    own + "v_proj"))
                    .with("axis", -1)
                    .outs(3);
            states = graph.apply(
                    "Add", states, linear(attend(parts.get(0), parts.get(1), parts.get(2)), own + "out_proj"));
            String active = gelu(linear(normalize(layer + "layer_norm2", states), layer + "mlp.fc1"));
            states = graph.apply("Add", states, linear(active, layer + "mlp.fc2"));
        }
        return states;
    }

    private String attend(String queries, String keys, String values) {
        return graph.op("MultiHeadAttention", queries, keys, values)
                .contributed()
                .with("num_heads", heads)
                .out();
    }

    /** Several layers are joined side by side. */
    private String linear(String states, String... layers) throws IOException {
        String[] names = Arrays.stream(layers).map(layer -> tower + layer).toArray(String[]::new);
        String[] biases = new String[layers.length];
        for (int i = 0; i < layers.length; i++) {
            biases[i] = weight(layers[i] + ".bias");
        }
        return graph.apply(
                "Add",
                ByteMatrix.of(graph, tensors, names).multiplyEachToken(graph, states),
                graph.op("Concat", biases).with("axis", 0).out());
    }

    private String exactLinear(String layer, String states) throws IOException {
        return affine(states, weight(layer + ".weight"), weight(layer + ".bias"));
    }

    private String affine(String states, String matrix, String bias) {
        return graph.apply("Add", graph.apply("MatMul", states, graph.apply("Transpose", matrix)), bias);
    }

    private String gelu(String states) {
        return graph.op("FastGelu", states).contributed().out();
    }

    private String normalize(String layer, String states) throws IOException {
        return graph.op("LayerNormalization", states, weight(layer + ".weight"), weight(layer + ".bias"))
                .withFloat("epsilon", EPSILON)
                .out();
    }

    private String weight(String name) throws IOException {
        return graph.floats(tensors.floats(tower + name), Longs.toArray(shape(name)));
    }

    private List<Long> shape(String name) throws IOException {
        return tensors.tensor(tower + name).shape();
    }
}
