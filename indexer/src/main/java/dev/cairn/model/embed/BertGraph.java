package dev.cairn.model.embed;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Floats;
import dev.cairn.core.Json;
import dev.cairn.model.weights.ByteMatrix;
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

    /** Sentence models are trained on short texts. */
    static final int MAX_TOKENS = 256;

    private record Linear(ByteMatrix matrix, String bias) {}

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
        bert.graph.output(LocalModel.STATES, states);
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
        Linear widening = linear(name + "intermediate.dense");
        String wide = graph.op("BiasGelu", widening.matrix().multiply(graph, attended), widening.bias())
                .contributed()
                .out();
        return addAndNormalize(name + "output.", wide, attended);
    }

    private String attention(String name, String states) throws IOException {
        Linear linear = linear(name + "query", name + "key", name + "value");
        List<String> input = graph.op("DynamicQuantizeLinear", states).outs(3);
        return graph.op(
                        "QAttention",
                        input.get(0),
                        linear.matrix().weights(),
                        linear.bias(),
                        input.get(1),
                        linear.matrix().scales(),
                        "",
                        input.get(2))
                .contributed()
                .with("num_heads", config.path("num_attention_heads").asInt())
                .out();
    }

    private String addAndNormalize(String name, String input, String residual) throws IOException {
        Linear linear = linear(name + "dense");
        return graph.op(
                        "SkipLayerNormalization",
                        linear.matrix().multiply(graph, input),
                        residual,
                        graph.weight(name + "LayerNorm.weight"),
                        graph.weight(name + "LayerNorm.bias"),
                        linear.bias())
                .contributed()
                .withFloat("epsilon", epsilon())
                .out();
    }

    /** Joins linear layers of one shape side by side. */
    private Linear linear(String... layers) throws IOException {
        float[] bias = {};
        for (String layer : layers) {
            bias = Floats.concat(bias, tensors.floats(layer + ".bias"));
        }
        return new Linear(ByteMatrix.of(graph, tensors, layers), graph.floats(bias, bias.length));
    }

    private float epsilon() {
        return config.path("layer_norm_eps").floatValue();
    }
}
