package dev.cairn.link.java;

import dev.cairn.link.java.JType.Special;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Subtyping, boxing and promotion. Type arguments are not compared: overloads never differ by them alone. */
record Conversions(TypeResolver resolver, ClassHierarchy hierarchy) {
    private static final Set<String> ARRAY_SUPERTYPES = Set.of("java.lang.Cloneable", "java.io.Serializable");
    private static final Map<String, JType.Primitive> UNBOXED = Stream.of(JType.Primitive.values())
            .filter(primitive -> primitive != JType.Primitive.VOID)
            .collect(Collectors.toUnmodifiableMap(primitive -> "java.lang." + primitive.boxName, Function.identity()));

    /** Like {@link #isSubtype}, with boxing and unboxing if they are allowed. */
    Fit converts(JType from, JType to, List<JType.Variable> free, boolean boxing) {
        if (boxing && (from instanceof JType.Primitive) != (to instanceof JType.Primitive)) {
            return isSubtype(from instanceof JType.Primitive ? boxed(from) : unboxed(from), to, free);
        }
        return isSubtype(from, to, free);
    }

    /** The {@code free} variables are being inferred, and so take any type within their bounds. */
    Fit isSubtype(JType subtype, JType supertype, List<JType.Variable> free) {
        JType from = subtype.withoutWildcard();
        JType to = supertype.withoutWildcard();
        if (from instanceof JType.Primitive primitive) {
            return to.isUnknown()
                    ? Fit.MAYBE
                    : Fit.of(to instanceof JType.Primitive wider && primitive.widensTo(wider));
        }
        if (from.isUnknown() || to.isUnknown()) {
            return Fit.MAYBE;
        }
        if (to instanceof JType.Primitive) {
            return Fit.NO;
        }
        if (from.equals(Special.NULL) || isSame(from, to) || isObject(to)) {
            return Fit.YES;
        }
        if (to instanceof JType.Variable variable) {
            return free.contains(variable) || from instanceof JType.Variable ? isWithinBounds(from, variable) : Fit.NO;
        }
        return isReferenceSubtype(from, to, free);
    }

    /** A dependency's class is the same whatever its arguments. */
    static boolean isSame(JType first, JType second) {
        if (first instanceof JType.External left && second instanceof JType.External right) {
            return left.name().equals(right.name());
        }
        if (first instanceof JType.Declared left
                && second instanceof JType.Declared right
                && left.symbol().isOfLibrary) {
            return left.symbol().id.equals(right.symbol().id);
        }
        return first.equals(second);
    }

    JType boxed(JType type) {
        return type instanceof JType.Primitive primitive ? resolver.lang(primitive.boxName) : type;
    }

    JType unboxed(JType type) {
        JType.Primitive primitive =
                hierarchy.erasure(type) instanceof JType.Declared declared ? UNBOXED.get(declared.symbol().id) : null;
        return primitive != null ? primitive : type;
    }

    /** The type of arithmetic on two operands. */
    JType promoted(JType left, JType right) {
        if (unboxed(left) instanceof JType.Primitive first && unboxed(right) instanceof JType.Primitive second) {
            return Collections.max(List.of(first, second, JType.Primitive.INT));
        }
        return Special.UNKNOWN;
    }

    /** The nearest type that covers values of two types. */
    JType common(JType first, JType second) {
        if (first.equals(second)) {
            return first;
        }
        if (first.isBlank() || second.isBlank()) {
            return first.isBlank() && !second.equals(Special.NULL) ? boxed(second) : boxed(first);
        }
        if (unboxed(first) instanceof JType.Primitive left && unboxed(second) instanceof JType.Primitive right) {
            return left.widensTo(right) ? right : right.widensTo(left) ? left : JType.Primitive.INT;
        }
        return commonReference(boxed(first), boxed(second));
    }

    JType commonReference(JType first, JType second) {
        if (isSubtype(second, first, List.of()) == Fit.YES && !hasUnknownArguments(first, second)) {
            return first;
        }
        if (isSubtype(first, second, List.of()) == Fit.YES) {
            return second;
        }
        for (JType.Declared type : hierarchy.classesOf(first)) {
            for (JType.Declared ancestor :
                    hierarchy.lineage(type.symbol()).types().values()) {
                if (!isObject(ancestor) && hierarchy.asSuper(second, ancestor.symbol()) != null) {
                    return Objects.requireNonNullElse(hierarchy.asSuper(type, ancestor.symbol()), ancestor);
                }
            }
        }
        return first instanceof JType.External || second instanceof JType.External
                ? Special.UNKNOWN
                : hierarchy.object();
    }

    /** Equal for types with the same erasure. */
    String erasedName(JType type) {
        JType erased = hierarchy.erasure(type);
        if (erased instanceof JType.Declared declared) {
            return declared.symbol().id;
        }
        return erased instanceof JType.Array array ? erasedName(array.element()) + "[]" : erased.toString();
    }

    private static boolean hasUnknownArguments(JType first, JType second) {
        return first instanceof JType.Declared left
                && second instanceof JType.Declared right
                && left.symbol().id.equals(right.symbol().id)
                && left.arguments().contains(Special.UNKNOWN);
    }

    private static boolean isObject(JType type) {
        return type instanceof JType.Declared declared && declared.symbol().isObject();
    }

    private Fit isWithinBounds(JType type, JType.Variable variable) {
        return hierarchy.bounds(variable).stream()
                .map(bound -> isSubtype(type, bound, List.of()))
                .reduce(Fit.YES, Fit::and);
    }

    private Fit isReferenceSubtype(JType from, JType to, List<JType.Variable> free) {
        if (from instanceof JType.Variable variable) {
            return hierarchy.bounds(variable).stream()
                    .map(bound -> isSubtype(bound, to, free))
                    .reduce(Fit.NO, Fit::or);
        }
        if (from instanceof JType.Array array) {
            if (to instanceof JType.Array other) {
                return array.element() instanceof JType.Primitive
                        ? Fit.of(array.equals(other))
                        : isSubtype(array.element(), other.element(), free);
            }
            return Fit.of(to instanceof JType.Declared declared && ARRAY_SUPERTYPES.contains(declared.symbol().id));
        }
        if (from instanceof JType.Declared declared) {
            ClassHierarchy.Lineage lineage = hierarchy.lineage(declared.symbol());
            if (to instanceof JType.Declared ancestor && lineage.types().containsKey(ancestor.symbol().id)) {
                return Fit.YES;
            }
            return lineage.complete() ? Fit.NO : mayADependencyExtend(to);
        }
        return mayADependencyExtend(to);
    }

    /** A dependency knows nothing of the project's classes. */
    private Fit mayADependencyExtend(JType type) {
        boolean open = type instanceof JType.External
                || (type instanceof JType.Declared declared
                        && (declared.symbol().file() == null || resolver.classes.isOfLibrary(declared.symbol()))
                        && !declared.symbol().id.equals("java.lang.String")
                        && !UNBOXED.containsKey(declared.symbol().id));
        return open ? Fit.MAYBE : Fit.NO;
    }
}
