package dev.cairn.query.search;

import dev.cairn.format.Passage;
import java.util.Set;

/** Groups the kinds of passage. */
final class Kinds {
    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "struct", "trait", "type", "module");
    private static final Set<String> VALUES = Set.of("field", "property", "constant", "variable");

    private Kinds() {}

    static boolean isType(Passage passage) {
        return TYPES.contains(passage.kind());
    }

    static boolean isValue(Passage passage) {
        return VALUES.contains(passage.kind());
    }
}
