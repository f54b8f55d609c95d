package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A resolved type, exact enough to find members and to choose among overloads. */
sealed interface JType {
    enum Special implements JType {
        /** Could not be worked out, and so may be anything. */
        UNKNOWN,
        NULL
    }

    /** The numeric types are in the order of widening. */
    enum Primitive implements JType {
        BYTE("Byte"),
        SHORT("Short"),
        CHAR("Character"),
        INT("Integer"),
        LONG("Long"),
        FLOAT("Float"),
        DOUBLE("Double"),
        BOOLEAN("Boolean"),
        VOID("Void");

        final String boxName;

        Primitive(String boxName) {
            this.boxName = boxName;
        }

        boolean isNumeric() {
            return compareTo(DOUBLE) <= 0;
        }

        boolean widensTo(Primitive other) {
            return this == other || (other.isNumeric() && other != CHAR && compareTo(other) < 0);
        }
    }

    /** A class of the project, of the JDK or of {@link LibraryStubs}. A raw type has no arguments. */
    record Declared(ClassSymbol symbol, List<JType> arguments) implements JType {}

    /** A class of a dependency, known by its simple name alone. */
    record External(String name, List<JType> arguments) implements JType {
        External(String name) {
            this(name, List.of());
        }
    }

    /** Unknown, but come by way of these classes of the project. Whatever is found through them is a guess. */
    record Hidden(List<Declared> candidates) implements JType {}

    record Array(JType element) implements JType {}

    record Wildcard(JType bound, boolean upper) implements JType {
        static final Wildcard UNBOUNDED = new Wildcard(Special.NULL, false);
    }

    /** A type variable, equal to itself alone. Its bounds are resolved on demand, since they may name it. */
    final class Variable implements JType {
        final TypeParameterStub stub;
        final JavaScope scope;

        Variable(TypeParameterStub stub, JavaScope scope) {
            this.stub = stub;
            this.scope = scope;
        }
    }

    default List<JType> arguments() {
        return List.of();
    }

    /** Only a class takes arguments. */
    default JType withArguments(List<JType> arguments) {
        if (this instanceof Declared declared) {
            return new Declared(declared.symbol(), arguments);
        }
        return this instanceof External external ? new External(external.name(), arguments) : this;
    }

    default boolean isUnknown() {
        return this == Special.UNKNOWN || this instanceof Hidden;
    }

    /** Whether it says nothing of a class: it is unknown, or that of {@code null}. */
    default boolean isBlank() {
        return this == Special.NULL || isUnknown();
    }

    /** Replaces variables; those for which the function has no answer stay. */
    default JType substitute(Function<Variable, @Nullable JType> values) {
        if (this instanceof Variable variable) {
            return Objects.requireNonNullElse(values.apply(variable), this);
        }
        if (!arguments().isEmpty()) {
            return withArguments(Lists.map(arguments(), each -> each.substitute(values)));
        }
        if (this instanceof Array array) {
            return new Array(array.element().substitute(values));
        }
        if (this instanceof Wildcard wildcard) {
            JType bound = wildcard.bound().substitute(values);
            return bound instanceof Wildcard ? bound : new Wildcard(bound, wildcard.upper());
        }
        return this;
    }

    default boolean mentions(Predicate<Variable> test) {
        if (!arguments().isEmpty()) {
            return arguments().stream().anyMatch(argument -> argument.mentions(test));
        }
        if (this instanceof Array array) {
            return array.element().mentions(test);
        }
        if (this instanceof Wildcard wildcard) {
            return wildcard.bound().mentions(test);
        }
        return this instanceof Variable variable && test.test(variable);
    }

    /** The bound of a wildcard, whether upper or lower; any other type itself. */
    default JType withoutWildcard() {
        if (this instanceof Wildcard wildcard) {
            return wildcard.bound() == Special.NULL ? Special.UNKNOWN : wildcard.bound();
        }
        return this;
    }
}
