package dev.cairn.query.graph;

import java.util.List;

/** The part of a long answer that a request asks for. */
record ResultPage(int offset, int limit) {
    <T> List<T> of(List<T> all) {
        int from = Math.min(offset, all.size());
        return all.subList(from, from + Math.min(limit, all.size() - from));
    }

    boolean endsBefore(int total) {
        return (long) offset + limit < total;
    }
}
