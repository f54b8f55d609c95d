package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.body.AnnotationMemberDeclaration;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.type.Type;
import dev.cairn.api.LinkType;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Stubs.ImportStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks a file's imports, types and members, and links inheritance and overriding. */
final class DeclarationVisitor {
    private final AstWalk walk;
    private int localClasses;

    DeclarationVisitor(AstWalk walk) {
        this.walk = walk;
    }

    void file(CompilationUnit unit) {
        unit.getPackageDeclaration().ifPresent(declaration -> walk.types.annotations(declaration.getAnnotations()));
        for (ImportDeclaration declaration : unit.getImports()) {
            int line = SourceParser.lastLine(declaration.getName());
            walk.links.from(walk.links.passageAt(line), () -> imported(StubReader.imported(declaration), line));
        }
        for (TypeDeclaration<?> declaration : unit.getTypes()) {
            type(declaration, walk.file.type(declaration.getNameAsString()));
        }
    }

    void local(TypeDeclaration<?> declaration) {
        ClassSymbol symbol = localClass(StubReader.type(declaration));
        walk.scope = walk.scope.with(new JavaScope.NamedClass(symbol));
        type(declaration, symbol);
    }

    JType anonymous(JType supertype, List<BodyDeclaration<?>> members) {
        ClassSymbol symbol = localClass(StubReader.anonymous(supertype, members));
        walk.within(symbol.body, () -> members(symbol, members));
        return symbol.self();
    }

    private ClassSymbol localClass(TypeStub stub) {
        localClasses++;
        return new ClassSymbol(stub, walk.file.file.path() + "$" + localClasses, walk.scope);
    }

    private void imported(ImportStub imported, int line) {
        ClassSymbol type = walk.resolver.imported(imported.parts(), walk.file);
        if (type != null) {
            walk.links.toType(LinkType.IMPORTS, line, type.raw());
            return;
        }
        ClassSymbol owner = imported.isStatic() ? walk.names.holder(imported.container(), imported.lastPart()) : null;
        if (owner == null) {
            return;
        }
        ClassMembers.FieldSymbol field = walk.members.field(owner.raw(), imported.lastPart(), walk.scope);
        if (field != null) {
            walk.links.toField(LinkType.IMPORTS, line, field, true);
        } else {
            walk.members.methods(owner.raw(), imported.lastPart(), walk.scope).stream()
                    .filter(MethodSymbol::isStatic)
                    .findFirst()
                    .ifPresent(method -> walk.links.toMethod(LinkType.IMPORTS, line, method, true));
        }
    }

    private void type(TypeDeclaration<?> declaration, @Nullable ClassSymbol symbol) {
        if (symbol != null) {
            walk.links.from(LinkCollector.passageOf(symbol), () -> {
                walk.within(symbol.header, () -> header(declaration));
                walk.within(symbol.body, () -> body(declaration, symbol));
            });
        }
    }

    private void header(TypeDeclaration<?> declaration) {
        walk.types.annotations(declaration.getAnnotations());
        walk.types.bounds(StubReader.typeParameters(declaration));
        StubReader.extended(declaration).forEach(type -> walk.types.link(LinkType.EXTENDS, type));
        StubReader.implemented(declaration).forEach(type -> walk.types.link(LinkType.IMPLEMENTS, type));
        if (declaration instanceof ClassOrInterfaceDeclaration type) {
            type.getPermittedTypes().forEach(walk.types::use);
        }
    }

    private void body(TypeDeclaration<?> declaration, ClassSymbol symbol) {
        if (declaration instanceof EnumDeclaration enumeration) {
            enumeration.getEntries().forEach(constant -> constant(symbol, constant));
        } else if (declaration instanceof RecordDeclaration record) {
            // In the body a component is a field, so the parameters that this declares are dropped again.
            for (Parameter component : record.getParameters()) {
                fromField(
                        symbol,
                        component.getName(),
                        () -> walk.within(walk.scope, () -> parameters(List.of(component))));
            }
        }
        members(symbol, declaration.getMembers());
    }

