package dev.cairn.server.viewer;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/**
 * Keeps out other web pages, by Host and Origin, and other users, by a token. The token is in the path and not in a
 * cookie, because a browser sends a cookie to every port of a host.
 */
final class ViewerGuard {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SECRET_BYTES = 16;

    /** The path that every other starts with. */
    final String home = secretPath();

    /** A path that leads to the home path once. */
    final String ticket = secretPath();

    private final AtomicBoolean redeemed = new AtomicBoolean();

    private static String secretPath() {
        byte[] secret = new byte[SECRET_BYTES];
        RANDOM.nextBytes(secret);
        return "/" + HexFormat.of().formatHex(secret) + "/";
    }

    /** Any port will do, so that a tunnel works, but a page must have come from the same one. */
    boolean isFromOwnPage(Request request) {
        String host = request.getHeaders().get(HttpHeader.HOST);
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        return host != null
                && LOOPBACK.matcher(host).matches()
                && (origin == null || origin.equalsIgnoreCase("http://" + host));
    }

    /** True the first time that the path is the ticket. */
    boolean redeems(String path) {
        return startsWith(path, ticket) && redeemed.compareAndSet(false, true);
    }

    /** What follows the token, if the path has it. */
    Optional<String> admitted(String path) {
        return startsWith(path, home) ? Optional.of(path.substring(home.length())) : Optional.empty();
    }

    private static boolean startsWith(String path, String secret) {
        return path.length() >= secret.length()
                && MessageDigest.isEqual(
                        path.substring(0, secret.length()).getBytes(StandardCharsets.UTF_8),
                        secret.getBytes(StandardCharsets.UTF_8));
    }
}
