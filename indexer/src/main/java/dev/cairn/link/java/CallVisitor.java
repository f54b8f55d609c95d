package dev.cairn.link.java;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.cairn.api.LinkType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Links calls of methods and constructors. */
record CallVisitor(AstWalk walk) {
    Invocation method(MethodCallExpr call) {
        String name = call.getNameAsString();
        int line = SourceParser.line(call.getName());
        JType receiver = call.getScope()
                .map(scope -> walk.names.qualifier(scope, name).type())
                .orElse(null);
        List<MethodSymbol> overloads = receiver == null ? inScope(name) : methodsOf(receiver, name);
        if (receiver != null && !call.getScope().orElseThrow().isSuperExpr()) {
            overloads = walk.members.callableThrough(receiver, overloads, walk.scope);
        }
        List<JType> typeArguments =
                call.getTypeArguments().map(walk.types::useAll).orElse(List.of());
        List<Argument> arguments = arguments(call.getArguments());
        Overloads.Choice choice = link(
                line,
                () -> receiver == null ? holdersInScope(name) : List.of(receiver),
                withTypeArguments(overloads, typeArguments),
                arguments);
        if (choice != null && (choice.applies() || !choice.method().owner().isOfLibrary)) {
            return new Invocation(walk, choice, arguments, Special.UNKNOWN);
        }
        if (receiver instanceof JType.Array && name.equals("clone")) {
            return new Invocation(walk, null, arguments, receiver);
        }
        if (walk.libraries.inView()) {
            return new Invocation(walk, null, arguments, walk.libraries.sharedResult(overloads, arguments));
        }
        JType holder = receiver == null ? walk.names.self(Optional.empty()) : receiver;
        List<MethodSymbol> guesses = walk.guesses.methods(holder, name, line, method -> method.takes(arguments.size()));
        return new Invocation(walk, null, List.of(), walk.hidden.call(holder, guesses, arguments));
    }

    List<MethodSymbol> methodsOf(JType receiver, String name) {
        if (receiver instanceof JType.Array) {
            return name.equals("clone") ? List.of() : methodsOf(walk.hierarchy.object(), name);
        }
        return walk.members.methods(receiver, name, walk.scope);
    }

    /** A {@code new} without a class body. */
    Invocation creation(ObjectCreationExpr creation) {
        return construct(creation, createdType(creation));
    }

    JType anonymousClass(ObjectCreationExpr creation, List<BodyDeclaration<?>> body, JType target) {
        JType supertype = construct(creation, createdType(creation)).finish(target);
        LinkType inheritance = isInterface(supertype) ? LinkType.IMPLEMENTS : LinkType.EXTENDS;
        walk.links.toType(inheritance, SourceParser.line(creation.getType().getName()), supertype);
        return walk.declarations.anonymous(supertype, body);
    }

    /** {@code this(...)} or {@code super(...)}. */
    void delegation(ExplicitConstructorInvocationStmt call) {
        call.getExpression().ifPresent(walk.expressions::type);
        JType type = call.isThis() ? walk.names.self(Optional.empty()) : walk.names.parent(Optional.empty());
        int line = call.getExpression().map(SourceParser::lastLine).orElse(SourceParser.line(call));
        invoke(line, constructors(type, false), call.getArguments(), type).finish(Special.UNKNOWN);
    }

    void enumConstant(EnumConstantDeclaration constant, ClassSymbol owner) {
        List<MethodSymbol> written = Lists.filter(
                constructors(owner.self(), false), each -> each.stub().line() > 0);
        invoke(SourceParser.line(constant.getName()), written, constant.getArguments(), owner.self())
                .finish(Special.UNKNOWN);
    }

    List<MethodSymbol> constructors(JType type, boolean diamond) {
        return type instanceof JType.Declared declared
                ? walk.members.constructors(declared, diamond, walk.scope)
                : List.of();
    }

    private JType createdType(ObjectCreationExpr creation) {
        ClassOrInterfaceType written = creation.getType();
        if (creation.getScope().isEmpty()) {
            return walk.types.resolve(written);
        }
        JType inner = Special.UNKNOWN;
        if (walk.expressions.type(creation.getScope().get()) instanceof JType.Declared outer) {
            ClassSymbol member = walk.resolver.memberType(outer.symbol(), written.getNameAsString());
            inner = member == null ? inner : member.raw();
        }
        return walk.types.withArguments(inner, written);
    }

    private Invocation construct(ObjectCreationExpr creation, JType type) {
        int line = SourceParser.line(creation.getType().getName());
        List<MethodSymbol> constructors = constructors(type, creation.getType().isUsingDiamondOperator());
        List<Argument> arguments = arguments(creation.getArguments());
        // An interface has no constructor, so the default one only serves to infer its type arguments.
        Overloads.Choice choice = isInterface(type)
                ? walk.overloads.choose(constructors, arguments)
                : link(line, () -> List.of(type), constructors, arguments);
        if (choice == null || choice.method().stub().line() > 0 || isInterface(type)) {
            walk.links.toType(LinkType.USES, line, type);
        }
        return new Invocation(walk, choice, arguments, type);
    }

