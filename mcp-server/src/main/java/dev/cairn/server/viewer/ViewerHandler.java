package dev.cairn.server.viewer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Json;
import dev.cairn.server.runtime.Failures;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Routes the viewer's requests. A failure is a status, and a sentence in plain text. */
final class ViewerHandler extends Handler.Abstract {
    private static final String TOOLS = "tools/";
    private static final String EXPORT = "export";
    private static final String FORGET = "forget";
    private static final int MAX_BODY_BYTES = 1 << 20;

    /** Without Trusted Types policies, a browser refuses every way of turning a string into markup. */
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; media-src 'self';"
                    + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
                    + " require-trusted-types-for 'script'; trusted-types 'none'",
            "Cross-Origin-Opener-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Referrer-Policy",
            "same-origin",
            "X-Content-Type-Options",
            "nosniff",
            "Cache-Control",
            "no-store");

    private final Session session;
    private final ViewerGuard guard;

    ViewerHandler(Session session, ViewerGuard guard) {
        this.session = session;
        this.guard = guard;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        HEADERS.forEach(response.getHeaders()::put);
        Exchange exchange = new Exchange(request, response, callback);
        String path = Request.getPathInContext(request);
        Optional<String> route = guard.admitted(path);
        if (!guard.isFromOwnPage(request)) {
            exchange.refuse(
                    HttpStatus.FORBIDDEN_403,
                    "The viewer answers only its own page on this machine. Open the address that `cairn ui` printed.");
        } else if (guard.redeems(path)) {
            exchange.redirect(guard.home);
        } else if (route.isEmpty()) {
            exchange.refuse(
                    HttpStatus.FORBIDDEN_403,
                    "The token is missing or has expired. Open the whole address that `cairn ui` printed.");
        } else {
            answer(route.get(), exchange);
        }
        return true;
    }

    private void answer(String route, Exchange exchange) throws IOException {
        String method = route.startsWith(TOOLS) || route.equals(EXPORT) || route.equals(FORGET) ? "POST" : "GET";
        try {
            if (!exchange.request().getMethod().equals(method)) {
                exchange.response().getHeaders().put(HttpHeader.ALLOW, method);
                exchange.refuse(HttpStatus.METHOD_NOT_ALLOWED_405, "Use %s for this address.".formatted(method));
            } else if (method.equals("POST")) {
                exchange.sendJson(PageWording.inReply(post(route, arguments(exchange.request()))));
            } else {
                get(route, exchange);
            }
        } catch (RuntimeException e) {
            CairnException failure = Failures.explain(e);
            exchange.refuse(status(failure.code()), PageWording.of(String.valueOf(failure.getMessage())));
        }
    }

    private void get(String route, Exchange exchange) throws IOException {
        String root = exchange.optional("root");
        switch (route) {
            case "overview" ->
                exchange.sendJson(
                        Json.write(session.overview(root, Call.plain()).result()));
            case "video" ->
                exchange.sendJson(PageWording.inReply(Json.write(session.video(exchange.required("path"), root))));
            case "frame" ->
                exchange.send("image/jpeg", session.frame(exchange.required("path"), root, seconds(exchange)));
            case "page" ->
                exchange.send("image/png", session.page(exchange.required("path"), root, page(exchange), Call.plain()));
            case "media" -> MediaStream.send(session.video(exchange.required("path"), root), exchange);
            default -> PageFiles.send(route, exchange);
        }
    }

    private String post(String route, Map<String, Object> given) {
        return switch (route) {
            case EXPORT -> Json.write(ExportedFile.of(session, given));
            case FORGET -> forget(given);
            default -> callTool(route.substring(TOOLS.length()), given);
        };
    }

    private String forget(Map<String, Object> given) {
        if (!(given.get("root") instanceof String root) || !root.startsWith("/")) {
            throw ErrorCode.INVALID_ARGUMENT.failure("No folder is named. Give its whole path.");
        }
        session.forget(AbsolutePaths.parse(root));
        return "{}";
    }

    private String callTool(String name, Map<String, Object> given) {
        Tool tool = Tools.named(name)
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure("The viewer has no such address. Reload the page."));
        given.put("format", "json");
        return tool.run(session, Arguments.checkUncapped(tool, given), Call.plain())
                .text();
    }

    private static Map<String, Object> arguments(Request request) throws IOException {
        byte[] body = Request.asInputStream(request).readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            throw ErrorCode.LIMIT_EXCEEDED.failure("The request is over 1 MB. Shorten the query.");
        }
        String remedy = "The request is not a JSON object. Reload the page.";
        try {
            Map<String, Object> given = Json.MAPPER.readValue(body, new TypeReference<Map<String, Object>>() {});
            if (given == null) {
                throw ErrorCode.INVALID_ARGUMENT.failure(remedy);
            }
            return given;
        } catch (JacksonException e) {
            throw new CairnException(ErrorCode.INVALID_ARGUMENT, remedy, e);
        }
    }

    private static double seconds(Exchange exchange) {
        try {
            return Double.parseDouble(exchange.required("seconds"));
        } catch (NumberFormatException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(e, "The time must be a number of seconds, such as 12.5.");
        }
    }

    private static int page(Exchange exchange) {
        try {
            return Integer.parseInt(exchange.required("page"));
        } catch (NumberFormatException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(e, "The page must be a whole number, such as 3.");
        }
    }

    private static int status(ErrorCode code) {
        return switch (code) {
            case INVALID_ARGUMENT, LIMIT_EXCEEDED -> HttpStatus.BAD_REQUEST_400;
            case OUTSIDE_ALLOWED_FOLDERS -> HttpStatus.FORBIDDEN_403;
            case NOT_FOUND, NOT_INDEXED -> HttpStatus.NOT_FOUND_404;
            default -> HttpStatus.INTERNAL_SERVER_ERROR_500;
        };
    }
}
