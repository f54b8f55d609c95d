package dev.cairn.model.weights;

import java.io.IOException;
import java.util.List;

/** The weights of linear layers in 8 bits, as constants of a graph, with one scale for each output. */
public record ByteMatrix(String weights, String scales) {
    /** Larger weights overflow the 16-bit sums of processors without VNNI. */
    private static final int LARGEST_WEIGHT = 64;

    /** Joins layers of one shape side by side, transposed. */
    public static ByteMatrix of(OnnxGraph graph, Safetensors tensors, String... layers) throws IOException {
        List<Long> shape = tensors.tensor(layers[0] + ".weight").shape();
        int each = shape.get(0).intValue();
        int inputs = shape.get(1).intValue();
        int outputs = each * layers.length;
        byte[] weights = new byte[inputs * outputs];
        float[] scales = new float[outputs];
        for (int layer = 0; layer < layers.length; layer++) {
            float[] values = tensors.floats(layers[layer] + ".weight");
            for (int row = 0; row < each; row++) {
                int output = layer * each + row;
                scales[output] = largest(values, row * inputs, inputs) / LARGEST_WEIGHT;
                for (int i = 0; i < inputs; i++) {
                    weights[i * outputs + output] = (byte) Math.round(values[row * inputs + i] / scales[output]);
                }
            }
        }
        return new ByteMatrix(
                graph.constant(OnnxGraph.Type.INT8, weights, inputs, outputs), graph.floats(scales, outputs));
    }

    /** The largest size among some values; never 0. */
    static float largest(float[] values, int from, int count) {
        float largest = Float.MIN_NORMAL;
        for (int i = from; i < from + count; i++) {
            largest = Math.max(largest, Math.abs(values[i]));
        }
        return largest;
    }

    /** For a model in which a few tokens have huge values, which would leave the others few levels of one shared scale. */
    public String multiplyEachToken(OnnxGraph graph, String states) {
        String largest = graph.op("ReduceMax", graph.apply("Abs", states))
                .withInts("axes", -1)
                .out();
        return graph.apply("Mul", multiply(graph, graph.apply("Div", states, largest)), largest);
    }

    /** Rounds the input to 8 bits too, with one scale for all of it. */
    public String multiply(OnnxGraph graph, String input) {
        return graph.op("DynamicQuantizeMatMul", input, weights, scales)
                .contributed()
                .out();
    }
}
