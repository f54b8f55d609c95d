package dev.cairn.query.moments;

import dev.cairn.api.Cancellation;
import dev.cairn.media.store.VideoStore;
import dev.cairn.model.embed.Embedder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The vectors of a library's texts, made for whichever embedding model searches it. */
public final class TextVectors {
    private static final int BATCH = 32;
    private static final int PAGE = 256;

    private final VideoStore store;
    private final Embedder embedder;

    public TextVectors(VideoStore store, Embedder embedder) {
        this.store = store;
        this.embedder = embedder;
    }

    public boolean isUsable() {
        return embedder.isActive();
    }

    /** Embeds what is missing for about so long, and returns whether nothing is left. */
    public boolean fill(Duration budget, Cancellation cancellation) {
        long deadline = System.nanoTime() + budget.toNanos();
        while (true) {
            List<String> missing = store.read(() -> store.segments().withoutVector(embedder.modelId(), PAGE));
            for (int from = 0; from < missing.size(); from += BATCH) {
                if (System.nanoTime() - deadline > 0) {
                    return false;
                }
                embed(missing.subList(from, Math.min(missing.size(), from + BATCH)), cancellation);
            }
            if (missing.size() < PAGE) {
                return true;
            }
        }
    }

    /** A text that the model refuses gets an empty vector, which resembles nothing and is not asked for again. */
    private void embed(List<String> texts, Cancellation cancellation) {
        List<Embedder.Outcome> outcomes = embedder.embedPassages(texts, 1, cancellation);
        store.write(() -> {
            for (int i = 0; i < texts.size(); i++) {
                store.segments()
                        .addVector(
                                embedder.modelId(),
                                texts.get(i),
                                Objects.requireNonNullElse(outcomes.get(i).vector(), new float[0]));
            }
        });
    }

    /** The cosine of each text that is at all near the query, by the text's key. */
    Map<Long, Double> near(String query, double floor) {
        float[] vector = embedder.embedQuery(query);
        return store.read(() -> store.segments().similarTexts(embedder.modelId(), vector, floor));
    }
}
