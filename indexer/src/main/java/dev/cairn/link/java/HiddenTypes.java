package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows the project's classes through code that is not known, since what goes into a library often comes out. */
record HiddenTypes(AstWalk walk) {
    private static final int MOST_CANDIDATES = 6;

    /** A value that may be of any of the project's classes that these types name, the first being the likeliest. */
    JType among(List<JType> types) {
        Map<String, JType.Declared> found = new LinkedHashMap<>();
        types.forEach(type -> collect(type, found));
        return found.isEmpty() ? Special.UNKNOWN : new JType.Hidden(List.copyOf(found.values()));
    }

    /** What an unknown member of a value may give: one of its type arguments, or of those of its supertypes. */
    JType within(JType holder) {
        if (!(holder instanceof JType.Declared declared)) {
            return among(List.of(holder));
        }
        List<JType> arguments = new ArrayList<>(declared.arguments());
        ClassHierarchy.Lineage lineage = walk.hierarchy.lineage(declared.symbol());
        for (JType.Declared type :
                lineage.complete() ? List.<JType.Declared>of() : lineage.types().values()) {
            walk.hierarchy.supertypes(type).forEach(supertype -> arguments.addAll(supertype.arguments()));
        }
        return among(arguments);
    }

    /** Walks the arguments of a call whose method is not known or only guessed, and returns what it may give. */
    JType call(JType receiver, List<MethodSymbol> guesses, List<Argument> arguments) {
        List<JType> given = new ArrayList<>(List.of(within(receiver)));
        guesses.forEach(guess -> given.addAll(0, guess.parameters()));
        arguments.forEach(argument -> given.add(argument.type()));
        JType parameter = among(given);
        Inference none = new Inference(walk, List.of());
        List<JType> results = new ArrayList<>(Lists.map(guesses, MethodSymbol::result));
        for (Argument argument : arguments) {
            argument.advance(parameter, none, true);
            if (argument instanceof Argument.Functional function) {
                results.add(function.walkedResult());
            } else if (guesses.isEmpty()) {
                results.add(argument.type());
            }
        }
        if (guesses.isEmpty()) {
            results.add(parameter);
        }
        return among(results);
    }

    private static void collect(JType type, Map<String, JType.Declared> found) {
        if (found.size() >= MOST_CANDIDATES) {
            return;
        }
        if (type instanceof JType.Declared declared && declared.symbol().file() != null) {
            found.putIfAbsent(declared.symbol().id, declared);
        } else if (type instanceof JType.Hidden hidden) {
            hidden.candidates().forEach(candidate -> collect(candidate, found));
        } else if (type instanceof JType.Array array) {
            collect(array.element(), found);
        } else if (type instanceof JType.Wildcard wildcard) {
            collect(wildcard.bound(), found);
        }
        type.arguments().forEach(argument -> collect(argument, found));
    }
}
