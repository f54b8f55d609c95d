package dev.cairn.server.viewer;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** The viewer's web server. */
public final class Viewer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final Server server = new Server();
    private final ServerConnector connector;
    private final ViewerGuard guard = new ViewerGuard();

    /** Listens by the time that it returns. Port 0 is any free one. */
    public Viewer(Session session, int port) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(LOOPBACK);
        connector.setPort(port);
        connector.setIdleTimeout(Duration.ofMinutes(2).toMillis());
        server.addConnector(connector);
        server.setHandler(new ViewerHandler(session, guard));
        try {
            connector.open();
        } catch (IOException e) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    e,
                    "Cannot listen on port %d (%s). Choose another with --port, or leave that out.",
                    port,
                    CairnException.describe(Objects.requireNonNullElse(e.getCause(), e)));
        }
        LifeCycle.start(server);
    }

    /** The page's address, which is a secret. */
    public URI address() {
        return at(guard.home);
    }

    /** An address that leads to the page once, and so may stand on a command line, where other users can read it. */
    public URI singleUseAddress() {
        return at(guard.ticket);
    }

    private URI at(String path) {
        return URI.create("http://" + LOOPBACK + ":" + connector.getLocalPort() + path);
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
