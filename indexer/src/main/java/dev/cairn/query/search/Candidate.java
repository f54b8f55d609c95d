package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.util.Comparator;

/**
 * A passage that may answer a query.
 *
 * @param text of its whole file
 */
record Candidate(Candidates source, FileTraits traits, Chunk chunk, Lines text, Evidence evidence) {
    static final Comparator<Candidate> BEST_FIRST = Comparator.comparingDouble(Candidate::score)
            .reversed()
            .thenComparing(Candidate::path)
            .thenComparingInt(candidate -> candidate.passage().startLine());

    double score() {
        return evidence.score();
    }

    double get(Signal signal) {
        return evidence.get(signal);
    }

    Passage passage() {
        return chunk.passage();
    }

    boolean isCode() {
        return traits.file().kind() == ContentKind.CODE;
    }

    String body() {
        return passage().rankedText(text);
    }

    String path() {
        return traits.file().path();
    }
}
