package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.PassageShape;
import java.util.Comparator;

/** A passage that may answer a query. Its chunk, passage, text and body cost a reading of its file. */
record Candidate(CandidateFile file, PassageShape shape, Evidence evidence) {
    static final Comparator<Candidate> BEST_FIRST = (one, other) -> {
        int order = Double.compare(other.score(), one.score());
        order = order != 0 ? order : one.path().compareTo(other.path());
        return order != 0 ? order : Integer.compare(one.shape.startLine(), other.shape.startLine());
    };

    long id() {
        return shape.id();
    }

    Candidates source() {
        return file.source;
    }

    FileTraits traits() {
        return file.traits;
    }

    double score() {
        return evidence.score();
    }

    double get(Signal signal) {
        return evidence.get(signal);
    }

    boolean isCode() {
        return traits().file().kind() == ContentKind.CODE;
    }

    String path() {
        return traits().file().path();
    }

    Chunk chunk() {
        return file.chunks().get(shape.ordinal());
    }

    Passage passage() {
        return chunk().passage();
    }

    /** Of its whole file. */
    Lines text() {
        return file.text();
    }

    String body() {
        return passage().rankedText(text());
    }
}
