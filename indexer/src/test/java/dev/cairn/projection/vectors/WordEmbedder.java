package dev.cairn.projection.vectors;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Hashes;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.UnitVectors;
import java.util.List;
import java.util.SplittableRandom;

/** Gives each word a random direction, for tests of the stores that need thousands of vectors in no time. */
public class WordEmbedder implements Embedder {
    private final String id;
    private final int dimension;

    public WordEmbedder(String id, int dimension) {
        this.id = id;
        this.dimension = dimension;
    }

    @Override
    public String modelId() {
        return id;
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    @Override
    public float[] embedQuery(String text) {
        float[] sum = new float[dimension];
        for (String word : text.split("\\W+", -1)) {
            SplittableRandom random = new SplittableRandom(Hashes.key(id + word));
            for (int i = 0; i < dimension; i++) {
                sum[i] += random.nextFloat() - 0.5f;
            }
        }
        return UnitVectors.normalize(sum);
    }

    @Override
    public List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation) {
        return texts.stream().map(text -> Outcome.of(embedQuery(text))).toList();
    }

    @Override
    public void warmUp() {}

    @Override
    public void close() {}
}
