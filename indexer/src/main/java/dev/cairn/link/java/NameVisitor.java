package dev.cairn.link.java;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.Name;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import dev.cairn.api.LinkType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Stubs.ImportStub;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a name in an expression is a variable, a type or a package, and links it. */
record NameVisitor(AstWalk walk) {
    /**
     * What stands before a dot.
     *
     * @param path the name so far, where it is neither a value nor a type and so may be a package; else ""
     */
    record Meaning(JType type, boolean isType, String path) {
        static Meaning value(JType type) {
            return new Meaning(type, false, "");
        }
    }

    Meaning meaning(Expression expression) {
        if (expression instanceof NameExpr name) {
            return simple(name.getName());
        }
        if (expression instanceof FieldAccessExpr access) {
            return select(meaning(access.getScope()), access.getName());
        }
        if (expression instanceof TypeExpr type) {
            return meaning(type.getType());
        }
        return Meaning.value(walk.expressions.type(expression));
    }

    /** The type of {@code this} or of {@code Outer.this}. */
    JType self(Optional<Name> qualifier) {
        if (qualifier.isEmpty()) {
            List<ClassSymbol> enclosing = walk.scope.enclosingClasses();
            return enclosing.isEmpty() ? Special.UNKNOWN : enclosing.get(0).self();
        }
        JType named = walk.resolver.qualified(TypeSyntax.parts(qualifier.get()), walk.scope);
        return named instanceof JType.Declared declared ? declared.symbol().self() : named;
    }

    /** The type of {@code super}, of {@code Outer.super} or of {@code Interface.super}. */
    JType parent(Optional<Name> qualifier) {
        JType named = self(qualifier);
        if (!(named instanceof JType.Declared declared)) {
            return named;
        }
        return declared.symbol().stub.isInterface()
                ? Objects.requireNonNullElse(walk.hierarchy.asSuper(self(Optional.empty()), declared.symbol()), named)
                : walk.hierarchy.superclass(declared);
    }

    /** The classes whose static members of this name the file imports: by name or, failing that, on demand. */
    List<JType> staticImports(String name) {
        List<ImportStub> imports = Lists.filter(walk.file.stub.imports(), ImportStub::isStatic);
        List<ImportStub> single = Lists.filter(imports, each -> each.lastPart().equals(name));
        return Lists.map(single.isEmpty() ? Lists.filter(imports, ImportStub::onDemand) : single, each -> {
            ClassSymbol owner = walk.resolver.canonical(each.container(), walk.file);
            return owner == null ? Special.UNKNOWN : owner.raw();
        });
    }

    /** Links a field of the receiver, and returns its type if there is one. */
    @Nullable
    JType field(JType receiver, SimpleName name) {
        ClassMembers.FieldSymbol field = walk.members.field(receiver, name.getIdentifier(), walk.scope);
        if (field == null) {
            return null;
        }
        walk.links.toField(LinkType.USES, SourceParser.line(name), field);
        return field.type();
    }

    /** The parser takes whatever precedes {@code ::} for a type if it could be one. */
    private Meaning meaning(Type type) {
        if (!(type instanceof ClassOrInterfaceType named)
                || named.getTypeArguments().isPresent()) {
            return new Meaning(walk.types.use(type), true, "");
        }
        return named.getScope()
                .map(qualifier -> select(meaning(qualifier), named.getName()))
                .orElseGet(() -> simple(named.getName()));
    }

    private Meaning simple(SimpleName name) {
        JType value = variable(name);
        if (value != null) {
            return Meaning.value(value);
        }
        JType type = walk.resolver.simple(name.getIdentifier(), walk.scope);
        return type != null ? typeNamed(name, type) : unresolved(name, name.getIdentifier());
    }

    private @Nullable JType variable(SimpleName name) {
        for (JavaScope link = walk.scope; link != null; link = link.parent) {
            if (link.entry instanceof JavaScope.Local local && local.name().equals(name.getIdentifier())) {
                return local.type();
            }
            JType field = link.entry instanceof JavaScope.ClassBody body
                    ? field(body.symbol().self(), name)
                    : null;
            if (field != null) {
                return field;
            }
        }
        return Lists.firstOf(staticImports(name.getIdentifier()), owner -> field(owner, name));
    }

    private Meaning select(Meaning qualifier, SimpleName name) {
        String identifier = name.getIdentifier();
        if (!qualifier.path().isEmpty()) {
            ClassSymbol found = walk.classes.find(qualifier.path(), identifier, walk.file);
            return found != null ? typeNamed(name, found.raw()) : unresolved(name, qualifier.path() + "." + identifier);
        }
        if (qualifier.type() instanceof JType.Array) {
            return Meaning.value(JType.Primitive.INT);
        }
        JType field = field(qualifier.type(), name);
        if (field == null && qualifier.isType() && qualifier.type() instanceof JType.Declared outer) {
            ClassSymbol member = walk.resolver.memberType(outer.symbol(), identifier);
            if (member != null) {
                return typeNamed(name, member.raw());
            }
        }
        return Meaning.value(Objects.requireNonNullElse(field, Special.UNKNOWN));
    }

    private Meaning typeNamed(SimpleName name, JType type) {
        walk.links.toType(LinkType.USES, SourceParser.line(name), type);
        return new Meaning(type, true, "");
    }

    /** By convention a name in mixed case with a capital first is a class, here one of a dependency. */
    private static Meaning unresolved(SimpleName name, String path) {
        String identifier = name.getIdentifier();
        boolean isClass = Character.isUpperCase(identifier.charAt(0))
                && identifier.chars().anyMatch(Character::isLowerCase);
        return isClass
                ? new Meaning(new JType.External(identifier), true, "")
                : new Meaning(Special.UNKNOWN, false, path);
    }
}
