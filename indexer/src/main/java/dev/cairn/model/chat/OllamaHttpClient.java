package dev.cairn.model.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEvent;
import dev.langchain4j.http.client.sse.ServerSentEventContext;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Makes up for two gaps in LangChain4j's Ollama client: its {@code think} is only a boolean, and it reports nothing
 * when a stream is unreadable or ends early, which would leave the caller waiting for its deadline.
 */
record OllamaHttpClient(HttpClient plain, @Nullable String thinkLevel) implements HttpClient {
    private static final int SERVER_ERROR = 500;

    /** What LangChain4j takes in place of a client. */
    record Builder(HttpClientBuilder plain, @Nullable String thinkLevel) implements HttpClientBuilder {
        @Override
        public Duration connectTimeout() {
            return plain.connectTimeout();
        }

        @Override
        public HttpClientBuilder connectTimeout(Duration timeout) {
            return new Builder(plain.connectTimeout(timeout), thinkLevel);
        }

        @Override
        public Duration readTimeout() {
            return plain.readTimeout();
        }

        @Override
        public HttpClientBuilder readTimeout(Duration timeout) {
            return new Builder(plain.readTimeout(timeout), thinkLevel);
        }

        @Override
        public HttpClient build() {
            return new OllamaHttpClient(plain.build(), thinkLevel);
        }
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        return plain.execute(withLevel(request));
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        plain.execute(withLevel(request), parser, new CheckedStream(listener));
    }

    private HttpRequest withLevel(HttpRequest request) {
        if (thinkLevel == null) {
            return request;
        }
        return HttpRequest.builder()
                .method(request.method())
                .url(request.url())
                .headers(request.headers())
                .body(Json.write(Json.read(request.body(), ObjectNode.class).put("think", thinkLevel)))
                .build();
    }

    /** Ends with the last line, or with one error. */
    private static final class CheckedStream implements ServerSentEventListener {
        private final ServerSentEventListener listener;
        private volatile boolean ended;

        CheckedStream(ServerSentEventListener listener) {
            this.listener = listener;
        }

        @Override
        public void onOpen(SuccessfulHttpResponse response) {
            listener.onOpen(response);
        }

        @Override
        public void onEvent(ServerSentEvent event, ServerSentEventContext context) {
            if (ended || event.data().isBlank()) {
                return;
            }
            try {
                JsonNode line = Json.read(event.data(), JsonNode.class);
                if (line.hasNonNull("error")) {
                    throw new HttpException(SERVER_ERROR, event.data());
                }
                listener.onEvent(event, context);
                ended = line.path("done").asBoolean();
            } catch (RuntimeException e) {
                onError(e);
            }
        }

        @Override
        public void onError(Throwable error) {
            if (!ended) {
                ended = true;
                listener.onError(error);
            }
        }

        @Override
        public void onClose() {
            onError(new IllegalStateException("The stream ended before its last line"));
            listener.onClose();
        }
    }
}
