package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves single calls of one file with libraries in view. It never guesses. */
public final class CallTargets {
    private final Resolver resolver;

    /** @param installed tells the files of libraries */
    public CallTargets(Facts file, ProjectFacts sources, LanguageRules.Factory rules, Predicate<Facts> installed) {
        this.resolver = new Resolver(file, sources, rules, installed);
    }

    public Resolver resolver() {
        return resolver;
    }

    /** The symbol that a call runs, if that is proven. */
    public @Nullable Declared of(Expr call) {
        resolver.beginSite();
        Member target = resolver.calls.target(call);
        if (target == null) {
            return null;
        }
        Declared called = resolver.members.implementation(target.declared());
        boolean runs = called.kind().isType()
                ? call.op() != Op.INITIALISE && !resolver.rulesOf(called).convertsByCallingTypes()
                : called.kind() != Kind.PARAMETER;
        return runs && called.passage() >= 0 && !hasRival(call, called) ? called : null;
    }

    /** Blocks that extend a type may each give it a method of one name, and only a compiler can choose. */
    private boolean hasRival(Expr call, Declared called) {
        Declared block = called.parent();
        return block != null
                && block.kind() == Kind.EXTENSION
                && resolver.evaluator.refer(call.target().head()) instanceof Named named
                && named.members().stream()
                        .map(Member::declared)
                        .map(Declared::parent)
                        .anyMatch(other -> other != null
                                && !other.equals(block)
                                && (other.supertypes().isEmpty()
                                        || !block.supertypes().isEmpty()));
    }

    /** Follows {@code const b = a} to the function or type behind it. */
    public Value throughAliases(Value value) {
        resolver.beginSite();
        return resolver.calls.throughAliases(value);
    }
}
