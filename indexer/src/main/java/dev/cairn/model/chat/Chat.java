package dev.cairn.model.chat;

import com.google.common.cache.CacheBuilder;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Finding;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderCalls;
import dev.cairn.model.provider.ProviderFailure;
import dev.langchain4j.data.message.AiMessage;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A configured chat model. Making one costs nothing.
 *
 * @param proxies the variables that choose a proxy
 */
public record Chat(Endpoint endpoint, ChatSettings settings, Map<String, String> proxies) {
    private static final int ATTEMPTS = 3;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration CHECK_TIMEOUT = Duration.ofSeconds(20);
    private static final int CHECK_TOKENS = 16;
    private static final Duration SHOW_TIMEOUT = Duration.ofSeconds(3);

    /** How long a reply's start is held back, in case a closing tag shows it to be reasoning. */
    private static final Duration HELD_BACK = Duration.ofMillis(500);

    private record ClientKey(Chat chat, @Nullable String thinkLevel) {}

    /** @param reasoned whether the server sent reasoning apart from the text */
    private record Reply(String text, boolean reasoned) {}

    /** One request, with its retries. */
    private interface Request {
        Reply send(Dialect dialect) throws ProviderFailure;
    }

    /** The clients of the last few models used. Their keys go when they are pushed out, or with the process. */
    private static final Map<ClientKey, ChatModels> CLIENTS = CacheBuilder.newBuilder()
            .maximumSize(8)
            .<ClientKey, ChatModels>build()
            .asMap();

    private static final Set<String> KNOWN_TO_REASON = ConcurrentHashMap.newKeySet();

    /** What last worked, by model and address. */
    private static final Map<String, Dialect> DIALECTS = new ConcurrentHashMap<>();

