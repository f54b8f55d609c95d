package dev.cairn.media.vision;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.media.decode.VideoReader;
import dev.cairn.media.plan.Task;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** One file's sampled frames as JPEG. Analysers always see the JPEG, so a cached frame and a fresh one give one result. */
public final class FrameFiles implements AutoCloseable {
    /** Enough to read the text of a full-HD screen. */
    private static final int SAMPLE_PIXELS = 1920;

    private static final int THUMBNAIL_PIXELS = 640;
    private static final float QUALITY = 0.85f;

    private final Task task;
    private final int threads;
    private @Nullable VideoReader reader;

    FrameFiles(Task task, int threads) {
        this.task = task;
        this.threads = threads;
    }

    public static void thumbnail(Path file, double seconds, Path target) {
        try (VideoReader reader = new VideoReader(file, 1)) {
            reader.showNearest(seconds);
            write(reader.picture(THUMBNAIL_PIXELS), target);
        }
    }

    /** Keeps the picture that a reader is showing. */
    void keep(double seconds, VideoReader showing) {
        write(showing.picture(SAMPLE_PIXELS), fileAt(seconds));
    }

    Picture read(double seconds) {
        try {
            return decode(seconds);
        } catch (IOException evicted) {
            reader = reader == null ? new VideoReader(Path.of(task.file()), threads) : reader;
            reader.showNearest(seconds);
            keep(seconds, reader);
            try {
                return decode(seconds);
            } catch (IOException e) {
                throw unwritable(fileAt(seconds), e);
            }
        }
    }

    private Picture decode(double seconds) throws IOException {
        BufferedImage image = ImageIO.read(fileAt(seconds).toFile());
        if (image == null) {
            throw new IOException("not a picture");
        }
        return Picture.of(image);
    }

    private Path fileAt(double seconds) {
        return Path.of(task.frames(), Math.round(seconds * 1000) + ".jpg");
    }

    static byte[] jpeg(BufferedImage image) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(QUALITY);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), quality);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static void write(BufferedImage image, Path target) {
        try {
            Files.createDirectories(target.getParent());
            Path draft = Files.write(target.resolveSibling(target.getFileName() + ".part"), jpeg(image));
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(target, e);
        }
    }

    private static CairnException unwritable(Path file, IOException cause) {
        return ErrorCode.STORE_FAILURE.failure(
                cause,
                "Cannot keep the frame %s (%s). Check that its disk has room and is writable.",
                file,
                CairnException.describe(cause));
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
    }
}
