package dev.cairn.link.generic.resolve;

import static dev.cairn.link.generic.resolve.StandardName.ADDING;
import static dev.cairn.link.generic.resolve.StandardName.COLLECTION_VIEW;
import static dev.cairn.link.generic.resolve.StandardName.COMBINING;
import static dev.cairn.link.generic.resolve.StandardName.COMPARING;
import static dev.cairn.link.generic.resolve.StandardName.ELEMENT_ACCESSOR;
import static dev.cairn.link.generic.resolve.StandardName.ELEMENT_AND_MORE;
import static dev.cairn.link.generic.resolve.StandardName.FINAL_TYPE;
import static dev.cairn.link.generic.resolve.StandardName.FOLD;
import static dev.cairn.link.generic.resolve.StandardName.GIVES_ARGUMENT;
import static dev.cairn.link.generic.resolve.StandardName.GIVES_RESULT;
import static dev.cairn.link.generic.resolve.StandardName.GIVES_TYPE;
import static dev.cairn.link.generic.resolve.StandardName.GROUPING;
import static dev.cairn.link.generic.resolve.StandardName.HOLDS_ARGUMENT;
import static dev.cairn.link.generic.resolve.StandardName.HOLDS_TYPE;
import static dev.cairn.link.generic.resolve.StandardName.INDEXED;
import static dev.cairn.link.generic.resolve.StandardName.MAPPING;
import static dev.cairn.link.generic.resolve.StandardName.NAMES_FIELDS;
import static dev.cairn.link.generic.resolve.StandardName.OTHER_CALLBACK;
import static dev.cairn.link.generic.resolve.StandardName.PASSES_RECEIVER;
import static dev.cairn.link.generic.resolve.StandardName.PASSES_THIS;
import static dev.cairn.link.generic.resolve.StandardName.PROVIDER;
import static dev.cairn.link.generic.resolve.StandardName.SAME_VALUE;
import static dev.cairn.link.generic.resolve.StandardName.TAKES_COLLECTION;
import static dev.cairn.link.generic.resolve.StandardName.VALUES;
import static dev.cairn.link.generic.resolve.StandardName.ZIP;

import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows the project's types through calls of code that it does not hold. What a {@link StandardName} says is proven.
 * Any other call gives a guess from its type arguments, or something unknown.
 */
record LibraryCalls(Resolver resolver) {
    Value result(Expr call) {
        String name = nameOf(call);
        if (resolver.is(GIVES_RESULT, name) || resolver.is(MAPPING, name)) {
            return fromCallback(call, resolver.is(GIVES_RESULT, name));
        }
        Value subject = subjectOf(call);
        Value result = fromArguments(call, name);
        if (result == null) {
            result = fromSubject(call, name, Value.likely(subject));
            result = result != null && subject instanceof Guess ? Value.guess(result) : result;
        }
        if (result != null) {
            return result;
        }
        List<Value> written = resolver.types.all(call.typeArguments(), Map.of());
        if (!written.isEmpty()) {
            return MemberLookup.isCapitalised(name) && call.target().head().op() == Op.NAME
                    ? new Outside(name, written)
                    : Value.guess(written.get(0));
        }
        if (subject instanceof Outside plain && plain.arguments().isEmpty() && givesOnlyItsOwn(plain, call)) {
            return Value.OUTSIDE;
        }
        Outside container = resolver.containers.of(Value.likely(subject));
        return container == null ? Value.UNKNOWN : Value.guess(container);
    }

    private boolean givesOnlyItsOwn(Outside receiver, Expr call) {
        return resolver.is(FINAL_TYPE, receiver.name())
                || (resolver.rules.librariesGiveOnlyWhatTheyGet()
                        && call.arguments().stream()
                                .map(resolver.evaluator::value)
                                .noneMatch(argument -> argument instanceof Instance
                                        || argument instanceof Named
                                        || resolver.containers.of(argument) != null));
    }

