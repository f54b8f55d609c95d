package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is known of an expression. */
public sealed interface Value {
    Value UNKNOWN = new Unknown();
    Value OUTSIDE = new Outside("", List.of());
    int MOST_OPTIONS = 8;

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
        public static Named of(List<Declared> declared) {
            return new Named(Lists.map(declared, each -> new Member(each, Map.of())));
        }

        public Declared first() {
            return members.get(0).declared();
        }
    }

    record FileModule(Facts file) implements Value {}

    /** A dotted name that may yet lead into the project, in each of the ways it can be read. */
    record Prefix(List<String> names) implements Value {}

    record Either(List<Value> options) implements Value {}

    /** What a library may have made of one of the project's types. Nothing that is found through it is proven. */
    record Guess(Value value) implements Value {}

    /** A declaration, and what its type's parameters stand for where it was found. */
    record Member(Declared declared, Map<Declared, Value> bindings) {}

    static Map<Declared, Value> bind(List<Declared> parameters, List<Value> arguments) {
        if (arguments.isEmpty()) {
            return Map.of();
        }
        Map<Declared, Value> bindings = new HashMap<>();
        Lists.forEachPair(parameters, arguments, bindings::put);
        return bindings;
    }

    /** Keeps a few options, and of those only the ones that can lead to an edge. */
    static Value either(List<Value> values) {
        List<Value> options = new ArrayList<>();
        Value plain = UNKNOWN;
        for (Value value : values) {
            for (Value option : options(value)) {
                if (option instanceof Outside outside && outside.arguments().isEmpty()) {
                    plain = option;
                } else if (!(option instanceof Unknown) && options.size() < MOST_OPTIONS) {
                    options.add(option);
                }
            }
        }
        return options.isEmpty() ? plain : options.size() == 1 ? options.get(0) : new Either(options);
    }

    static Value guess(Value value) {
        return value instanceof Unknown || value instanceof Guess ? value : new Guess(value);
    }

    /** What is guessed, or else the value itself. */
    static Value likely(Value value) {
        return value instanceof Guess guess ? guess.value() : value;
    }

    /** A type's name stands for its instances. */
    static Value instantiated(Value value) {
        return value instanceof Named named && named.first().kind().isType()
                ? new Instance(named.first(), List.of())
                : value;
    }

    static List<Value> options(Value value) {
        return value instanceof Either either ? either.options() : List.of(value);
    }
}