    /** Empty if no model is configured; throws if one is configured wrongly. */
    public static Optional<Chat> of(ConfigFile config, Map<String, String> variables) {
        ChatSettings settings = ChatSettings.of(config);
        Map<String, String> proxies = new HashMap<>(variables);
        proxies.keySet().removeIf(name -> !name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        return settings.endpoint(variables).map(endpoint -> new Chat(endpoint, settings, proxies));
    }

    /** Throws if the file's "llm" section is wrong. */
    public static void check(ConfigFile config) {
        ChatSettings.of(config);
    }

    /** An Ollama on this machine passes its cloud models' requests on to another. */
    public boolean runsOnThisMachine() {
        return endpoint.isOnThisMachine() && !endpoint.model().matches(".*[:-]cloud");
    }

    /** How many tokens a prompt may have, leaving room for the reply. */
    public int promptTokens() {
        return settings.contextTokens() - settings.replyTokens();
    }

    /** The whole reply, for background work. A server that refuses a schema is asked again without it. */
    public String complete(ChatPrompt prompt, Cancellation cancellation) throws ProviderFailure {
        Duration timeout = Duration.ofSeconds(settings.backgroundTimeoutSeconds());
        try {
            return negotiate(
                    timeout,
                    cancellation,
                    dialect -> ProviderCalls.retrying(endpoint, timeout, cancellation, () -> whole(prompt, dialect)));
        } catch (ProviderFailure e) {
            if (prompt.schema() == null || e.kind() != ProviderFailure.Kind.REFUSED) {
                throw e;
            }
            return complete(prompt.withSchema(null), cancellation);
        }
    }

    /**
     * The whole reply, for an interactive call.
     *
     * @param maxWait shortens the configured time-out, which covers all attempts
     * @param soFar is shown the answer as it grows, on the calling thread
     */
    public String stream(ChatPrompt prompt, Duration maxWait, Cancellation cancellation, Consumer<String> soFar)
            throws ProviderFailure {
        long deadline =
                System.nanoTime() + Math.min(maxWait.toNanos(), TimeUnit.SECONDS.toNanos(settings.timeoutSeconds()));
        return negotiate(
                until(deadline), cancellation, dialect -> streamed(prompt, dialect, deadline, cancellation, soFar));
    }

    /** Asks the model for a word, for the doctor. A long reply is cut short, so that it does not seem to hang. */
    public Finding diagnose(Cancellation cancellation) {
        ChatPrompt prompt = ChatPrompt.of("", "Reply with the word OK.").withEnoughTokens(CHECK_TOKENS);
        long deadline = System.nanoTime() + CHECK_TIMEOUT.toNanos();
        try {
            negotiate(CHECK_TIMEOUT, cancellation, dialect -> wholeBy(deadline, prompt, dialect, cancellation));
            return new Finding("chat model", Finding.Level.OK, "The %s answers.".formatted(endpoint));
        } catch (ProviderFailure e) {
            return new Finding("chat model", Finding.Level.BROKEN, e.getMessage());
        }
    }

    @Override
    public String toString() {
        return endpoint.toString();
    }

    /** Asks again while the server's reply shows how to ask better, and never twice in the same way. */
    private String negotiate(Duration maxWait, Cancellation cancellation, Request request) throws ProviderFailure {
        Set<Dialect> tried = new HashSet<>();
        Dialect dialect = knownDialect(maxWait, cancellation);
        while (true) {
            tried.add(dialect);
            try {
                Reply reply = request.send(dialect);
                dialect = isOllama() && reply.reasoned() ? dialect.afterReasoning() : dialect;
                if (!dialect.equals(Dialect.COMMON)) {
                    DIALECTS.put(toString(), dialect);
                }
                if (!reply.text().isBlank() || tried.contains(dialect)) {
                    return answerOf(reply.text());
                }
            } catch (ProviderFailure e) {
                dialect = dialect.after(e, endpoint)
                        .filter(next -> !tried.contains(next))
                        .orElseThrow(() -> e);
            }
        }
    }

    private Dialect knownDialect(Duration maxWait, Cancellation cancellation) {
        Dialect known = DIALECTS.get(toString());
        if (known != null || !isOllama()) {
            return Objects.requireNonNullElse(known, Dialect.COMMON);
        }
        try {
            known = ProviderCalls.once(
                    endpoint,
                    Collections.min(List.of(SHOW_TIMEOUT, maxWait.dividedBy(2))),
                    cancellation,
                    () -> OllamaThinking.ask(endpoint, proxies));
        } catch (ProviderFailure e) {
            // A gateway may pass on only chats. If the server itself is at fault, the chat will say so.
            return OllamaThinking.byName(endpoint.model());
        }
        DIALECTS.put(toString(), known);
        return known;
    }

    private boolean isOllama() {
        return endpoint.provider().equals(Endpoint.OLLAMA);
    }

    private Reply streamed(
            ChatPrompt prompt, Dialect dialect, long deadline, Cancellation cancellation, Consumer<String> soFar)
            throws ProviderFailure {
        if (dialect.has(Dialect.Need.NO_STREAM)) {
            return ProviderCalls.retryingWithin(endpoint, until(deadline), cancellation, () -> whole(prompt, dialect));
        }
        for (int attempt = 1; ; attempt++) {
            try (StreamedReply reply = new StreamedReply()) {
                follow(prompt, dialect, reply, deadline, cancellation, soFar);
                Throwable error = reply.failure();
                ProviderFailure failure = error == null ? null : ProviderFailure.of(endpoint, error);
                // Some gateways cannot stream, and send a plain reply in which a reader of events finds nothing.
                if (reply.text().isEmpty()
                        && !reply.reasoned()
                        && (failure == null || failure.kind() == ProviderFailure.Kind.BAD_REPLY)) {
                    return wholeBy(deadline, prompt, dialect, cancellation);
                }
                if (failure == null) {
                    return new Reply(reply.text(), reply.reasoned());
                }
                if (attempt == ATTEMPTS
                        || !failure.isTransient()
                        || !reply.text().isEmpty()) {
                    throw failure;
                }
            }
            cancellation.pause(FIRST_PAUSE.multipliedBy((long) attempt * attempt));
        }
    }

    private void follow(
            ChatPrompt prompt,
            Dialect dialect,
            StreamedReply reply,
            long deadline,
            Cancellation cancellation,
            Consumer<String> soFar)
            throws ProviderFailure {
        try {
            models(dialect).streaming().chat(ChatModels.request(prompt, endpoint, settings, dialect), reply);
        } catch (RuntimeException e) {
            throw ProviderFailure.of(endpoint, e);
        }
        long lastSilence = System.nanoTime();
        while (!reply.awaitEnd(cancellation)) {
            if (System.nanoTime() - deadline > 0) {
                throw new ProviderFailure(
                        ProviderFailure.Kind.TIMEOUT,
                        endpoint,
                        "did not answer in time. Check that its server is not overloaded, or use a smaller model or a smaller `llm.contextTokens`");
            }
            String text = reply.text();
            if (text.isEmpty()) {
                lastSilence = System.nanoTime();
            } else if (Reasoning.hasEnded(text)
                    || (System.nanoTime() - lastSilence > HELD_BACK.toNanos() && !mayBeReasoning(text))) {
                soFar.accept(Reasoning.drop(text));
            }
        }
    }

    private boolean mayBeReasoning(String start) {
        return Reasoning.startsLikeReasoning(start) || KNOWN_TO_REASON.contains(toString());
    }

    private Reply wholeBy(long deadline, ChatPrompt prompt, Dialect dialect, Cancellation cancellation)
            throws ProviderFailure {
        return ProviderCalls.once(endpoint, until(deadline), cancellation, () -> whole(prompt, dialect));
    }

    private Reply whole(ChatPrompt prompt, Dialect dialect) {
        AiMessage message = models(dialect)
                .whole()
                .chat(ChatModels.request(prompt, endpoint, settings, dialect))
                .aiMessage();
        return new Reply(
                Objects.toString(message.text(), ""),
                !Objects.toString(message.thinking(), "").isBlank());
    }

    private static Duration until(long deadline) {
        return Duration.ofNanos(deadline - System.nanoTime());
    }

    private String answerOf(String reply) {
        if (Reasoning.hasEnded(reply)) {
            KNOWN_TO_REASON.add(toString());
        }
        return Reasoning.drop(reply);
    }

    private ChatModels models(Dialect dialect) {
        return CLIENTS.computeIfAbsent(
                new ClientKey(this, dialect.thinkLevel()),
                key -> ChatModels.of(endpoint, settings, proxies, key.thinkLevel()));
    }
}
