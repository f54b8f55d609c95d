package dev.cairn.server.mcp;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.BooleanSupplier;

/** Tells a load balancer whether to send requests here. It asks for no token, and so says nothing else. */
@SuppressWarnings("serial") // Jetty is handed the instance, and never stores it.
final class HealthServlet extends HttpServlet {
    static final String PATH = "/health";

    private final BooleanSupplier ready;

    HealthServlet(BooleanSupplier ready) {
        this.ready = ready;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        boolean isReady = ready.getAsBoolean();
        response.setStatus(isReady ? HttpServletResponse.SC_OK : HttpServletResponse.SC_SERVICE_UNAVAILABLE);
        response.setContentType("text/plain");
        response.setHeader("Cache-Control", "no-store");
        response.getWriter().println(isReady ? "ready" : "no snapshot yet");
    }
}
