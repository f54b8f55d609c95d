package dev.cairn.media.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Vectors as little-endian 32-bit floats. */
final class VectorBlobs {
    private VectorBlobs() {}

    static byte[] encode(float[] vector) {
        ByteBuffer bytes = ByteBuffer.allocate(vector.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(vector);
        return bytes.array();
    }

    /** Zero for vectors of different lengths, which no one model makes. */
    static double dot(byte[] blob, float[] other) {
        FloatBuffer stored =
                ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
        float sum = 0;
        for (int i = 0; i < other.length && stored.capacity() == other.length; i++) {
            sum += stored.get(i) * other[i];
        }
        return sum;
    }
}
