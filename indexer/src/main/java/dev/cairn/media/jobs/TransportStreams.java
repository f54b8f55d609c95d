package dev.cairn.media.jobs;

import com.google.common.primitives.Bytes;
import dev.cairn.core.RelativePaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Tells the video of camcorders and television from TypeScript, which has the same extensions. */
public final class TransportStreams {
    /** Plain, with a camcorder's timestamp, and with error correction. */
    private static final List<Integer> PACKET_BYTES = List.of(188, 192, 204);

    private static final byte SYNC = 0x47;
    private static final int PACKETS = 8;
    private static final int HEAD_BYTES = 4096;
    /** A smaller file is opened only if it holds whole packets, so that a scan of code opens next to none. */
    private static final int SMALL_BYTES = 64 << 10;

    private TransportStreams() {}

    public static boolean sharesExtensionWithCode(String path) {
        String extension = RelativePaths.extension(path);
        return extension.equals("ts") || extension.equals("mts");
    }

    static boolean isOne(Path file, long bytes) throws IOException {
        if (bytes < HEAD_BYTES || (bytes < SMALL_BYTES && PACKET_BYTES.stream().noneMatch(size -> bytes % size == 0))) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            byte[] head = in.readNBytes(HEAD_BYTES);
            // The sync byte is a G, with which the lines of a table may start too.
            return head.length == HEAD_BYTES
                    && Bytes.contains(head, (byte) 0)
                    && PACKET_BYTES.stream().anyMatch(size -> hasPackets(head, size));
        }
    }

    /** A recording may start within a packet. */
    private static boolean hasPackets(byte[] head, int size) {
        return IntStream.range(0, size)
                .anyMatch(first -> IntStream.range(0, PACKETS).allMatch(packet -> head[first + packet * size] == SYNC));
    }
}
