package dev.cairn.link.java;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import dev.cairn.api.LinkType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.List;

/** A method reference, whose overload is chosen by the parameters of the function that it implements. */
final class ReferenceArgument implements Argument.Functional {
    private final AstWalk walk;
    private final String name;
    private final int line;
    private final NameVisitor.Meaning qualifier;
    private final List<MethodSymbol> overloads;

    ReferenceArgument(AstWalk walk, MethodReferenceExpr reference, Expression qualifier) {
        this.walk = walk;
        this.name = reference.getIdentifier();
        this.line = SourceParser.lastLine(reference);
        this.qualifier = walk.names.qualifier(qualifier, name);
        reference.getTypeArguments().ifPresent(arguments -> arguments.forEach(walk.types::use));
        this.overloads = isConstructor()
                ? walk.calls.constructors(this.qualifier.type(), isRaw())
                : walk.calls.methodsOf(this.qualifier.type(), name);
        walk.guesses.methods(this.qualifier.type(), name, line, method -> true);
    }

    @Override
    public boolean hasShapeOf(MethodSymbol function) {
        int count = function.parameters().size();
        if (isConstructor() && qualifier.type() instanceof JType.Array) {
            return count == 1;
        }
        return overloads.isEmpty()
                || overloads.stream().anyMatch(method -> method.takes(takesReceiver(method) ? count - 1 : count));
    }

    @Override
    public JType fixedResult() {
        if (!isExact()) {
            return Special.UNKNOWN;
        }
        return new Inference(walk, overloads.get(0).variables())
                .apply(overloads.get(0).result());
    }

    @Override
    public JType walkedResult() {
        return overloads.isEmpty() ? Special.UNKNOWN : overloads.get(0).result();
    }

    @Override
    public boolean advance(JType parameter, Inference inference, boolean force) {
        MethodSymbol function =
                walk.members.function(parameter instanceof JType.Variable ? inference.apply(parameter) : parameter);
        if (function == null) {
            linkWithoutFunction();
            return true;
        }
        if (isExact()) {
            inferFromParameters(function, inference);
        } else if (!force && function.parameters().stream().anyMatch(inference::isOpen)) {
            return false;
        }
        List<Argument> arguments = Lists.map(
                function.parameters(),
                each -> new Argument.Value(inference.conclude(each).withoutWildcard()));
        JType wanted = function.result().withoutWildcard();
        JType result = call(arguments).finish(inference.apply(wanted));
        if (result != JType.Primitive.VOID) {
            inference.fromArgument(wanted, result);
        }
        return true;
    }

    private boolean isConstructor() {
        return name.equals("new");
    }

    private boolean isRaw() {
        return qualifier.type() instanceof JType.Declared declared
                && declared.arguments().isEmpty();
    }

    private boolean isExact() {
        return overloads.size() == 1 && !overloads.get(0).stub().varargs();
    }

    /** In {@code Type::method}, the function's first parameter is an instance method's receiver. */
    private boolean takesReceiver(MethodSymbol method) {
        return qualifier.isType() && !isConstructor() && !method.isStatic();
    }

    private void linkWithoutFunction() {
        boolean hidden = walk.libraries.inView() && walk.libraries.noteUnread(line, List.of(qualifier.type()));
        if (!overloads.isEmpty()) {
            walk.links.toMethod(LinkType.CALLS, line, overloads.get(0), overloads.size() == 1 && !hidden);
        }
    }

    private void inferFromParameters(MethodSymbol function, Inference inference) {
        MethodSymbol method = overloads.get(0);
        List<JType> accepted =
                Lists.concat(takesReceiver(method) ? List.of(qualifier.type()) : List.of(), method.parameters());
        for (int index = 0; index < accepted.size(); index++) {
            if (!accepted.get(index).mentions(method.variables()::contains)) {
                inference.fromTarget(function.parameter(index, false), accepted.get(index));
            }
        }
    }

    private Invocation call(List<Argument> arguments) {
        Overloads.Choice choice =
                walk.overloads.choose(Lists.filter(overloads, method -> !takesReceiver(method)), arguments);
        List<Argument> passed = arguments;
        if ((choice == null || !choice.applies()) && !arguments.isEmpty()) {
            List<Argument> rest = arguments.subList(1, arguments.size());
            Overloads.Choice unbound =
                    walk.overloads.choose(instanceMethods(arguments.get(0).type()), rest);
            if (unbound != null) {
                choice = unbound;
                passed = rest;
            }
        }
        if (walk.libraries.inView()) {
            List<MethodSymbol> rivals = passed.size() == arguments.size()
                    ? Lists.filter(overloads, method -> !takesReceiver(method))
                    : instanceMethods(arguments.get(0).type());
            choice = walk.libraries.confirm(choice, line, List.of(qualifier.type()), rivals, passed);
        }
        if (choice != null) {
            walk.links.toMethod(LinkType.CALLS, line, choice.method(), choice.certain());
        }
        return new Invocation(walk, choice, passed, isConstructor() ? qualifier.type() : Special.UNKNOWN);
    }

    /** A raw qualifier takes its type arguments from the receiver, as in {@code Map.Entry::getKey}. */
    private List<MethodSymbol> instanceMethods(JType receiver) {
        JType seen = isRaw() && qualifier.type() instanceof JType.Declared raw
                ? walk.hierarchy.asSuper(receiver, raw.symbol())
                : null;
        return Lists.filter(seen == null ? overloads : walk.calls.methodsOf(seen, name), this::takesReceiver);
    }
}
