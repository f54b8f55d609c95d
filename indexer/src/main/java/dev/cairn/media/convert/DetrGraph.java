package dev.cairn.media.convert;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.model.weights.OnnxGraph;
import dev.cairn.model.weights.Safetensors;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Describes DETR with a ResNet backbone as an ONNX graph over its published weights.
 *
 * <p>Inputs: {@code pixels} [1, 3, height, width] and {@code position} [cells, width of the model], the sine encoding
 * of the backbone's grid. Outputs: {@code logits} [queries, labels + 1] and {@code boxes} [queries, 4].
 */
public final class DetrGraph {
    private static final String BACKBONE = "model.backbone.conv_encoder.model.";

    private final Safetensors weights;
    private final OnnxGraph graph;
    private final JsonNode config;
    private final int width;

    private DetrGraph(Path folder) throws IOException {
        weights = new Safetensors(folder.resolve("model.safetensors"));
        graph = new OnnxGraph(weights);
        config = Json.MAPPER.readTree(folder.resolve("config.json").toFile());
        width = config.path("d_model").asInt();
    }

    /** The target must lie in the model's folder. */
    public static void write(Path folder, Path target) throws IOException {
        new DetrGraph(folder).build().write(target);
    }

    private OnnxGraph build() throws IOException {
        String features = backbone(graph.input("pixels", OnnxGraph.Type.FLOAT, 1, 3, -1, -1));
        String position = graph.input("position", OnnxGraph.Type.FLOAT, -1, width);
        String projected = graph.apply(
                "Conv",
                features,
                graph.weight("model.input_projection.weight"),
                graph.weight("model.input_projection.bias"));
        String cells = graph.apply("Transpose", graph.apply("Reshape", projected, graph.ints(width, -1)));
        String objects = decode(encode(cells, position), position);
        graph.output("logits", linear("class_labels_classifier", objects));
        String box = relu(linear("bbox_predictor.layers.1", relu(linear("bbox_predictor.layers.0", objects))));
        graph.output("boxes", graph.apply("Sigmoid", linear("bbox_predictor.layers.2", box)));
        return graph;
    }

    private String backbone(String pixels) throws IOException {
        String x = graph.op("MaxPool", relu(convolve(BACKBONE + "conv1", BACKBONE + "bn1", pixels, 2)))
                .withInts("kernel_shape", 3, 3)
                .withInts("strides", 2, 2)
                .withInts("pads", 1, 1, 1, 1)
                .out();
        for (int layer = 1; layer <= 4; layer++) {
            for (int block = 0; weights.has(blockName(layer, block) + "conv1.weight"); block++) {
                x = bottleneck(blockName(layer, block), x, layer > 1 && block == 0 ? 2 : 1);
            }
        }
        return x;
    }

    private static String blockName(int layer, int block) {
        return BACKBONE + "layer" + layer + "." + block + ".";
    }

    private String bottleneck(String block, String input, int stride) throws IOException {
        String x = relu(convolve(block + "conv1", block + "bn1", input, 1));
        x = relu(convolve(block + "conv2", block + "bn2", x, stride));
        x = convolve(block + "conv3", block + "bn3", x, 1);
        boolean reshaped = weights.has(block + "downsample.0.weight");
        return relu(add(x, reshaped ? convolve(block + "downsample.0", block + "downsample.1", input, stride) : input));
    }

    private String convolve(String kernel, String norm, String input, int stride) throws IOException {
        long pad = weights.tensor(kernel + ".weight").shape().get(2) / 2;
        String convolved = graph.op("Conv", input, graph.weight(kernel + ".weight"))
                .withInts("strides", stride, stride)
                .withInts("pads", pad, pad, pad, pad)
                .out();
        return graph.apply(
                "BatchNormalization",
                convolved,
                graph.weight(norm + ".weight"),
                graph.weight(norm + ".bias"),
                graph.weight(norm + ".running_mean"),
                graph.weight(norm + ".running_var"));
    }

    private String encode(String cells, String position) throws IOException {
        int heads = config.path("encoder_attention_heads").asInt();
        String x = cells;
        for (int i = 0; i < config.path("encoder_layers").asInt(); i++) {
            String layer = "model.encoder.layers." + i + ".";
            String placed = add(x, position);
            x = normalise(
                    layer + "self_attn_layer_norm", add(x, attend(layer + "self_attn.", heads, placed, placed, x)));
            x = feedForward(layer, x);
        }
        return x;
    }

    private String decode(String memory, String position) throws IOException {
        int heads = config.path("decoder_attention_heads").asInt();
        String queries = graph.weight("model.query_position_embeddings.weight");
        String placedMemory = add(memory, position);
        String x = graph.apply("Mul", queries, graph.scalar(0));
        for (int i = 0; i < config.path("decoder_layers").asInt(); i++) {
            String layer = "model.decoder.layers." + i + ".";
            String placed = add(x, queries);
            x = normalise(
                    layer + "self_attn_layer_norm", add(x, attend(layer + "self_attn.", heads, placed, placed, x)));
            String seen = attend(layer + "encoder_attn.", heads, add(x, queries), placedMemory, memory);
            x = feedForward(layer, normalise(layer + "encoder_attn_layer_norm", add(x, seen)));
        }
        return normalise("model.decoder.layernorm", x);
    }

    private String attend(String name, int heads, String query, String key, String value) throws IOException {
        String scale = graph.scalar((float) (1 / Math.sqrt((double) width / heads)));
        String q = split(graph.apply("Mul", linear(name + "q_proj", query), scale), heads, 1, 0, 2);
        String k = split(linear(name + "k_proj", key), heads, 1, 2, 0);
        String v = split(linear(name + "v_proj", value), heads, 1, 0, 2);
        String attention = graph.apply("Softmax", graph.apply("MatMul", q, k));
        String mixed = graph.op("Transpose", graph.apply("MatMul", attention, v))
                .withInts("perm", 1, 0, 2)
                .out();
        return linear(name + "out_proj", graph.apply("Reshape", mixed, graph.ints(-1, width)));
    }

    private String split(String x, int heads, long... order) {
        return graph.op("Transpose", graph.apply("Reshape", x, graph.ints(-1, heads, width / heads)))
                .withInts("perm", order)
                .out();
    }

    private String feedForward(String layer, String x) throws IOException {
        return normalise(layer + "final_layer_norm", add(x, linear(layer + "fc2", relu(linear(layer + "fc1", x)))));
    }

    private String linear(String name, String x) throws IOException {
        return graph.op("Gemm", x, graph.weight(name + ".weight"), graph.weight(name + ".bias"))
                .with("transB", 1)
                .out();
    }

    private String normalise(String name, String x) throws IOException {
        return graph.apply("LayerNormalization", x, graph.weight(name + ".weight"), graph.weight(name + ".bias"));
    }

    private String add(String a, String b) {
        return graph.apply("Add", a, b);
    }

    private String relu(String x) {
        return graph.apply("Relu", x);
    }
}
