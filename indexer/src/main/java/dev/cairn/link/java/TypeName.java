package dev.cairn.link.java;

import java.util.List;

/** A type as it is written, before any name in it is looked up. */
sealed interface TypeName {
    /** A class or type variable; {@code parts} is its name, split at the dots. */
    record Named(List<String> parts, List<TypeName> arguments) implements TypeName {
        String lastPart() {
            return parts.get(parts.size() - 1);
        }
    }

    /** A JDK class, as another one's signature names it. */
    record Loaded(Class<?> type, List<TypeName> arguments) implements TypeName {}

    record ArrayOf(TypeName element) implements TypeName {}

    record Bounded(TypeName bound, boolean upper) implements TypeName {}

    /** A type that needs no look-up. */
    record Fixed(JType type) implements TypeName {}
}
