package dev.cairn.query.search;

import java.util.ArrayList;
import java.util.List;

/** A reply that is over its budget shows the same number of lines of each file. This finds a number that is too many. */
final class QuotedDepth {
    private final int budget;
    /** What all files' first lines take, then their second ones, and so on. */
    private final List<Integer> chars = new ArrayList<>();

    private long total;
    private int enough = Integer.MAX_VALUE;

    QuotedDepth(int budget) {
        this.budget = budget;
    }

    /** No reply shows more lines of a file. It only falls. */
    int enough() {
        return enough;
    }

    /** Counts the least that a file's line takes, after the {@code index} lines before it. */
    void add(int index, int cost) {
        if (index == chars.size()) {
            chars.add(0);
        }
        chars.set(index, chars.get(index) + cost);
        total += cost;
        while (chars.size() > 1 && total - chars.get(chars.size() - 1) > budget) {
            total -= chars.remove(chars.size() - 1);
        }
        enough = total > budget ? chars.size() : enough;
    }
}
