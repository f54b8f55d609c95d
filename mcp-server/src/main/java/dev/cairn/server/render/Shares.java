package dev.cairn.server.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Divides a budget. Each part gets an equal share, and what a short one leaves goes to the rest. */
final class Shares {
    /** With less, a part says nothing. */
    private static final int LEAST_CHARS = 100;

    private Shares() {}

    /** Each part is written by a function of the characters that it may take. */
    static <T> List<T> write(List<IntFunction<T>> parts, int budget, ToIntFunction<T> size) {
        List<T> written = new ArrayList<>(parts.stream()
                .map(part -> part.apply(Math.max(LEAST_CHARS, budget)))
                .toList());
        List<Integer> sizes = written.stream().map(size::applyAsInt).toList();
        List<Integer> shortestFirst = IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.comparing(sizes::get))
                .toList();
        int left = budget;
        for (int done = 0; done < parts.size(); done++) {
            int i = shortestFirst.get(done);
            int share = Math.max(LEAST_CHARS, left / (parts.size() - done));
            if (sizes.get(i) > share) {
                written.set(i, parts.get(i).apply(share));
            }
            left -= size.applyAsInt(written.get(i));
        }
        return written;
    }
}