    private @Nullable Value fromArguments(Expr call, String name) {
        boolean gives = resolver.is(GIVES_ARGUMENT, name);
        boolean holds = resolver.is(HOLDS_ARGUMENT, name);
        if (!gives && !holds && !resolver.is(GIVES_TYPE, name) && !resolver.is(HOLDS_TYPE, name)) {
            return null;
        }
        Value first = argument(call, 0);
        if (gives && isFunction(first)) {
            return first;
        }
        boolean isWritten = !call.typeArguments().isEmpty();
        if (!gives
                && !holds
                && !isWritten
                && !(first instanceof Named type && type.first().kind().isType())) {
            return null;
        }
        Value value = isWritten ? resolver.types.of(call.typeArguments().get(0), Map.of()) : Value.instantiated(first);
        Value container = new Outside(name, List.of(value));
        if (resolver.is(ELEMENT_AND_MORE, name)) {
            return Containers.tupleOf(List.of(value, container));
        }
        return gives || resolver.is(GIVES_TYPE, name) ? value : container;
    }

    private Value fromCallback(Expr call, boolean givesIt) {
        Value result = givesIt && call.typeArguments().size() == 1
                ? resolver.types.of(call.typeArguments().get(0), Map.of())
                : Value.UNKNOWN;
        for (int i = call.arguments().size() - 1; i >= 0 && result instanceof Value.Unknown; i--) {
            result = resolver.results.returnedBy(argument(call, i));
        }
        return givesIt ? result : Containers.listOf(result);
    }

    private @Nullable Value fromSubject(Expr call, String name, Value subject) {
        Containers containers = resolver.containers;
        if (resolver.is(ELEMENT_ACCESSOR, name) && containers.of(subject) != null) {
            return containers.element(subject);
        }
        if (resolver.is(SAME_VALUE, name)) {
            return Value.instantiated(subject);
        }
        if (resolver.is(ZIP, name)) {
            return Containers.listOf(Containers.tupleOf(elementsOfAll(call)));
        }
        Outside container = containers.of(subject);
        if (container == null) {
            return null;
        }
        if (resolver.is(COLLECTION_VIEW, name)) {
            return container;
        }
        if (resolver.is(INDEXED, name)) {
            return Containers.listOf(Containers.tupleOf(List.of(Value.OUTSIDE, containers.each(container))));
        }
        if (resolver.is(ELEMENT_AND_MORE, name)) {
            return Containers.tupleOf(List.of(containers.element(container), Value.UNKNOWN));
        }
        if (resolver.is(GROUPING, name)) {
            return new Outside("Map", List.of(Value.UNKNOWN, container));
        }
        return containers.view(container, name);
    }

    /** See {@link Expectations#ofArgument}. */
    Value expected(Expr call, int index) {
        String name = nameOf(call);
        Value called = resolver.evaluator.value(call.target().head());
        Value subject = subjectOf(call);
        if (index < call.arguments().size() && call.arguments().get(index).isLambda()) {
            return handedToCallback(call, name, subject);
        }
        if (called instanceof Outside function && index < function.arguments().size()) {
            return function.arguments().get(index);
        }
        if (resolver.is(PROVIDER, name)) {
            return subject;
        }
        if (resolver.is(ADDING, name)) {
            return resolver.containers.element(subject);
        }
        boolean typed = resolver.is(HOLDS_ARGUMENT, name) || resolver.is(GIVES_ARGUMENT, name);
        return typed && !call.typeArguments().isEmpty()
                ? resolver.types.of(call.typeArguments().get(0), Map.of())
                : Value.UNKNOWN;
    }

