package dev.cairn.link.generic;

import dev.cairn.link.generic.Value.Either;
import dev.cairn.link.generic.Value.Outside;
import dev.cairn.link.generic.Value.Unknown;
import java.util.ArrayList;
import java.util.List;

/** Constants and small operations of {@link Value}. */
final class Values {
    static final Value UNKNOWN = new Unknown();
    static final Value OUTSIDE = new Outside("", List.of());

    private static final int MOST_OPTIONS = 4;

    private Values() {}

    /** Keeps a few options, and of those only the ones that can lead to an edge. */
    static Value either(List<Value> values) {
        List<Value> options = new ArrayList<>();
        Value plain = UNKNOWN;
        for (Value value : values) {
            for (Value option : options(value)) {
                if (option instanceof Outside outside && outside.arguments().isEmpty()) {
                    plain = option;
                } else if (!(option instanceof Unknown) && options.size() < MOST_OPTIONS) {
                    options.add(option);
                }
            }
        }
        return options.isEmpty() ? plain : options.size() == 1 ? options.get(0) : new Either(options);
    }

    static List<Value> options(Value value) {
        return value instanceof Either either ? either.options() : List.of(value);
    }

    /** What a collection holds; for a map, its values. */
    static Value element(Value collection) {
        for (Value option : options(collection)) {
            if (option instanceof Outside outside && !outside.arguments().isEmpty()) {
                return outside.arguments().get(outside.arguments().size() - 1);
            }
        }
        return UNKNOWN;
    }
}
