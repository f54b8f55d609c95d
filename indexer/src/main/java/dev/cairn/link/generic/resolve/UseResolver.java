package dev.cairn.link.generic.resolve;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which symbol a name that is not called means. Ask for a member before its receiver. */
final class UseResolver {
    record Use(Declared symbol, LinkType type, Resolution resolution) {}

    private final Resolver resolver;

    /** The names that a static member is reached through, so that they mean a type and no namesake of it. */
    private final Set<Expr> typeNames = new HashSet<>();

    UseResolver(Resolver resolver) {
        this.resolver = resolver;
    }

    @Nullable
    Use of(Expr written) {
        Expr name = written.head();
        if (name.op() == Op.KEY
                && !name.arguments().isEmpty()
                && resolver.containers.of(resolver.evaluator.value(name.target())) != null) {
            return of(name.arguments().get(0));
        }
        Value value = typeNames.contains(name) && resolver.evaluator.referAs(name, Usage.TYPE) instanceof Named type
                ? type
                : resolver.evaluator.refer(name);
        if (value instanceof Named named && named.first().kind().isType()) {
            value = Named.of(List.of(WrittenTypes.closest(
                    named, written == name ? 0 : written.arguments().size())));
        }
        Declared symbol = symbolBehind(Value.likely(value), name);
        if (symbol == null) {
            return null;
        }
        noteReceiver(name, symbol);
        return new Use(
                symbol,
                isInjected(name) ? LinkType.INJECTS : LinkType.USES,
                value instanceof Guess ? Resolution.NAME_ONLY : Resolution.RESOLVED);
    }

    /** A parameter that a framework fills, where it is declared or used. */
    static boolean isInjected(Expr name) {
        Expr source = name.op() == Op.BOUND ? name.declared().value() : name;
        return source != null && source.op() == Op.INJECTED;
    }

    void noteReceiver(Expr name, Declared member) {
        Declared holder = member.parent();
        if (name.op() == Op.MEMBER
                && holder != null
                && (member.kind() == Kind.CONSTANT || member.is(Modifier.STATIC))
                && name.target().op() == Op.NAME
                && name.target().name().equals(holder.name())) {
            typeNames.add(name.target());
        }
    }

    /** A variable that is no symbol leads to the symbol that it was named after, or that a module's variable imports. */
    private @Nullable Declared symbolBehind(Value value, Expr name) {
        boolean sets = name.op() == Op.KEY || name.op() == Op.KEYWORD;
        Value current = value;
        for (int i = 0; i < CallResolver.LONGEST_ALIAS_CHAIN && current != null; i++) {
            if (current instanceof Named named && named.first().passage() >= 0) {
                Declared symbol = named.first();
                return (sets && isOfLiteral(symbol)) || (i > 0 && !isAlias(name, symbol)) ? null : symbol;
            }
            current = sets || !(i > 0 || current instanceof Named) ? null : resolver.calls.aliased(current);
        }
        return null;
    }

    /** One literal's key does not refer to another literal's function. */
    private static boolean isOfLiteral(Declared symbol) {
        Declared holder = symbol.parent();
        return holder != null && holder.kind() == Kind.OBJECT && symbol.is(Modifier.HAS_BODY);
    }

    /** A value that was copied into a function's variable is no longer the field or constant that it came from. */
    private static boolean isAlias(Expr name, Declared symbol) {
        Kind kind = symbol.kind();
        boolean isField = kind == Kind.FIELD || kind == Kind.PROPERTY || kind == Kind.PARAMETER;
        boolean isCopy = isField || (kind.isVariable() && name.op() == Op.BOUND);
        return !isCopy && (name.op() == Op.NAME || symbol.name().equals(name.name()));
    }
}
