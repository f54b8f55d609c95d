package dev.cairn.projection.ngrams;

import java.util.List;
import java.util.stream.Stream;

/** What a text must hold, in any letter case, for a search to match it. */
public sealed interface RequiredText {
    /** Every text meets it. */
    static RequiredText nothing() {
        return new All(List.of());
    }

    /** Its text has been through {@link CaseFold}. */
    record Literal(String folded) implements RequiredText {}

    record All(List<RequiredText> parts) implements RequiredText {}

    record Any(List<RequiredText> parts) implements RequiredText {}

    /** None for a literal. */
    default List<RequiredText> parts() {
        return List.of();
    }

    static RequiredText literal(String text) {
        return text.isEmpty() ? nothing() : new Literal(CaseFold.of(text));
    }

    static RequiredText all(List<RequiredText> parts) {
        List<RequiredText> flat = parts.stream()
                .flatMap(part -> part instanceof All all ? all.parts().stream() : Stream.of(part))
                .distinct()
                .toList();
        return flat.size() == 1 ? flat.get(0) : new All(flat);
    }

    /** Of one or more parts. */
    static RequiredText any(List<RequiredText> parts) {
        List<RequiredText> flat = parts.stream()
                .flatMap(part -> part instanceof Any any ? any.parts().stream() : Stream.of(part))
                .distinct()
                .toList();
        return flat.contains(nothing()) ? nothing() : flat.size() == 1 ? flat.get(0) : new Any(flat);
    }
}
