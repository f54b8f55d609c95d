package dev.cairn.link.generic.resolve;

import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.List;

/** Finds the few symbols that a call may mean when only its name is known. */
final class CallGuesser {
    private static final int MOST_GUESSES = 3;
    private static final int MOST_FILES = 12;

    private record Callables(String family, String name) {}

    private CallGuesser() {}

    /** For a call that could not be resolved; empty if it is known to leave the project, or too many would fit. */
    static List<Declared> of(Expr call, Resolver resolver) {
        Expr callee = call.target().head();
        Value named = resolver.evaluator.refer(callee);
        if (named instanceof Guess guess && guess.value() instanceof Named likely) {
            return List.of(likely.first());
        }
        if (named instanceof Named misfit && isLeftBehind(misfit.first(), resolver)) {
            return List.of(misfit.first());
        }
        boolean onUnknown =
                !resolver.is(StandardName.COMMON_METHOD, callee.name()) && hasUnknownReceiver(callee, resolver);
        if (!onUnknown && !(callee.op() == Expr.Op.NAME && mayBeGlobal(callee, resolver))) {
            return List.of();
        }
        List<Declared> guesses = callables(callee.name(), resolver).stream()
                .filter(candidate -> onUnknown
                        ? (candidate.kind() == Kind.METHOD
                                        && (resolver.rules.isDynamic() || !candidate.is(Declared.Modifier.STATIC)))
                                || FactKeys.isExtensionMethod(candidate)
                        : isGlobal(candidate, resolver.rules))
                .filter(candidate -> resolver.rules.sees(candidate.file()))
                .filter(candidate -> resolver.rules.ignoresArity() || resolver.calls.accepts(candidate, call))
                .toList();
        return guesses.size() <= MOST_GUESSES ? guesses : List.of();
    }

    /** A call that fits no overload was left behind by a changed signature, unless a library may have one that fits. */
    private static boolean isLeftBehind(Declared method, Resolver resolver) {
        Declared type = method.parent();
        return method.kind() == Kind.METHOD
                && !FactKeys.isExtensionMethod(method)
                && type != null
                && resolver.hierarchy.isAllKnown(type);
    }

    /** Also where the method was taken out of its receiver first: {@code const {save} = store}. */
    private static boolean hasUnknownReceiver(Expr callee, Resolver resolver) {
        boolean taken = callee.op() == Expr.Op.BOUND && callee.declared().is(Declared.Modifier.SHORTHAND);
        Expr member = taken ? callee.declared().value() : callee;
        Value receiver =
                member != null && member.op() == Expr.Op.MEMBER ? resolver.evaluator.value(member.target()) : null;
        return receiver instanceof Value.Unknown || receiver instanceof Guess;
    }

    private static boolean mayBeGlobal(Expr callee, Resolver resolver) {
        for (Declared outer = callee.declared(); outer != null; outer = outer.parent()) {
            if (outer.isNamespace() && !outer.members(callee.name()).isEmpty()) {
                return false;
            }
        }
        return resolver.rules.hasGlobalFunctions(resolver.file);
    }

    private static boolean isGlobal(Declared function, LanguageRules rules) {
        Declared parent = function.parent();
        return function.kind() != Kind.METHOD
                && parent != null
                && parent.isNamespace()
                && rules.hasGlobalFunctions(function.file());
    }

    private static List<Declared> callables(String name, Resolver resolver) {
        String family = resolver.file.language().family();
        return resolver.sources.project().memo(new Callables(family, name), () -> {
            String key = LinkKeys.symbol(name);
            if (resolver.sources.project().providing(key).size() > MOST_FILES) {
                return List.of();
            }
            return resolver.sources.providing(key).stream()
                    .filter(file -> file.language().family().equals(family))
                    .flatMap(file -> file.symbols().stream())
                    .filter(symbol ->
                            symbol.name().equals(name) && symbol.kind().isCallable() && symbol.isInShape())
                    .map(resolver.members::implementation)
                    .distinct()
                    .toList();
        });
    }
}
