package dev.cairn.model.provider;

import com.fasterxml.jackson.core.JacksonException;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.JsonException;
import java.io.IOException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Why a call to a model server failed. It keeps no cause, since a library's message may quote the key. */
public final class ProviderFailure extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int SEARCHED_CHARS = 4_000;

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

    private static final String TOO_LONG = "too (large|long)|context (length|size|window)|maximum .*(tokens|length)";

    private final Kind kind;
    private final String reason;

    /** The server's own words. They may hold the key, so they are searched and never shown. */
    private final transient String body;

    /** The cause continues "The ollama model m at URL …", and ends with the remedy. */
    public ProviderFailure(Kind kind, Endpoint endpoint, String causeAndRemedy) {
        this(kind, endpoint, causeAndRemedy, "", "");
    }

    private ProviderFailure(Kind kind, Endpoint endpoint, String reason, String remedy, String body) {
        super("The %s %s.".formatted(endpoint, remedy.isEmpty() ? reason : reason + ". " + remedy));
        this.kind = kind;
        this.reason = reason;
        this.body = Texts.head(body, SEARCHED_CHARS);
    }

    /** Explains anything that LangChain4j or the HTTP client threw. */
    public static ProviderFailure of(Endpoint endpoint, Throwable failure) {
        for (Throwable link = failure; link != null; link = link.getCause()) {
            if (link instanceof HttpException reply) {
                return answered(endpoint, reply.statusCode(), Objects.toString(reply.getMessage(), ""));
            }
            if (link instanceof HttpTimeoutException && !(link instanceof HttpConnectTimeoutException)) {
                return timedOut(endpoint);
            }
            // A parser's exception is an IOException too, or has one as its cause.
            if (link instanceof JsonException || link instanceof JacksonException) {
                return unreadable(endpoint, "it is not the JSON that was expected");
            }
            if (link instanceof IOException) {
                return new ProviderFailure(
                        Kind.UNREACHABLE,
                        endpoint,
                        "cannot be reached (%s)"
                                .formatted(ServerMessage.quote(CairnException.describe(link), endpoint.apiKey())),
                        "Start its server, or correct %s_URL".formatted(endpoint.prefix()),
                        "");
            }
        }
        return unreadable(endpoint, "it is incomplete, or not of this protocol");
    }

    private static ProviderFailure unreadable(Endpoint endpoint, String why) {
        return new ProviderFailure(
                Kind.BAD_REPLY,
                endpoint,
                "sent a reply that cannot be read (%s)".formatted(why),
                "Check %s_PROVIDER and %1$s_URL".formatted(endpoint.prefix()),
                "");
    }

    static ProviderFailure timedOut(Endpoint endpoint) {
        return new ProviderFailure(
                Kind.TIMEOUT,
                endpoint,
                "did not answer in time",
                "Check that its server is running and not overloaded",
                "");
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
        return mentions(TOO_LONG);
    }

    /** Whether the server's reply holds a match of a regular expression, in either letter case. */
    public boolean mentions(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(body).find();
    }

    /** What the server did, such as "answered HTTP 400 (…)", for a caller that has its own remedy. */
    public String reason() {
        return reason;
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
        if (status == 401 || status == 403) {
            String said = ServerMessage.quoteWithoutPartsOf(body, endpoint.apiKey());
            return new ProviderFailure(
                    Kind.MISCONFIGURED,
                    endpoint,
                    "refused the key (HTTP %d)%s".formatted(status, said.isEmpty() ? "" : ", saying \"" + said + "\""),
                    "Check %s_API_KEY".formatted(prefix),
                    body);
        }
        String said = ServerMessage.quote(body, endpoint.apiKey());
        String answer = "answered HTTP %d%s".formatted(status, said.isEmpty() ? "" : " (" + said + ")");
        if (status == 404 || status == 405 || status == 501 || status < 400) {
            String hint = endpoint.provider().equals(Endpoint.OLLAMA)
                    ? "Run `ollama pull %s`, or check %s_URL".formatted(endpoint.model(), prefix)
                    : "Check %s_MODEL, and that %1$s_URL ends in /v1".formatted(prefix);
            return new ProviderFailure(Kind.MISCONFIGURED, endpoint, answer, hint, body);
        }
        if (status == 429) {
            return new ProviderFailure(
                    Kind.RATE_LIMITED, endpoint, answer, "Wait, or raise the account's rate limit", body);
        }
        return new ProviderFailure(
                status >= 500 || status == 408 ? Kind.SERVER_ERROR : Kind.REFUSED,
                endpoint,
                answer,
                "See its server's log",
                body);
    }
}
