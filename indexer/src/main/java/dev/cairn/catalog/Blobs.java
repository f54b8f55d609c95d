package dev.cairn.catalog;

import dev.cairn.api.Contract;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.format.Passage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** Encodes the catalog's binary columns. */
final class Blobs {
    private Blobs() {}

    static byte[] pack(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(bytes.length / 3 + 32);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 8192)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    static byte[] unpack(byte[] packed) {
        return unpack(packed, Integer.MAX_VALUE);
    }

    /** At most the first {@code limit} bytes. It is quicker than a stream, which hands zlib 512 bytes at a time. */
    static byte[] unpack(byte[] packed, int limit) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            byte[] bytes = new byte[(int) Math.min(limit, 5L * packed.length + 64)];
            int length = 0;
            while (!inflater.finished() && length < limit) {
                if (length == bytes.length) {
                    bytes = Arrays.copyOf(bytes, (int) Math.min(limit, 2L * length));
                }
                int added = inflater.inflate(bytes, length, bytes.length - length);
                if (added == 0 && !inflater.finished()) {
                    throw new DataFormatException("it ends early");
                }
                length += added;
            }
            return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
        } catch (DataFormatException e) {
            // SQLite checks the structure of its pages, but only zlib's checksum covers what they hold.
            throw ErrorCode.STORE_FAILURE.failure(
                    new SQLException(e.getMessage(), null, SQLiteErrorCode.SQLITE_CORRUPT.code, e),
                    "A stored text is damaged. Run `cairn doctor --fix`.");
        } finally {
            inflater.end();
        }
    }

    /** A file's contracts as one JSON array, by ordinal: compressed together, they take a fifth of the room. */
    static byte[] packContracts(List<Passage> passages) {
        return pack(
                Json.write(passages.stream().map(Passage::contract).toArray()).getBytes(StandardCharsets.UTF_8));
    }

    static @Nullable Contract[] unpackContracts(byte[] packed) {
        return Json.read(new String(unpack(packed), StandardCharsets.UTF_8), Contract[].class);
    }

    static byte[] ofLongs(long[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Long.BYTES);
        bytes.asLongBuffer().put(values);
        return bytes.array();
    }

    static long[] toLongs(byte[] bytes) {
        long[] values = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(values);
        return values;
    }
}
