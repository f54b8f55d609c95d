package dev.cairn.server.mcp;

import dev.cairn.api.ErrorCode;
import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and to whom MCP is served over HTTP.
 *
 * @param port 0 for any free one
 * @param publicHosts the names, besides this machine's own addresses, by which clients and proxies reach the server
 * @param token what clients must send as a bearer token
 * @param sessions whether a client that sends initialize gets a session id, without which it cannot cancel a call
 */
public record HttpOptions(
        InetAddress bind,
        int port,
        List<String> publicHosts,
        @Nullable String token,
        int maxRequestBytes,
        boolean sessions) {
    public HttpOptions {
        if (port < 0 || port > 65_535) {
            throw ErrorCode.INVALID_ARGUMENT.failure("%d is not a port. Give --http a number from 0 to 65535.", port);
        }
        if (token == null && (!bind.isLoopbackAddress() || !publicHosts.isEmpty())) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "Serving beyond loopback would let other machines read your files. Set CAIRN_HTTP_TOKEN to a long random secret, which clients then send as a bearer token.");
        }
    }

    @Override
    public String toString() {
        return "HttpOptions[" + bind + ", " + port + "]";
    }
}
