package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is known of an expression. */
sealed interface Value {
    /** Nothing is known. */
    record Unknown() implements Value {}

    /** Of a type that the project does not declare, though it may declare the type's arguments. */
    record Outside(String name, List<Value> arguments) implements Value {}

    record Instance(Declared type, List<Value> arguments) implements Value {
        Map<Declared, Value> bindings() {
            return bind(type.typeParameters(), arguments);
        }
    }

    /** Declarations of one name, the nearest first. */
    record Named(List<Member> members) implements Value {
        static Named of(List<Declared> declared) {
            List<Member> members = new ArrayList<>(declared.size());
            for (int i = 0; i < declared.size(); i++) {
                members.add(new Member(declared.get(i), Map.of()));
            }
            return new Named(members);
        }

        Declared first() {
            return members.get(0).declared();
        }
    }

    record FileModule(Facts file) implements Value {}

    /** A dotted name that may yet lead into the project, in each of the ways it can be read. */
    record Prefix(List<String> names) implements Value {}

    record Either(List<Value> options) implements Value {}

    /** A declaration, and what its type's parameters stand for where it was found. */
    record Member(Declared declared, Map<Declared, Value> bindings) {}

    static Map<Declared, Value> bind(List<Declared> parameters, List<Value> arguments) {
        if (arguments.isEmpty()) {
            return Map.of();
        }
        Map<Declared, Value> bindings = new HashMap<>();
        for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
            bindings.put(parameters.get(i), arguments.get(i));
        }
        return bindings;
    }
}
