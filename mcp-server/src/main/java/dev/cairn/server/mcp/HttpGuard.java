package dev.cairn.server.mcp;

import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HeaderAccessor;
import io.modelcontextprotocol.server.transport.ServerTransportSecurityException;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Keeps out web pages, by Origin and Host, and everyone without the token. */
record HttpGuard(HttpOptions options) {
    static final int UNAUTHORIZED = 401;

    private static final String BEARER = "Bearer ";

    private record Headers(HttpServletRequest request) implements HeaderAccessor {
        @Override
        public List<String> getHeader(String name) {
            return Collections.list(request.getHeaders(name));
        }

        @Override
        public List<String> getHeaderNames() {
            return Collections.list(request.getHeaderNames());
        }
    }

    void check(HttpServletRequest request) throws ServerTransportSecurityException {
        try {
            validator(request).validate(new Headers(request));
        } catch (ServerTransportSecurityException e) {
            throw new ServerTransportSecurityException(
                    e.getStatusCode(),
                    e.getMessage() + ". If that name is this server's, start it with `--public-host NAME`.");
        }
        String token = options.token();
        String given = Objects.requireNonNullElse(request.getHeader("Authorization"), "");
        if (token != null
                && !(given.regionMatches(true, 0, BEARER, 0, BEARER.length())
                        && isSame(given.substring(BEARER.length()), token))) {
            throw new ServerTransportSecurityException(
                    UNAUTHORIZED,
                    "The token is missing or wrong. Send `Authorization: Bearer` and the server's CAIRN_HTTP_TOKEN.");
        }
    }

    private DefaultServerTransportSecurityValidator validator(HttpServletRequest request) {
        DefaultServerTransportSecurityValidator.Builder allowed = DefaultServerTransportSecurityValidator.builder();
        Stream.concat(
                        Stream.of("localhost", "127.0.0.1", "[::1]", request.getLocalAddr()),
                        options.publicHosts().stream())
                .map(host -> host.toLowerCase(Locale.ROOT) + ":*")
                .forEach(host -> allowed.allowedHost(host)
                        .allowedOrigin("http://" + host)
                        .allowedOrigin("https://" + host));
        return allowed.build();
    }

    private static boolean isSame(String given, String token) {
        return MessageDigest.isEqual(
                given.strip().getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
    }
}