    private Value handedToCallback(Expr call, String name, Value subject) {
        if (resolver.is(PASSES_THIS, name) || resolver.is(OTHER_CALLBACK, name)) {
            return Containers.tupleOf(List.of());
        }
        if (resolver.is(PASSES_RECEIVER, name)) {
            return Containers.tupleOf(List.of(subject));
        }
        if (resolver.is(COMBINING, name)) {
            return Containers.tupleOf(elementsOfAll(call));
        }
        Value element =
                resolver.is(VALUES, name) ? resolver.containers.element(subject) : resolver.containers.each(subject);
        if (element instanceof Value.Unknown && !call.typeArguments().isEmpty()) {
            // As in Configure<Options>(options => ...).
            Value written = resolver.types.of(
                    call.typeArguments().get(call.typeArguments().size() - 1), Map.of());
            element = resolver.is(HOLDS_TYPE, name) ? written : Value.guess(written);
        }
        if (resolver.is(FOLD, name) || resolver.is(INDEXED, name)) {
            return Containers.tupleOf(List.of(Value.UNKNOWN, element));
        }
        return Containers.tupleOf(resolver.is(COMPARING, name) ? List.of(element, element) : List.of(element));
    }

    @Nullable
    Value receiverOfCallback(Expr call) {
        return resolver.is(PASSES_THIS, nameOf(call)) ? subjectOf(call) : null;
    }

    /** The field of the project's that a named argument means. */
    Value keyword(Expr call, String name) {
        Value holder = resolver.rules.holderOfKeywords(call);
        if (holder == null && resolver.is(NAMES_FIELDS, nameOf(call))) {
            Value subject = subjectOf(call);
            holder = subject instanceof Instance ? subject : resolver.containers.element(subject);
            holder = holder instanceof Value.Unknown ? resolver.evaluator.value(call) : holder;
        }
        // A look-up such as "name__startswith" begins with its field.
        int lookup = name.indexOf("__", 1);
        return holder == null
                ? Value.UNKNOWN
                : resolver.members.of(holder, lookup < 0 ? name : name.substring(0, lookup), Usage.VALUE);
    }

    /** What a call works on: its receiver, the collection that it is passed, or "this". */
    private Value subjectOf(Expr call) {
        Expr callee = call.target().head();
        Value receiver = callee.op() == Op.MEMBER ? resolver.evaluator.value(callee.target()) : Value.UNKNOWN;
        if (resolver.is(TAKES_COLLECTION, callee.name()) && resolver.containers.of(receiver) == null) {
            Value passed = Lists.firstOf(
                    call.arguments(),
                    each -> each.isLambda() || isFunction(resolver.evaluator.value(each))
                            ? null
                            : resolver.evaluator.value(each));
            return passed == null ? Value.UNKNOWN : passed;
        }
        return callee.op() == Op.NAME && resolver.rules.hasImplicitThis()
                ? resolver.rules.implicitReceiver(callee.declared())
                : receiver;
    }

    private static boolean isFunction(Value value) {
        return value instanceof Named named && named.first().kind().isCallable();
    }

    private List<Value> elementsOfAll(Expr call) {
        Expr callee = call.target().head();
        List<Value> elements = new ArrayList<>();
        for (Expr source :
                Lists.concat(callee.op() == Op.MEMBER ? List.of(callee.target()) : List.<Expr>of(), call.arguments())) {
            if (!source.isLambda()) {
                elements.add(resolver.containers.each(resolver.evaluator.value(source)));
            }
        }
        return elements;
    }

    private Value argument(Expr call, int index) {
        return index < call.arguments().size()
                ? resolver.evaluator.value(call.arguments().get(index))
                : Value.UNKNOWN;
    }

    /** With its type, where the two together have a meaning, as "Box.new" has. */
    private String nameOf(Expr call) {
        Expr callee = call.target().head();
        String qualified = callee.op() == Op.MEMBER ? callee.target().head().name() + "." + callee.name() : "";
        return resolver.is(GIVES_ARGUMENT, qualified) || resolver.is(HOLDS_ARGUMENT, qualified)
                ? qualified
                : callee.name();
    }
}
