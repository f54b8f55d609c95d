package dev.cairn.server.viewer;

import dev.cairn.api.ErrorCode;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** One request, and the ways to answer it. */
record Exchange(Request request, Response response, Callback callback) {
    @Nullable
    String optional(String parameter) {
        try {
            return Request.extractQueryParameters(request).getValue(parameter);
        } catch (RuntimeException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(e, "The address has a broken percent-escape. Encode it as UTF-8.");
        }
    }

    String required(String parameter) {
        String value = optional(parameter);
        if (value == null || value.isEmpty()) {
            throw ErrorCode.INVALID_ARGUMENT.failure("The address has no %s. Reload the page.", parameter);
        }
        return value;
    }

    void send(String type, byte[] body) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
        response.write(true, ByteBuffer.wrap(body), callback);
    }

    void sendJson(String json) {
        send("application/json", json.getBytes(StandardCharsets.UTF_8));
    }

    void redirect(String path) {
        Response.sendRedirect(request, response, callback, HttpStatus.SEE_OTHER_303, path, true);
    }

    void refuse(int status, String message) {
        response.setStatus(status);
        send("text/plain;charset=utf-8", message.getBytes(StandardCharsets.UTF_8));
    }
}
