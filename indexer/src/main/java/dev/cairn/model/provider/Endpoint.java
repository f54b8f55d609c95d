package dev.cairn.model.provider;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.model.store.ProxySettings;
import dev.cairn.model.store.TrustedCertificates;
import dev.cairn.model.store.WebAddresses;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A model on a server.
 *
 * @param prefix of the variables that configure it, such as "CAIRN_EMBED", for messages
 * @param provider "ollama" or "openai"
 * @param url without a trailing slash
 * @param apiKey empty if there is none
 */
public record Endpoint(String prefix, String provider, URI url, String model, String apiKey) {
    public static final String OLLAMA = "ollama";
    public static final String OPENAI = "openai";

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[::1]");

    /** Checks what the user set. A blank URL means the provider's usual one. */
    public static Endpoint of(String prefix, String provider, String url, String model, String apiKey) {
        String kind = provider.strip().toLowerCase(Locale.ROOT);
        String usual = switch (kind) {
            case OLLAMA -> "http://127.0.0.1:11434";
            case OPENAI -> "https://api.openai.com/v1";
            default ->
                throw invalid(
                        prefix + "_PROVIDER names no provider that Cairn knows. For a server, use ollama or openai.");
        };
        URI address = WebAddresses.parse(url.isBlank() ? usual : url)
                .filter(uri ->
                        uri.getRawUserInfo() == null && uri.getRawQuery() == null && uri.getRawFragment() == null)
                .orElseThrow(() -> invalid(
                        "%s_URL must be a plain URL such as %s. A key goes in %1$s_API_KEY.".formatted(prefix, usual)));
        if (model.isBlank()) {
            throw invalid("The provider %s needs a model. Set %s_MODEL to its name.".formatted(kind, prefix));
        }
        if (!apiKey.strip().chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw invalid(prefix + "_API_KEY holds a space or a character that no key has. Copy the key again.");
        }
        return new Endpoint(prefix, kind, address, model.strip(), apiKey.strip());
    }

    /** The value of one of the variables that configure an endpoint, unless that is blank. */
    public static String variable(Map<String, String> variables, String name, String otherwise) {
        String value = variables.getOrDefault(name, "");
        return value.isBlank() ? otherwise : value.strip();
    }

    public boolean isOnThisMachine() {
        return LOOPBACK.matcher(url.getHost()).matches();
    }

    /** Speaks HTTP/1.1, since some servers stall on an offer to upgrade, and follows no redirect. */
    public HttpClientBuilder httpClient(Map<String, String> variables) {
        HttpClient.Builder client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
        if (isOnThisMachine()) {
            client.proxy(HttpClient.Builder.NO_PROXY);
        } else {
            new ProxySettings(variables).address(url).map(ProxySelector::of).ifPresent(client::proxy);
        }
        if (url.getScheme().equalsIgnoreCase("https")) {
            client.sslContext(TrustedCertificates.tls().getSslContext());
        }
        return JdkHttpClient.builder().httpClientBuilder(client).connectTimeout(CONNECT_TIMEOUT);
    }

    /** The message in a server's reply, as one short line without the key. */
    public String quote(String reply) {
        return ServerMessage.quote(reply, apiKey);
    }

    /** Carries the key. */
    public Map<String, String> headers() {
        return apiKey.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + apiKey);
    }

    @Override
    public String toString() {
        return "%s model %s at %s".formatted(provider, model, url);
    }

    private static CairnException invalid(String message) {
        return ErrorCode.INVALID_CONFIGURATION.failure(message);
    }
}
