package dev.cairn.link;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** List operations for linkers' hot paths, where most lists are empty or tiny and a stream costs more than the work. */
public final class Lists {
    private Lists() {}

    public static <A, B> List<B> map(List<? extends A> items, Function<A, B> mapping) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<B> mapped = new ArrayList<>(items.size());
        for (A item : items) {
            mapped.add(mapping.apply(item));
        }
        return mapped;
    }

    public static <A> List<A> filter(List<A> items, Predicate<A> test) {
        List<A> kept = new ArrayList<>(items.size());
        for (A item : items) {
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }

    /** The first result that is not null. Later items are not looked at, so they add no look-ups. */
    public static <A, B> @Nullable B firstOf(Iterable<A> items, Function<A, @Nullable B> attempt) {
        for (A item : items) {
            B found = attempt.apply(item);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Visits the items of equal index, as far as both lists have them. */
    public static <A, B> void forEachPair(List<A> first, List<B> second, BiConsumer<A, B> action) {
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            action.accept(first.get(i), second.get(i));
        }
    }

    public static <A> List<A> concat(List<? extends A> first, List<? extends A> second) {
        List<A> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }
}
