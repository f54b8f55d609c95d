package dev.cairn.providers;

import com.fasterxml.jackson.core.JacksonException;
import dev.cairn.core.CairnException;
import dev.cairn.core.ErrorCode;
import dev.cairn.core.Texts;
import dev.langchain4j.exception.HttpException;
import java.io.IOException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Why a call to a model server failed. It keeps no cause, since a library's message may quote the key. */
public final class ProviderFailure extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int QUOTED_CHARS = 200;

    /** What went wrong. */
    public enum Kind {
        UNREACHABLE,
        TIMEOUT,
        RATE_LIMITED,
        SERVER_ERROR,
        /** The key, the model's name or the URL is wrong. */
        MISCONFIGURED,
        /** The server refuses this request. */
        REFUSED,
        BAD_REPLY
    }

    private static final Pattern TOO_LONG =
            Pattern.compile("(?i)too (large|long)|context (length|size|window)|maximum .*(tokens|length)");

    private final Kind kind;

    /** The cause continues "The ollama model m at URL …", and ends with the remedy. */
    public ProviderFailure(Kind kind, Endpoint endpoint, String causeAndRemedy) {
        super("The %s %s.".formatted(endpoint, causeAndRemedy));
        this.kind = kind;
    }

    /** Words anything that LangChain4j or the HTTP client threw. */
    public static ProviderFailure of(Endpoint endpoint, Throwable failure) {
        for (Throwable link = failure; link != null; link = link.getCause()) {
            if (link instanceof HttpException reply) {
                return answered(endpoint, reply.statusCode(), quote(endpoint, reply.getMessage()));
            }
            if (link instanceof HttpTimeoutException && !(link instanceof HttpConnectTimeoutException)) {
                return timedOut(endpoint);
            }
            if (link instanceof IOException && !(link instanceof JacksonException)) {
                return new ProviderFailure(
                        Kind.UNREACHABLE,
                        endpoint,
                        "cannot be reached (%s). Start its server, or correct %s_URL"
                                .formatted(quote(endpoint, CairnException.describe(link)), endpoint.prefix()));
            }
        }
        return new ProviderFailure(
                Kind.BAD_REPLY,
                endpoint,
                "sent a reply that cannot be read (%s). Check %s_PROVIDER and %2$s_URL"
                        .formatted(failure.getClass().getSimpleName(), endpoint.prefix()));
    }

    static ProviderFailure timedOut(Endpoint endpoint) {
        return new ProviderFailure(
                Kind.TIMEOUT, endpoint, "did not answer in time. Check that its server is running and not overloaded");
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the same request may well succeed a moment later. */
    public boolean isTransient() {
        return kind == Kind.RATE_LIMITED || kind == Kind.UNREACHABLE || (kind == Kind.SERVER_ERROR && !blamesLength());
    }

    /** Whether the server says that the input is too long, which llama.cpp does with HTTP 500. */
    public boolean blamesLength() {
        return TOO_LONG.matcher(getMessage()).find();
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Has this failure as its cause. */
    public CairnException unchecked() {
        return new CairnException(ErrorCode.PROVIDER_FAILURE, getMessage(), this);
    }

    private static ProviderFailure answered(Endpoint endpoint, int status, String body) {
        String prefix = endpoint.prefix();
        String answer = "answered HTTP %d%s. ".formatted(status, body.isEmpty() ? "" : " (" + body + ")");
        if (status == 401 || status == 403) {
            // The body is left out: servers repeat parts of a wrong key.
            return new ProviderFailure(
                    Kind.MISCONFIGURED,
                    endpoint,
                    "refused the key (HTTP %d). Check %s_API_KEY".formatted(status, prefix));
        }
        if (status == 404 || status == 405 || status == 501 || status < 400) {
            String hint = endpoint.provider().equals(Endpoint.OLLAMA)
                    ? "Run `ollama pull %s`, or check %s_URL".formatted(endpoint.model(), prefix)
                    : "Check %s_MODEL, and that %1$s_URL ends in /v1".formatted(prefix);
            return new ProviderFailure(Kind.MISCONFIGURED, endpoint, answer + hint);
        }
        if (status == 429) {
            return new ProviderFailure(Kind.RATE_LIMITED, endpoint, answer + "Wait, or raise the account's rate limit");
        }
        return new ProviderFailure(
                status >= 500 || status == 408 ? Kind.SERVER_ERROR : Kind.REFUSED,
                endpoint,
                answer + "See its server's log");
    }

    private static String quote(Endpoint endpoint, @Nullable String text) {
        String said = Objects.toString(text, "");
        String masked = endpoint.apiKey().isEmpty() ? said : said.replace(endpoint.apiKey(), "[masked]");
        return Texts.abbreviate(masked.replaceAll("[\\s\\p{Cntrl}]+", " ").strip(), QUOTED_CHARS);
    }
}