    private static boolean isInterface(JType type) {
        return type instanceof JType.Declared declared && declared.symbol().stub.isInterface();
    }

    private Invocation invoke(int line, List<MethodSymbol> overloads, List<Expression> written, JType type) {
        List<Argument> arguments = arguments(written);
        return new Invocation(walk, link(line, () -> List.of(type), overloads, arguments), arguments, type);
    }

    private Overloads.@Nullable Choice link(
            int line, Supplier<List<JType>> holders, List<MethodSymbol> overloads, List<Argument> arguments) {
        Overloads.Choice choice = walk.overloads.choose(overloads, arguments);
        if (walk.libraries.inView()) {
            choice = walk.libraries.confirm(choice, line, holders.get(), overloads, arguments);
        }
        if (choice != null) {
            walk.links.toMethod(LinkType.CALLS, line, choice.method(), choice.certain());
        } else if (!walk.libraries.inView()) {
            linkBrokenCall(line, holders.get(), overloads);
        }
        return choice;
    }

    /** A call that a changed signature has left behind still means its method, unless an unseen supertype may have another. */
    private void linkBrokenCall(int line, List<JType> holders, List<MethodSymbol> overloads) {
        boolean allSeen = holders.stream()
                .allMatch(holder -> holder instanceof JType.Declared declared
                        && walk.hierarchy.lineage(declared.symbol()).complete());
        for (MethodSymbol method : overloads) {
            if (method.stub().line() > 0 && (allSeen || method.stub().name().equals(Stubs.CONSTRUCTOR))) {
                walk.links.toMethod(LinkType.CALLS, line, method, false);
            }
        }
    }

    /** The innermost class that has a method of this name is meant, whether or not the arguments fit. */
    private List<MethodSymbol> inScope(String name) {
        for (ClassSymbol enclosing : walk.scope.enclosingClasses()) {
            List<MethodSymbol> found = methodsOf(enclosing.self(), name);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return walk.names.staticImports(name).stream()
                .flatMap(owner -> methodsOf(owner, name).stream())
                .filter(MethodSymbol::isStatic)
                .distinct()
                .toList();
    }

    /** The types that {@link #inScope} looks through. A method that is imported by name is taken not to be inherited too. */
    private List<JType> holdersInScope(String name) {
        List<JType> holders = new ArrayList<>();
        for (ClassSymbol enclosing : walk.scope.enclosingClasses()) {
            holders.add(enclosing.self());
            if (!methodsOf(enclosing.self(), name).isEmpty()) {
                return holders;
            }
        }
        List<Stubs.ImportStub> imports = walk.names.staticImportsOf(name);
        if (imports.stream().anyMatch(each -> !each.onDemand())) {
            holders.clear();
        }
        imports.forEach(each -> holders.add(walk.resolver.qualified(each.container(), walk.file.scope)));
        return holders;
    }

    private static List<MethodSymbol> withTypeArguments(List<MethodSymbol> overloads, List<JType> typeArguments) {
        if (typeArguments.isEmpty()) {
            return overloads;
        }
        // A method that is not generic ignores them.
        List<MethodSymbol> fitting = Lists.filter(
                overloads,
                method -> method.variables().isEmpty() || method.variables().size() == typeArguments.size());
        return Lists.map(fitting.isEmpty() ? overloads : fitting, method -> {
            Map<JType.Variable, JType> values = new HashMap<>();
            Lists.forEachPair(method.variables(), typeArguments, values::put);
            MethodSymbol given = method.substitute(values);
            return new MethodSymbol(given.owner(), given.stub(), List.of(), given.parameters(), given.result());
        });
    }

    private List<Argument> arguments(List<Expression> expressions) {
        return Lists.map(expressions, this::argument);
    }

    private Argument argument(Expression expression) {
        if (expression instanceof EnclosedExpr enclosed) {
            return argument(enclosed.getInner());
        }
        if (expression instanceof MethodCallExpr call) {
            return method(call).asArgument();
        }
        if (expression instanceof ObjectCreationExpr creation
                && creation.getAnonymousClassBody().isEmpty()) {
            return creation(creation).asArgument();
        }
        if (expression instanceof LambdaExpr lambda) {
            return new LambdaArgument(walk, lambda);
        }
        if (expression instanceof MethodReferenceExpr reference && !ExpressionVisitor.isMisparsed(reference)) {
            return new ReferenceArgument(walk, reference, reference.getScope());
        }
        return new Argument.Value(walk.expressions.type(expression));
    }
}
