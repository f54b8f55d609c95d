package dev.cairn.query.search;

import dev.cairn.api.SearchRequest;
import dev.cairn.projection.ngrams.RequiredText;
import java.util.stream.IntStream;

/** Finds what an exact or regex search asks for in a text. Thread-safe. */
interface LineMatcher {
    static LineMatcher of(SearchRequest request) {
        return request.regex() ? new RegexMatcher(request.query()) : new Literal(request.query());
    }

    RequiredText required();

    /** An offset in each line where a match starts, in order and perhaps several for a line. It is lazy. */
    IntStream offsetsIn(String text);

    /** Where the first match in one line starts; -1 if there is none. */
    int startIn(String line);

    default boolean matches(String text) {
        return offsetsIn(text).findAny().isPresent();
    }

    /** It may span lines. */
    record Literal(String literal) implements LineMatcher {
        @Override
        public RequiredText required() {
            return RequiredText.literal(literal);
        }

        @Override
        public IntStream offsetsIn(String text) {
            return IntStream.iterate(
                    text.indexOf(literal),
                    found -> found >= 0,
                    found -> text.indexOf(literal, found + literal.length()));
        }

        @Override
        public int startIn(String line) {
            return line.indexOf(literal);
        }
    }
}
