package dev.cairn.model.embed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.model.weights.ByteMatrix;
import dev.cairn.model.weights.OnnxGraph;
import dev.cairn.model.weights.Safetensors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes the ONNX graph of a ModernBERT encoder without biases, for one unpadded text whose vector is the state of its
 * first token. Matrices get 8-bit weights, and the table of tokens stays in its file.
 */
final class ModernBertGraph {
    /** Raise its number whenever the graph changes. */
    static final String FILE_NAME = "encoder-1.onnx";

    /** The model could read 8,192, but time grows with their square. */
    static final int MAX_TOKENS = 512;

    private static final float UNSEEN = -1e9f;

    /** The angles by which each position turns queries and keys, and what is added to their products, or "". */
    private record Reach(String cosines, String sines, String mask) {}

    private final JsonNode config;
    private final Safetensors tensors;
    private final OnnxGraph graph;

    private ModernBertGraph(Path folder) throws IOException {
        config = Json.MAPPER.readTree(folder.resolve("config.json").toFile());
        tensors = new Safetensors(folder.resolve("model.safetensors"));
        graph = new OnnxGraph(tensors);
    }

    static void write(Path folder, Path target) throws IOException {
        ModernBertGraph bert = new ModernBertGraph(folder);
        bert.graph.output(LocalModel.POOLED, bert.encoder());
        bert.graph.write(target);
    }

    private String encoder() throws IOException {
        String ids = graph.input("input_ids", OnnxGraph.Type.INT64, 1, -1);
        Reach global = reach(config.path("global_rope_theta").asDouble(), "");
        Reach local = reach(config.path("local_rope_theta").asDouble(), window(ids));
        String tokens = graph.apply("Gather", graph.weight("embeddings.tok_embeddings.weight"), ids);
        String states = normalize("embeddings.norm", graph.toFloats(tokens));
        int layers = config.path("num_hidden_layers").asInt();
        for (int layer = 0; layer < layers; layer++) {
            String name = "layers." + layer + ".";
            String seen = attention(
                    name,
                    layer == 0 ? states : normalize(name + "attn_norm", states),
                    layer % config.path("global_attn_every_n_layers").asInt() == 0 ? global : local);
            if (layer == layers - 1) {
                // Nothing reads the other tokens from here on.
                seen = firstToken(seen);
                states = firstToken(states);
            }
            states = graph.apply("Add", states, linear(name + "attn.Wo", seen));
            states = graph.apply("Add", states, gatedLayer(name, normalize(name + "mlp_norm", states)));
        }
        return normalize("final_norm", states);
    }

    private String attention(String name, String states, Reach reach) throws IOException {
        List<String> parts = graph.op("Split", linear(name + "attn.Wqkv", states))
                .with("axis", -1)
                .outs(3);
        String queries = rotate(parts.get(0), reach);
        String keys = rotate(parts.get(1), reach);
        return graph.op("MultiHeadAttention", queries, keys, parts.get(2), "", "", reach.mask())
                .contributed()
                .with("num_heads", config.path("num_attention_heads").asInt())
                .out();
    }

    private String rotate(String states, Reach reach) {
        return graph.op("RotaryEmbedding", states, graph.ints(0), reach.cosines(), reach.sines())
                .contributed()
                .out();
    }

    private String gatedLayer(String name, String states) throws IOException {
        List<String> halves = graph.op("Split", linear(name + "mlp.Wi", states))
                .with("axis", -1)
                .outs(2);
        String active = graph.op("Gelu", halves.get(0)).contributed().out();
        return linear(name + "mlp.Wo", graph.apply("Mul", active, halves.get(1)));
    }

    /** One scale for all tokens gives a cosine of only 0.993. */
    private String linear(String name, String states) throws IOException {
        return ByteMatrix.of(graph, tensors, name).multiplyEachToken(graph, states);
    }

    private String normalize(String name, String states) throws IOException {
        return graph.op("LayerNormalization", states, graph.toFloats(graph.weight(name + ".weight")))
                .withFloat("epsilon", config.path("norm_eps").floatValue())
                .out();
    }

    private String firstToken(String states) {
        return graph.apply("Slice", states, graph.ints(0), graph.ints(1), graph.ints(1));
    }

    private Reach reach(double base, String mask) {
        int pairs = config.path("hidden_size").asInt()
                / config.path("num_attention_heads").asInt()
                / 2;
        float[] cosines = new float[MAX_TOKENS * pairs];
        float[] sines = new float[cosines.length];
        for (int i = 0; i < cosines.length; i++) {
            int position = i / pairs;
            double angle = position * Math.pow(base, -(double) (i % pairs) / pairs);
            cosines[i] = (float) Math.cos(angle);
            sines[i] = (float) Math.sin(angle);
        }
        return new Reach(graph.floats(cosines, MAX_TOKENS, pairs), graph.floats(sines, MAX_TOKENS, pairs), mask);
    }

    /** Hides from each token those that are far from it. */
    private String window(String ids) {
        int radius = config.path("local_attention").asInt() / 2;
        float[] mask = new float[MAX_TOKENS * MAX_TOKENS];
        for (int i = 0; i < mask.length; i++) {
            mask[i] = Math.abs(i / MAX_TOKENS - i % MAX_TOKENS) <= radius ? 0 : UNSEEN;
        }
        String length = graph.op("Shape", ids).with("start", 1).out();
        String ends = graph.op("Concat", length, length).with("axis", 0).out();
        return graph.apply(
                "Slice", graph.floats(mask, 1, 1, MAX_TOKENS, MAX_TOKENS), graph.ints(0, 0), ends, graph.ints(2, 3));
    }
}
