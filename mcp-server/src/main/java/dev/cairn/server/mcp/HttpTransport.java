package dev.cairn.server.mcp;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** Streamable HTTP at {@code /mcp}, on embedded Jetty. */
public final class HttpTransport implements AutoCloseable {
    static final String PATH = "/mcp";

    private final Server server = new Server();
    private final ServerConnector connector;

    /** Listens by the time that it returns. {@code ready} is what {@code /health} reports. */
    public HttpTransport(McpService service, HttpOptions options, BooleanSupplier ready) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(options.bind().getHostAddress());
        connector.setPort(options.port());
        connector.setIdleTimeout(Duration.ofMinutes(2).toMillis());
        server.addConnector(connector);

        ServletHolder servlet = new ServletHolder(new McpServlet(service, options));
        servlet.setAsyncSupported(true);
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(servlet, PATH);
        context.addServlet(new HealthServlet(ready), HealthServlet.PATH);
        server.setHandler(context);
        try {
            connector.open();
        } catch (IOException e) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    e,
                    "Cannot listen on %s, port %d (%s). Choose another with --http or --bind.",
                    connector.getHost(),
                    options.port(),
                    CairnException.describe(Objects.requireNonNullElse(e.getCause(), e)));
        }
        LifeCycle.start(server);
    }

    public URI endpoint() {
        String host = connector.getHost();
        return URI.create(
                "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + connector.getLocalPort() + PATH);
    }

    /** Waits until it is closed. */
    public void join() throws InterruptedException {
        server.join();
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
    }
}
