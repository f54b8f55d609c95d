package dev.cairn.model.store;

import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import org.jspecify.annotations.Nullable;

/** The proxy that https_proxy, http_proxy, all_proxy and no_proxy choose, in either letter case. */
public final class ProxySettings {
    private static final String TUNNEL_SCHEMES = "jdk.http.auth.tunneling.disabledSchemes";

    private final Map<String, String> variables;

    public ProxySettings(Map<String, String> variables) {
        this.variables = variables;
    }

    /** Empty where the variables choose none. */
    public Optional<InetSocketAddress> address(URI target) {
        return proxyFor(target)
                .map(proxy -> InetSocketAddress.createUnresolved(
                        proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()));
    }

    /** Answers the proxy, and no one else, with the user and password in its URL. */
    private Optional<Authenticator> authenticator(URI target) {
        return proxyFor(target).map(URI::getUserInfo).map(userInfo -> {
            // The JDK refuses Basic authentication to a tunnelling proxy unless this is empty.
            System.getProperties().putIfAbsent(TUNNEL_SCHEMES, "");
            String[] parts = userInfo.split(":", 2);
            return new Authenticator() {
                @Override
                protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                    return getRequestorType() == RequestorType.PROXY
                            ? new PasswordAuthentication(parts[0], (parts.length > 1 ? parts[1] : "").toCharArray())
                            : null;
                }
            };
        });
    }

    HttpURLConnection open(URI target) throws IOException {
        Optional<Authenticator> authenticator = authenticator(target);
        Optional<InetSocketAddress> proxy = address(target);
        HttpURLConnection connection = (HttpURLConnection)
                (proxy.isPresent()
                        ? target.toURL().openConnection(new Proxy(Proxy.Type.HTTP, proxy.get()))
                        : target.toURL().openConnection());
        authenticator.ifPresent(connection::setAuthenticator);
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(TrustedCertificates.tls().getSslSocketFactory());
        }
        return connection;
    }

    private Optional<URI> proxyFor(URI target) {
        if (isExempt(target)) {
            return Optional.empty();
        }
        return Stream.of(target.getScheme().toLowerCase(Locale.ROOT) + "_proxy", "all_proxy")
                .flatMap(name -> variable(name).map(value -> parse(name, value)).stream())
                .findFirst();
    }

    private boolean isExempt(URI target) {
        String host = target.getHost().toLowerCase(Locale.ROOT);
        return Arrays.stream(
                        variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*")
                        || entry.equals(host + ":" + target.getPort())
                        || (!entry.isEmpty() && ("." + host).endsWith("." + entry)));
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(key -> variables.getOrDefault(key, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static URI parse(String name, String value) {
        // The value may hold a password, so no message repeats it.
        return WebAddresses.parse(value.contains("://") ? value : "http://" + value)
                .filter(proxy -> proxy.getScheme().equalsIgnoreCase("http"))
                .orElseThrow(() -> ErrorCode.INVALID_CONFIGURATION.failure(
                        "Cannot use the proxy in %s. Set it to an HTTP proxy, as http://host:port.", name));
    }
}
