package dev.cairn.server.engine;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether an engine is alive by waiting for its hello frame on a connection of its own. An engine of any build
 * sends that from a thread that no call holds up. Nothing here blocks.
 */
final class LivenessProbe implements AutoCloseable {
    private final Path socket;
    private @Nullable SocketChannel channel;

    LivenessProbe(Path socket) {
        this.socket = socket;
    }

    /** Whether a hello frame has come since the last time. If none is awaited, it asks for one. */
    boolean isAnswered() {
        try {
            if (channel == null) {
                channel = SocketChannel.open(StandardProtocolFamily.UNIX);
                channel.configureBlocking(false);
                channel.connect(UnixDomainSocketAddress.of(socket));
            }
            int received = channel.finishConnect() ? channel.read(ByteBuffer.allocate(1)) : 0;
            if (received != 0) {
                close();
            }
            return received > 0;
        } catch (IOException e) {
            close();
            return false;
        }
    }

    @Override
    public void close() {
        if (channel != null) {
            new Wire(channel).close();
            channel = null;
        }
    }
}
