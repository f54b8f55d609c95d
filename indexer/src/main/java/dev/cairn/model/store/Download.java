package dev.cairn.model.store;

import dev.cairn.api.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Fetches one file, resuming where an earlier attempt or process stopped. */
final class Download {
    private static final int ATTEMPTS = 4;
    private static final int MAX_REDIRECTS = 10;
    private static final int CONNECT_MILLIS = 15_000;
    private static final int READ_MILLIS = 60_000;

    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

    /** An answer that asking again will not change. */
    static final class Refusal extends IOException {
        private static final long serialVersionUID = 1L;

        final boolean deniesAccess;

        Refusal(String message) {
            this(message, false);
        }

        Refusal(String message, boolean deniesAccess) {
            super(message);
            this.deniesAccess = deniesAccess;
        }
    }

    private final URI source;
    private final ProxySettings proxies;
    private final Cancellation cancellation;
    private final @Nullable String token;

    /** {@code token} goes to the server of {@code source}, and to no other that it redirects to. */
    Download(URI source, @Nullable String token, ProxySettings proxies, Cancellation cancellation) {
        this.token = token;
        this.source = source;
        this.proxies = proxies;
        this.cancellation = cancellation;
    }

    /** Leaves the whole, verified file in {@code partial}. */
    void fetch(ModelFile expected, Path partial, LongConsumer received) throws IOException {
        int failures = 0;
        while (true) {
            long before = sizeOf(partial);
            try {
                receive(expected.bytes(), partial, received);
                if (expected.matches(partial)) {
                    return;
                }
                Files.delete(partial);
                if (before == 0) {
                    throw new Refusal("what arrived does not have the expected checksum, and was discarded");
                }
            } catch (Refusal | UnknownHostException | FileSystemException e) {
                throw e;
            } catch (IOException e) {
                // A connection that keeps bringing something is worth resuming however often it breaks.
                if (sizeOf(partial) <= before && ++failures == ATTEMPTS) {
                    throw e;
                }
                cancellation.pause(FIRST_PAUSE.multipliedBy(1L << failures));
            }
        }
    }

    private void receive(long total, Path partial, LongConsumer received) throws IOException {
        long present = sizeOf(partial);
        if (present >= total && Files.exists(partial)) {
            return;
        }
        HttpURLConnection reply = request(present);
        long done = reply.getResponseCode() == HttpURLConnection.HTTP_PARTIAL ? present : 0;
        long announced = reply.getContentLengthLong();
        try (InputStream in = reply.getInputStream();
                OutputStream out = Files.newOutputStream(
                        partial,
                        StandardOpenOption.CREATE,
                        done > 0 ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING)) {
            if (announced >= 0 && done + announced != total) {
                throw new Refusal(
                        "the server offers %d bytes where %d are expected".formatted(done + announced, total));
            }
            byte[] buffer = new byte[1 << 16];
            while (done < total) {
                cancellation.check();
                int count = in.read(buffer);
                if (count < 0) {
                    throw new IOException("the connection ended early");
                }
                out.write(buffer, 0, count);
                done += count;
                received.accept(done);
            }
        } finally {
            reply.disconnect();
        }
    }

    /** An expired token must not stand in the way of a public file. */
    private HttpURLConnection request(long from) throws IOException {
        try {
            return request(from, token);
        } catch (Refusal e) {
            if (token == null || !e.deniesAccess) {
                throw e;
            }
            return request(from, null);
        }
    }

    /** Follows redirects itself, since each hop may need another proxy, and must not carry the token elsewhere. */
    private HttpURLConnection request(long from, @Nullable String bearer) throws IOException {
        URI target = source;
        boolean atSource = true;
        for (int hops = 0; hops < MAX_REDIRECTS; hops++) {
            cancellation.check();
            atSource &= origin(target).equals(origin(source));
            HttpURLConnection reply = send(target, from, atSource ? bearer : null);
            int status = reply.getResponseCode();
            String location = reply.getHeaderField("Location");
            if (status / 100 == 2) {
                return reply;
            }
            reply.disconnect();
            if (status / 100 != 3 || location == null) {
                String cause = "the server answered HTTP " + status;
                throw status == 429 || status >= 500
                        ? new IOException(cause)
                        : new Refusal(cause, status == 401 || status == 403);
            }
            target = follow(target, location);
        }
        throw new Refusal("the server redirects without end");
    }

    private static URI follow(URI from, String location) throws IOException {
        return WebAddresses.parse(new URL(from.toURL(), location).toString())
                .filter(to ->
                        to.getScheme().equals("https") || !from.getScheme().equals("https"))
                .orElseThrow(() -> new Refusal("the server redirects to an address that is not secure"));
    }

    private static String origin(URI uri) throws IOException {
        int port = uri.getPort() < 0 ? uri.toURL().getDefaultPort() : uri.getPort();
        return "%s://%s:%d".formatted(uri.getScheme(), uri.getHost(), port).toLowerCase(Locale.ROOT);
    }

    private HttpURLConnection send(URI target, long from, @Nullable String bearer) throws IOException {
        HttpURLConnection connection = proxies.open(target);

        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        connection.setRequestProperty("User-Agent", "cairn");
        connection.setRequestProperty("Accept", "*/*");
        connection.setRequestProperty("Accept-Encoding", "identity");
        if (bearer != null) {
            connection.setRequestProperty("Authorization", "Bearer " + bearer);
        }
        if (from > 0) {
            connection.setRequestProperty("Range", "bytes=" + from + "-");
        }
        return connection;
    }

    private static long sizeOf(Path file) {
        return file.toFile().length();
    }
}
