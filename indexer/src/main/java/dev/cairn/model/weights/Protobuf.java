package dev.cairn.model.weights;

import com.google.common.primitives.Ints;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** A protocol buffer message that is being written. */
final class Protobuf {
    private static final int VARINT = 0;
    private static final int DELIMITED = 2;
    private static final int FIXED32 = 5;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** Several values repeat the field. */
    Protobuf number(int field, long... values) {
        for (long value : values) {
            varint(field << 3 | VARINT);
            varint(value);
        }
        return this;
    }

    Protobuf real(int field, float value) {
        varint(field << 3 | FIXED32);
        out.writeBytes(Ints.toByteArray(Integer.reverseBytes(Float.floatToRawIntBits(value))));
        return this;
    }

    Protobuf bytes(int field, byte[] value) {
        varint(field << 3 | DELIMITED);
        varint(value.length);
        out.writeBytes(value);
        return this;
    }

    Protobuf text(int field, String value) {
        return bytes(field, value.getBytes(StandardCharsets.UTF_8));
    }

    Protobuf message(int field, Protobuf value) {
        return bytes(field, value.toBytes());
    }

    byte[] toBytes() {
        return out.toByteArray();
    }

    private void varint(long value) {
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            out.write((int) (rest & 0x7F) | 0x80);
            rest >>>= 7;
        }
        out.write((int) rest);
    }
}
