package dev.cairn.model.embed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.model.weights.OnnxGraph;
import dev.cairn.model.weights.Safetensors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes the ONNX graph of a BERT encoder for one unpadded text, from the config.json and model.safetensors that every
 * sentence-transformers model has. Matrices get 8-bit weights. The table of word pieces, most of a multilingual model,
 * stays in its file, so only the rows that are used take memory.
 */
final class BertGraph {
    /** Raise its number whenever the graph changes. */
    static final String FILE_NAME = "encoder-1.onnx";

    /** Larger weights overflow the 16-bit sums of processors without VNNI. */
    private static final int LARGEST_WEIGHT = 64;

    private record Matrix(String weights, String scales, String bias) {}

    private final JsonNode config;
    private final Safetensors tensors;
    private final OnnxGraph graph;

    private BertGraph(Path folder) throws IOException {
        config = Json.MAPPER.readTree(folder.resolve("config.json").toFile());
        tensors = new Safetensors(folder.resolve("model.safetensors"));
        graph = new OnnxGraph(tensors);
    }

    static void write(Path folder, Path target) throws IOException {
        BertGraph bert = new BertGraph(folder);
        String states = bert.embeddings();
        for (int layer = 0; layer < bert.config.path("num_hidden_layers").asInt(); layer++) {
            states = bert.layer("encoder.layer." + layer + ".", states);
        }
        bert.graph.output("last_hidden_state", states);
        bert.graph.write(target);
    }

    private String embeddings() throws IOException {
        String ids = graph.input("input_ids", OnnxGraph.Type.INT64, 1, -1);
        String length = graph.op("Shape", ids).with("start", 1).out();
        String words = graph.apply("Gather", graph.weight("embeddings.word_embeddings.weight"), ids);
        String positions =
                graph.apply("Slice", graph.weight("embeddings.position_embeddings.weight"), graph.ints(0), length);
        String type = graph.apply("Gather", graph.weight("embeddings.token_type_embeddings.weight"), graph.ints(0));
        String sum = graph.apply("Add", graph.apply("Add", words, positions), type);
        return graph.op(
                        "LayerNormalization",
                        sum,
                        graph.weight("embeddings.LayerNorm.weight"),
                        graph.weight("embeddings.LayerNorm.bias"))
                .withFloat("epsilon", epsilon())
                .out();
    }

    private String layer(String name, String states) throws IOException {
        String attended =
                addAndNormalize(name + "attention.output.", attention(name + "attention.self.", states), states);
        Matrix widening = quantize(name + "intermediate.dense");
        String wide = graph.op("BiasGelu", multiply(attended, widening), widening.bias())
                .contributed()
                .out();
        return addAndNormalize(name + "output.", wide, attended);
    }

    private String attention(String name, String states) throws IOException {
        Matrix matrix = quantize(name + "query", name + "key", name + "value");
        List<String> input = graph.op("DynamicQuantizeLinear", states).outs(3);
        return graph.op(
                        "QAttention",
                        input.get(0),
                        matrix.weights(),
                        matrix.bias(),
                        input.get(1),
                        matrix.scales(),
                        "",
                        input.get(2))
                .contributed()
                .with("num_heads", config.path("num_attention_heads").asInt())
                .out();
    }

    private String addAndNormalize(String name, String input, String residual) throws IOException {
        Matrix matrix = quantize(name + "dense");
        return graph.op(
                        "SkipLayerNormalization",
                        multiply(input, matrix),
                        residual,
                        graph.weight(name + "LayerNorm.weight"),
                        graph.weight(name + "LayerNorm.bias"),
                        matrix.bias())
                .contributed()
                .withFloat("epsilon", epsilon())
                .out();
    }

    private String multiply(String input, Matrix matrix) {
        return graph.op("DynamicQuantizeMatMul", input, matrix.weights(), matrix.scales())
                .contributed()
                .out();
    }

    /** Joins linear layers of one shape side by side, transposed, with one scale for each output. */
    private Matrix quantize(String... layers) throws IOException {
        List<Long> shape = tensors.tensor(layers[0] + ".weight").shape();
        int each = shape.get(0).intValue();
        int inputs = shape.get(1).intValue();
        int outputs = each * layers.length;
        byte[] weights = new byte[inputs * outputs];
        float[] scales = new float[outputs];
        float[] bias = new float[outputs];
        for (int layer = 0; layer < layers.length; layer++) {
            float[] values = tensors.floats(layers[layer] + ".weight");
            System.arraycopy(tensors.floats(layers[layer] + ".bias"), 0, bias, layer * each, each);
            for (int row = 0; row < each; row++) {
                int output = layer * each + row;
                float largest = Float.MIN_NORMAL;
                for (int i = 0; i < inputs; i++) {
                    largest = Math.max(largest, Math.abs(values[row * inputs + i]));
                }
                scales[output] = largest / LARGEST_WEIGHT;
                for (int i = 0; i < inputs; i++) {
                    weights[i * outputs + output] = (byte) Math.round(values[row * inputs + i] / scales[output]);
                }
            }
        }
        return new Matrix(
                graph.constant(OnnxGraph.Type.INT8, weights, inputs, outputs),
                graph.floats(scales, outputs),
                graph.floats(bias, outputs));
    }

    private float epsilon() {
        return config.path("layer_norm_eps").floatValue();
    }
}
