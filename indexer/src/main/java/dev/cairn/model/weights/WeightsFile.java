package dev.cairn.model.weights;

import com.google.common.io.CountingOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The external data of an ONNX model, which is written as it is made and so is never in memory whole. */
final class WeightsFile implements Closeable {
    private static final int ALIGNMENT = 64;

    private final String name;
    private final CountingOutputStream out;

    /** The model knows the file by {@code name}, which it gets once it is complete. */
    WeightsFile(String name, Path draft) throws IOException {
        this.name = name;
        this.out = new CountingOutputStream(Files.newOutputStream(draft));
    }

    String name() {
        return name;
    }

    /** Returns the offset of the tensor that is written next. */
    long startTensor() throws IOException {
        out.write(new byte[(int) Math.floorMod(-out.getCount(), (long) ALIGNMENT)]);
        return out.getCount();
    }

    void write(byte[] raw) throws IOException {
        out.write(raw);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
