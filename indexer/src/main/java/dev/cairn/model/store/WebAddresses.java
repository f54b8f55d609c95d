package dev.cairn.model.store;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** Reads the URLs that users configure. */
public final class WebAddresses {
    private static final int MAX_PORT = 65_535;

    private WebAddresses() {}

    /** Without trailing slashes; empty unless the text is an http or https URL with a host. */
    public static Optional<URI> parse(String text) {
        try {
            URI uri = new URI(text.strip().replaceFirst("/+$", ""));
            boolean web = "http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme());
            return web && uri.getHost() != null && uri.getPort() <= MAX_PORT ? Optional.of(uri) : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Without user, password and query, which may be secret. */
    public static String show(URI uri) {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort())
                + uri.getRawPath();
    }
}
