package dev.cairn.media.plan;

import dev.cairn.core.Texts;
import java.util.List;

/** How to read the products of a text-to-frame model's vectors. */
public record VisualScale(boolean multilingual, Range description, Range example) {
    /** The product that a library's nearest frame has with what is not in it, and the least of a match. */
    public record Range(double unrelated, double sure) {
        /** From two numbers with a space between. */
        public static Range parse(String both) {
            List<String> numbers = Texts.words(both);
            return new Range(Double.parseDouble(numbers.get(0)), Double.parseDouble(numbers.get(1)));
        }

        /** 0 at the one end, and 1 at the other. */
        public double share(double product) {
            return (product - unrelated) / (sure - unrelated);
        }
    }
}
