package dev.cairn.query.search;

import com.google.common.collect.Sets;
import dev.cairn.catalog.ChunkIds;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Signals of single files and passages, which are known before any is read. The highest value of each counts. */
final class Hints {
    private final Map<Integer, Map<Signal, Double>> ofFiles = new HashMap<>();
    private final Map<Integer, Map<Long, Map<Signal, Double>>> ofChunks = new HashMap<>();

    void addToFile(int fileId, Signal signal, double value) {
        ofFiles.computeIfAbsent(fileId, unused -> new EnumMap<>(Signal.class)).merge(signal, value, Math::max);
    }

    void addToChunk(long chunkId, Signal signal, double value) {
        ofChunks.computeIfAbsent(ChunkIds.fileOf(chunkId), unused -> new HashMap<>())
                .computeIfAbsent(chunkId, unused -> new EnumMap<>(Signal.class))
                .merge(signal, value, Math::max);
    }

    Set<Integer> files() {
        return Sets.union(ofFiles.keySet(), ofChunks.keySet());
    }

    Map<Signal, Double> ofFile(int fileId) {
        return ofFiles.getOrDefault(fileId, Map.of());
    }

    Map<Signal, Double> ofChunk(long chunkId) {
        return ofChunks.getOrDefault(ChunkIds.fileOf(chunkId), Map.of()).getOrDefault(chunkId, Map.of());
    }

    /** The most that they add to one passage of a file. */
    double bestIn(int fileId, Weights weights) {
        double best = 0;
        for (Map<Signal, Double> signals :
                ofChunks.getOrDefault(fileId, Map.of()).values()) {
            best = Math.max(
                    best,
                    signals.entrySet().stream()
                            .mapToDouble(signal -> weights.of(signal.getKey()) * signal.getValue())
                            .sum());
        }
        return best;
    }
}
