package dev.cairn.model.weights;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Writes an ONNX model (operator set 17) whose weights stay in their safetensors file, as external data. The model must
 * be written into that file's folder. Values are known by their names. Field numbers are those of onnx.proto.
 */
public final class OnnxGraph {
    /** An element type. */
    public enum Type {
        FLOAT(1),
        INT8(3),
        INT64(7),
        BFLOAT16(16);

        private final int code;

        Type(int code) {
            this.code = code;
        }
    }

    /** An operator that joins the graph once {@link #out} or {@link #outs} is called. */
    public final class Op {
        private final Protobuf node;

        private Op(Protobuf node) {
            this.node = node;
        }

        public Op with(String name, long value) {
            return attribute(new Protobuf().text(1, name).number(3, value).number(20, 2));
        }

        public Op withFloat(String name, float value) {
            return attribute(new Protobuf().text(1, name).real(2, value).number(20, 1));
        }

        public Op withInts(String name, long... values) {
            return attribute(new Protobuf().text(1, name).number(20, 7).number(8, values));
        }

        /** Takes the operator from ONNX Runtime's own set, "com.microsoft". */
        public Op contributed() {
            node.text(7, CONTRIBUTED);
            return this;
        }

        public String out() {
            return outs(1).get(0);
        }

        public List<String> outs(int count) {
            List<String> names =
                    Stream.generate(OnnxGraph.this::freshName).limit(count).toList();
            names.forEach(name -> node.text(2, name));
            graph.message(1, node);
            return names;
        }

        private Op attribute(Protobuf attribute) {
            node.message(5, attribute);
            return this;
        }
    }

    private static final String CONTRIBUTED = "com.microsoft";
    private static final int LARGE_BYTES = 1024;

    private final Safetensors weights;
    private final Protobuf graph = new Protobuf().text(2, "cairn");
    private final Set<String> declared = new HashSet<>();
    private final @Nullable WeightsFile ownWeights;
    private int values;

    public OnnxGraph(Safetensors weights) {
        this(weights, null);
    }

    /** Large constants go to {@code ownWeights}, which must lie beside the model too. */
    OnnxGraph(Safetensors weights, @Nullable WeightsFile ownWeights) {
        this.weights = weights;
        this.ownWeights = ownWeights;
    }

    /** A negative dimension may be of any size. */
    public String input(String name, Type type, long... dimensions) {
        Protobuf shape = new Protobuf();
        for (long size : dimensions) {
            shape.message(1, size < 0 ? new Protobuf().text(2, freshName()) : new Protobuf().number(1, size));
        }
        graph.message(11, valueInfo(name, new Protobuf().number(1, type.code).message(2, shape)));
        return name;
    }

    /** Publishes a float value under a name. */
    public void output(String name, String value) {
        graph.message(1, new Protobuf().text(1, value).text(2, name).text(4, "Identity"));
        graph.message(12, valueInfo(name, new Protobuf().number(1, Type.FLOAT.code)));
    }

    /** The tensor of that name in the safetensors file, of the type that it has there. */
    public String weight(String name) throws IOException {
        Safetensors.Tensor stored = weights.tensor(name);
        if (declared.add(name)) {
            declareExternal(
                    tensor(name, stored.isHalved() ? Type.BFLOAT16 : Type.FLOAT, Longs.toArray(stored.shape())),
                    weights.file().getFileName().toString(),
                    stored.offset(),
                    stored.bytes());
        }
        return name;
    }

    /** A tensor that lies in a file beside the model. */
    String external(Type type, String file, long offset, long bytes, long... dimensions) {
        String name = freshName();
        declareExternal(tensor(name, type, dimensions), file, offset, bytes);
        return name;
    }

    private void declareExternal(Protobuf tensor, String file, long offset, long bytes) {
        graph.message(
                5,
                tensor.message(13, entry("location", file))
                        .message(13, entry("offset", offset))
                        .message(13, entry("length", bytes))
                        .number(14, 1));
    }

    public String toFloats(String value) {
        return op("Cast", value).with("to", Type.FLOAT.code).out();
    }

    /** A constant, from its little-endian bytes. No dimensions make a scalar. */
    public String constant(Type type, byte[] raw, long... dimensions) {
        if (ownWeights != null && raw.length >= LARGE_BYTES) {
            long offset = Uncheck.getAsLong(ownWeights::startTensor);
            Uncheck.accept(ownWeights::write, raw);
            return external(type, ownWeights.name(), offset, raw.length, dimensions);
        }
        String name = freshName();
        graph.message(5, tensor(name, type, dimensions).bytes(9, raw));
        return name;
    }

    /** A list of integers, such as a shape. */
    public String ints(long... list) {
        ByteBuffer raw = ByteBuffer.allocate(list.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asLongBuffer().put(list);
        return constant(Type.INT64, raw.array(), list.length);
    }

    public String floats(float[] data, long... dimensions) {
        ByteBuffer raw = ByteBuffer.allocate(data.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asFloatBuffer().put(data);
        return constant(Type.FLOAT, raw.array(), dimensions);
    }

    public String scalar(float value) {
        return floats(new float[] {value});
    }

    /** The one output of an operator without attributes. */
    public String apply(String type, String... inputs) {
        return op(type, inputs).out();
    }

    /** An optional input that is left out is "". */
    public Op op(String type, String... inputs) {
        Protobuf node = new Protobuf().text(4, type);
        for (String input : inputs) {
            node.text(1, input);
        }
        return new Op(node);
    }

    public void write(Path target) throws IOException {
        Protobuf model = new Protobuf()
                .number(1, 8)
                .message(8, new Protobuf().number(2, 17))
                .message(8, new Protobuf().text(1, CONTRIBUTED).number(2, 1))
                .message(7, graph);
        Files.write(target, model.toBytes());
    }

    private String freshName() {
        return "v" + values++;
    }

    private static Protobuf tensor(String name, Type type, long[] dimensions) {
        return new Protobuf().text(8, name).number(2, type.code).number(1, dimensions);
    }

    private static Protobuf valueInfo(String name, Protobuf tensorType) {
        return new Protobuf().text(1, name).message(2, new Protobuf().message(1, tensorType));
    }

    private static Protobuf entry(String key, Object value) {
        return new Protobuf().text(1, key).text(2, value.toString());
    }
}
