package dev.cairn.model.embed;

import com.google.common.base.Suppliers;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.Threads;
import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderCalls;
import dev.cairn.model.provider.ProviderFailure;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.ollama.OllamaEmbeddingModel;
import dev.langchain4j.model.openai.OpenAiEmbeddingModel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A model on a server, reached with one key, and what has been learnt of that server. */
final class RemoteModel {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteModel.class);
    private static final String PROBE = "Is this model answering?";
    private static final long FAIL_FAST_NANOS = Duration.ofSeconds(15).toNanos();
    /** Keeps a text within the 8,192 tokens that OpenAI allows. */
    private static final int MAX_CHARS = 8_000;

    private static final int BATCHES_BEFORE_GROWING = 100;

    private record Outage(ProviderFailure failure, long sinceNanos) {}

    private final EmbeddingSettings settings;
    private final Endpoint endpoint;
    private final Map<String, String> variables;
    private final AtomicInteger dimension = new AtomicInteger();
    private final AtomicInteger batchLimit;
    private final AtomicInteger batchesSinceLimit = new AtomicInteger();
    private final AtomicBoolean probing = new AtomicBoolean();
    private volatile @Nullable Outage outage;
    private final Supplier<EmbeddingModel> client;

    RemoteModel(EmbeddingSettings settings, Map<String, String> variables) {
        this.settings = settings;
        this.endpoint = settings.endpoint();
        this.variables = variables;
        this.batchLimit = new AtomicInteger(settings.batchSize());
        this.client = Suppliers.memoize(endpoint.provider().equals(Endpoint.OLLAMA) ? this::ollama : this::openAi);
    }

    /** The address is part of it, since a server may answer to any name with the one model that it has. */
    String id() {
        String prefix = settings.passagePrefix();
        return "%s:%s@%s%s"
                .formatted(endpoint.provider(), endpoint.model(), endpoint.url(), prefix.isEmpty() ? "" : "#" + prefix);
    }

    boolean hasSettingsOf(RemoteModel other) {
        return settings.equals(other.settings);
    }

    String queryPrefix() {
        return settings.queryPrefix();
    }

    String passagePrefix() {
        return settings.passagePrefix();
    }

    Duration queryTimeout() {
        return Duration.ofMillis(settings.queryTimeoutMillis());
    }

    /** 0 until the server has answered. */
    int dimension() {
        return dimension.get();
    }

    int batchLimit() {
        return batchLimit.get();
    }

    void limitBatchesTo(int texts) {
        batchLimit.accumulateAndGet(texts, Math::min);
        batchesSinceLimit.set(0);
    }

    /** What looked like a limit may have been a bad moment, so larger batches are tried again now and then. */
    void noteGoodBatch() {
        if (batchesSinceLimit.incrementAndGet() % BATCHES_BEFORE_GROWING == 0) {
            batchLimit.updateAndGet(limit -> Math.min(settings.batchSize(), 2 * limit));
        }
    }

    float[] embedQuery(String text) {
        if (text.isBlank()) {
            throw ErrorCode.INVALID_ARGUMENT.failure("The query is empty. Say what to look for.");
        }
        Outage known = outage;
        if (known != null && System.nanoTime() - known.sinceNanos() < FAIL_FAST_NANOS) {
            throw known.failure().unchecked();
        }
        try {
            List<String> query = List.of(settings.queryPrefix() + text);
            return accept(1, ProviderCalls.once(endpoint, queryTimeout(), new Cancellation(), () -> request(query)))
                    .get(0);
        } catch (ProviderFailure e) {
            if (e.kind() != ProviderFailure.Kind.REFUSED) {
                noteOutage(e);
                // The server may only be loading its model, which Ollama gives up when its client leaves.
                probeInBackground(() -> {});
            }
            throw e.unchecked();
        }
    }

    List<float[]> embed(String prefix, List<String> texts, Cancellation cancellation) throws ProviderFailure {
        List<String> prefixed = texts.stream().map(text -> prefix + text).toList();
        return accept(texts.size(), ProviderCalls.retrying(endpoint, timeout(), cancellation, () -> request(prefixed)));
    }

    /** Throws unless the server embeds a short, harmless text. */
    void probe(Cancellation cancellation) throws ProviderFailure {
        accept(1, ProviderCalls.once(endpoint, timeout(), cancellation, () -> request(List.of(PROBE))));
    }

    void probeInBackground(Runnable onAnswer) {
        if (probing.compareAndSet(false, true)) {
            Threads.named("embed-probe")
                    .newThread(() -> {
                        try {
                            probe(new Cancellation());
                            onAnswer.run();
                        } catch (ProviderFailure e) {
                            LOG.debug("{}", e.getMessage());
                        } finally {
                            probing.set(false);
                        }
                    })
                    .start();
        }
    }

    void noteOutage(ProviderFailure failure) {
        outage = new Outage(failure, System.nanoTime());
    }

    private Duration timeout() {
        return Duration.ofSeconds(settings.timeoutSeconds());
    }

    private List<float[]> request(List<String> texts) {
        List<TextSegment> segments = texts.stream()
                .map(text -> TextSegment.from(Texts.head(text.strip(), MAX_CHARS)))
                .toList();
        return client.get().embedAll(segments).content().stream()
                .map(Embedding::vector)
                .toList();
    }

    private List<float[]> accept(int asked, List<float[]> vectors) throws ProviderFailure {
        if (vectors.size() != asked) {
            throw badReply("sent %d vectors for %d texts".formatted(vectors.size(), asked));
        }
        if (!vectors.stream().map(UnitVectors::normalize).allMatch(UnitVectors::isSound)) {
            throw badReply("sent a vector that is empty, all zeros or not numbers");
        }
        int expected = dimension.get() == 0 ? vectors.get(0).length : dimension.get();
        for (float[] vector : vectors) {
            if (vector.length != expected) {
                throw new ProviderFailure(
                        ProviderFailure.Kind.MISCONFIGURED,
                        endpoint,
                        "sent a vector of %d dimensions after one of %d. If its server now runs another model, run `cairn stop` and the vectors will be built anew"
                                .formatted(vector.length, expected));
            }
        }
        dimension.set(expected);
        outage = null;
        return vectors;
    }

    private ProviderFailure badReply(String cause) {
        return new ProviderFailure(
                ProviderFailure.Kind.BAD_REPLY,
                endpoint,
                cause + ". Check that CAIRN_EMBED_MODEL names an embedding model");
    }

    private EmbeddingModel ollama() {
        return OllamaEmbeddingModel.builder()
                .httpClientBuilder(endpoint.httpClient(variables))
                .baseUrl(endpoint.url().toString())
                .modelName(endpoint.model())
                .customHeaders(endpoint.headers())
                .timeout(timeout())
                .maxRetries(0)
                .build();
    }

    private EmbeddingModel openAi() {
        return OpenAiEmbeddingModel.builder()
                .httpClientBuilder(endpoint.httpClient(variables))
                .baseUrl(endpoint.url().toString())
                .modelName(endpoint.model())
                .customHeaders(endpoint.headers())
                .timeout(timeout())
                .maxRetries(0)
                .build();
    }
}
