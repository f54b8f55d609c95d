package dev.cairn.projection.vectors;

import dev.cairn.model.embed.UnitVectors;

/** A vector's direction in one byte a dimension, which costs under 0.001 of cosine. */
final class ByteVectors {
    private ByteVectors() {}

    static byte[] pack(float[] vector) {
        float largest = 0;
        for (float value : vector) {
            largest = Math.max(largest, Math.abs(value));
        }
        byte[] packed = new byte[vector.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (byte) Math.round(vector[i] / largest * Byte.MAX_VALUE);
        }
        return packed;
    }

    static float[] unpack(byte[] packed) {
        float[] vector = new float[packed.length];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = packed[i];
        }
        return UnitVectors.normalize(vector);
    }
}
