package dev.cairn.model.weights;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A safetensors file: a JSON table of tensors, then their bytes. Tensors are read one at a time. */
public final class Safetensors {
    private static final int MOST_HEADER_BYTES = 100 << 20;

    /** Where one tensor lies in the file. */
    public record Tensor(String name, String type, List<Long> shape, long offset, long bytes) {
        /** Whether each value is only the upper two bytes of a float. */
        boolean isHalved() {
            return type.equals("BF16");
        }
    }

    private final Path file;
    private final Map<String, Tensor> tensors = new LinkedHashMap<>();

    public Safetensors(Path file) throws IOException {
        this.file = file;
        long length = read(0, Long.BYTES).getLong();
        if (length < 2 || length > MOST_HEADER_BYTES) {
            throw new IOException(file + " is not a safetensors file");
        }
        JsonNode header = Json.MAPPER.readTree(read(Long.BYTES, length).array());
        header.forEachEntry((name, entry) -> {
            JsonNode offsets = entry.path("data_offsets");
            if (offsets.isArray()) {
                long start = offsets.path(0).asLong();
                long bytes = offsets.path(1).asLong() - start;
                List<Long> shape =
                        entry.path("shape").valueStream().map(JsonNode::asLong).toList();
                String type = entry.path("dtype").asText();
                tensors.put(name, new Tensor(name, type, shape, Long.BYTES + length + start, bytes));
            }
        });
    }

    public Path file() {
        return file;
    }

    public List<Tensor> tensors() {
        return List.copyOf(tensors.values());
    }

    public boolean has(String name) {
        return tensors.containsKey(name);
    }

    /** Throws unless the file has a tensor of that name, of type F32 or BF16. */
    public Tensor tensor(String name) throws IOException {
        Tensor tensor = tensors.get(name);
        if (tensor == null || !(tensor.type().equals("F32") || tensor.isHalved())) {
            throw new IOException("%s has no tensor %s of type F32 or BF16".formatted(file, name));
        }
        return tensor;
    }

    public float[] floats(String name) throws IOException {
        return floats(name, 0, Math.toIntExact(tensor(name).shape().stream().reduce(1L, Math::multiplyExact)));
    }

    /** A stretch of a tensor's values. */
    float[] floats(String name, long first, int length) throws IOException {
        Tensor tensor = tensor(name);
        int width = tensor.isHalved() ? Short.BYTES : Float.BYTES;
        float[] values = new float[length];
        int step = 1 << 18;
        for (int at = 0; at < values.length; at += step) {
            int count = Math.min(step, values.length - at);
            ByteBuffer raw = read(tensor.offset() + (first + at) * width, (long) count * width);
            for (int i = at; i < at + count; i++) {
                values[i] = tensor.isHalved() ? Float.intBitsToFloat(raw.getShort() << Short.SIZE) : raw.getFloat();
            }
        }
        return values;
    }

    private ByteBuffer read(long offset, long bytes) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(Math.toIntExact(bytes)).order(ByteOrder.LITTLE_ENDIAN);
        try (FileChannel channel = FileChannel.open(file)) {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, offset + buffer.position()) < 0) {
                    throw new EOFException(file + " ends early");
                }
            }
        }
        return buffer.flip();
    }
}
