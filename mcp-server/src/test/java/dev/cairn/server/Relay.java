package dev.cairn.server;

import dev.cairn.core.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Passes loopback connections on to a store, and holds back everything from one upload on. */
final class Relay implements AutoCloseable {
    private static final Pattern UPLOAD = Pattern.compile("PUT /\\S+ HTTP/1");

    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger uploadsLeft;

    Relay(URI store, int uploads) throws IOException {
        uploadsLeft = new AtomicInteger(uploads);
        inBackground(() -> {
            while (true) {
                Socket client = server.accept();
                sockets.add(client);
                Socket upstream = new Socket(store.getHost(), store.getPort());
                sockets.add(upstream);
                inBackground(() -> upstream.getInputStream().transferTo(client.getOutputStream()));
                inBackground(() -> forward(client.getInputStream(), upstream));
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + server.getLocalPort();
    }

    boolean isHolding() {
        return uploadsLeft.get() < 0;
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private long forward(InputStream requests, Socket upstream) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long sent = 0;
        for (int read = requests.read(buffer); read >= 0; read = requests.read(buffer)) {
            if (UPLOAD.matcher(new String(buffer, 0, read, StandardCharsets.ISO_8859_1))
                            .lookingAt()
                    && uploadsLeft.decrementAndGet() < 0) {
                break;
            }
            upstream.getOutputStream().write(buffer, 0, read);
            sent += read;
        }
        return sent;
    }

    /** The work ends when its socket is closed. */
    private static void inBackground(Callable<Long> work) {
        Threads.named("relay").newThread(new FutureTask<>(work)).start();
    }
}