    private void members(ClassSymbol owner, List<BodyDeclaration<?>> members) {
        Map<String, Integer> overloadsSeen = new HashMap<>();
        for (BodyDeclaration<?> member : members) {
            if (member instanceof CallableDeclaration<?> callable) {
                String name = callable.isMethodDeclaration() ? callable.getNameAsString() : Stubs.CONSTRUCTOR;
                int ordinal = overloadsSeen.merge(name, 1, Integer::sum) - 1;
                List<MethodSymbol> overloads = walk.members.declared(owner, name);
                // Only a type that is declared twice has another's stub.
                if (ordinal < overloads.size()) {
                    callable(callable, overloads.get(ordinal));
                }
            } else if (member instanceof FieldDeclaration field) {
                field.getVariables().forEach(variable -> field(owner, field, variable));
            } else if (member instanceof TypeDeclaration<?> type) {
                type(type, owner.declaredType(type.getNameAsString()));
            } else if (member instanceof InitializerDeclaration initializer) {
                walk.statements.statement(initializer.getBody());
            } else if (member instanceof CompactConstructorDeclaration compact) {
                fromCallable(owner, compact.getName(), () -> walk.statements.statement(compact.getBody()));
            } else if (member instanceof AnnotationMemberDeclaration element) {
                fromCallable(owner, element.getName(), () -> {
                    walk.types.annotations(element.getAnnotations());
                    initialise(element.getType(), element.getDefaultValue());
                });
            }
        }
    }

    private void fromCallable(ClassSymbol owner, SimpleName name, Runnable work) {
        int line = SourceParser.line(name);
        walk.links.from(
                walk.file.passage(SourceFile.Category.CALLABLE, owner.stub.name(), name.getIdentifier(), line, 0),
                work);
    }

    private void fromField(ClassSymbol owner, SimpleName name, Runnable work) {
        walk.links.from(LinkCollector.passageOfField(owner, name.getIdentifier(), SourceParser.line(name)), work);
    }

    private void constant(ClassSymbol owner, EnumConstantDeclaration constant) {
        fromField(owner, constant.getName(), () -> {
            walk.types.annotations(constant.getAnnotations());
            walk.calls.enumConstant(constant, owner);
            if (constant.getClassBody().isNonEmpty()) {
                anonymous(owner.self(), constant.getClassBody());
            }
        });
    }

    private void field(ClassSymbol owner, FieldDeclaration field, VariableDeclarator variable) {
        fromField(owner, variable.getName(), () -> {
            walk.types.annotations(field.getAnnotations());
            initialise(variable.getType(), variable.getInitializer());
        });
    }

    private void initialise(Type written, Optional<Expression> value) {
        JType type = walk.types.use(written);
        walk.within(walk.scope, () -> value.ifPresent(expression -> walk.expressions.type(expression, type)));
    }

    private void callable(CallableDeclaration<?> callable, MethodSymbol symbol) {
        int passage = LinkCollector.passageOf(symbol.owner(), symbol.stub());
        walk.links.from(passage, () -> {
            if (passage != SourceFile.NO_PASSAGE && callable.isMethodDeclaration() && !symbol.isStatic()) {
                for (MethodSymbol overridden : walk.members.overridden(symbol)) {
                    walk.links.toMethod(LinkType.OVERRIDES, symbol.stub().line(), overridden, true);
                }
            }
            walk.within(walk.scope.withTypeParameters(symbol.stub().typeParameters()), () -> definition(callable));
        });
    }

    private void definition(CallableDeclaration<?> callable) {
        walk.types.annotations(callable.getAnnotations());
        walk.types.bounds(callable.getTypeParameters());
        callable.getThrownExceptions().forEach(walk.types::use);
        parameters(callable.getParameters());
        if (callable instanceof MethodDeclaration method) {
            walk.body(walk.types.use(method.getType()), () -> method.getBody().ifPresent(walk.statements::statement));
        } else if (callable instanceof ConstructorDeclaration constructor) {
            walk.statements.statement(constructor.getBody());
        }
    }

    private void parameters(List<Parameter> parameters) {
        parameters.forEach(parameter -> walk.types.declare(parameter, Special.UNKNOWN));
    }
}
