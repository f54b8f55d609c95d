package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Instance;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the methods that a method overrides, and the interfaces that a type fits without saying so. */
final class OverrideFinder {
    private final Resolver resolver;
    private final Map<Declared, List<Declared>> fitted = new HashMap<>();

    OverrideFinder(Resolver resolver) {
        this.resolver = resolver;
    }

    /** The nearest in each line of supertypes. */
    Set<Declared> of(Declared method) {
        Declared parent = method.parent();
        boolean member =
                method.owner() != null || (parent != null && parent.kind().hasMembers());
        if (!member
                || !canOverride(method)
                || !(resolver.evaluator.self(method.owner() == null && parent != null ? parent : method)
                        instanceof Instance self)) {
            return Set.of();
        }
        Set<Declared> overridden = new LinkedHashSet<>();
        for (Instance supertype : supertypes(self)) {
            Declared nearest = nearest(method, supertype.type());
            if (nearest != null && !nearest.equals(method)) {
                overridden.add(nearest);
            }
        }
        return overridden;
    }

    private List<Instance> supertypes(Instance self) {
        if (resolver.rules.hasStructuralInterfaces()) {
            return Lists.map(interfacesOf(self.type()), type -> new Instance(type, List.of()));
        }
        return resolver.hierarchy.supertypes(self);
    }

    /** A field that a subtype declares again is the same field, unless types are static, where it hides the other. */
    private boolean canOverride(Declared member) {
        boolean isSharedField = member.kind().isVariable()
                && member.passage() >= 0
                && resolver.rulesOf(member).isDynamic();
        return (member.kind() == Kind.METHOD || member.kind() == Kind.PROPERTY || isSharedField)
                && !member.is(Modifier.STATIC)
                && !member.is(Modifier.PRIVATE);
    }

    private @Nullable Declared nearest(Declared method, Declared supertype) {
        boolean overloads = resolver.rulesOf(method).overridesBySignature();
        for (Instance ancestor : resolver.hierarchy.lineage(supertype)) {
            for (Declared candidate : resolver.members.declared(ancestor.type(), method.name())) {
                if (canOverride(candidate) && (!overloads || takesTheSame(method, candidate))) {
                    return resolver.members.implementation(candidate);
                }
            }
        }
        return null;
    }

    /** By the names of the types. A type parameter of the supertype's method stands for any. */
    private static boolean takesTheSame(Declared method, Declared inherited) {
        List<Declared> own = method.parameters();
        List<Declared> others = inherited.parameters();
        return own.size() == others.size()
                && IntStream.range(0, own.size())
                        .allMatch(
                                i -> isSameType(own.get(i).type(), others.get(i).type()));
    }

    private static boolean isSameType(@Nullable Expr own, @Nullable Expr inherited) {
        if (own == null || inherited == null || inherited.op() == Expr.Op.BOUND) {
            return true;
        }
        if (own.op() == Expr.Op.ARRAY && inherited.op() == Expr.Op.ARRAY) {
            return isSameType(own.target(), inherited.target());
        }
        return own.head().name().equals(inherited.head().name());
    }

    /** Empty unless interfaces are structural. */
    List<Declared> interfacesOf(Declared type) {
        LanguageRules rules = resolver.rulesOf(type);
        if (!rules.hasStructuralInterfaces() || !type.kind().isType() || type.kind() == Kind.INTERFACE) {
            return List.of();
        }
        return fitted.computeIfAbsent(type, unused -> {
            Set<Declared> candidates = new LinkedHashSet<>();
            for (Declared method : resolver.hierarchy.additions(type)) {
                for (Facts file : resolver.sources.providing(FactKeys.requiring(rules.language, method.name()))) {
                    file.top().members().stream()
                            .filter(other -> other.kind() == Kind.INTERFACE
                                    && !other.members(method.name()).isEmpty())
                            .forEach(candidates::add);
                }
            }
            return Lists.filter(List.copyOf(candidates), candidate -> fits(type, candidate));
        });
    }

    private boolean fits(Declared type, Declared contract) {
        resolver.beginSite();
        for (Instance part : resolver.hierarchy.lineage(contract)) {
            for (Declared required : part.type().members()) {
                Value offered =
                        resolver.members.find(new Instance(type, List.of()), required.name(), Expr.Usage.CALLEE);
                if (!(offered instanceof Value.Named named
                        && takesTheSame(named.first(), required)
                        && (named.first().type() == null) == (required.type() == null)
                        && isSameType(named.first().type(), required.type()))) {
                    return false;
                }
            }
        }
        return true;
    }
}
