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
            return select(qualifier(access.getScope(), access.getNameAsString()), access.getName());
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
        return Lists.map(staticImportsOf(name), each -> {
            ClassSymbol owner = holder(each.container(), name);
            return owner == null ? Special.UNKNOWN : owner.raw();
        });
    }

    List<ImportStub> staticImportsOf(String name) {
        List<ImportStub> imports = Lists.filter(walk.file.stub.imports(), ImportStub::isStatic);
        List<ImportStub> single = Lists.filter(imports, each -> each.lastPart().equals(name));
        return single.isEmpty() ? Lists.filter(imports, ImportStub::onDemand) : single;
    }

    /** The class of a qualified name, which is asked for the sake of one of its static members. */
    @Nullable
    ClassSymbol holder(List<String> parts, String member) {
        ClassSymbol found = walk.resolver.imported(parts, walk.file);
        int last = parts.size() - 1;
        return found != null || last < 0
                ? found
                : walk.classes.kotlinFile(String.join(".", parts.subList(0, last)), parts.get(last), member, walk.file);
    }

    /** What stands before the name of a member. A class that seems a dependency's may be a Kotlin file's. */
    Meaning qualifier(Expression expression, String member) {
        Meaning meaning = meaning(expression);
        if (!(meaning.isType() && meaning.type() instanceof JType.External external)) {
            return meaning;
        }
        String packageName = walk.file.stub.imports().stream()
                .filter(each -> !each.onDemand() && each.lastPart().equals(external.name()))
                .map(each -> String.join(".", each.container()))
                .findFirst()
                .orElse(walk.file.stub.packageName());
        ClassSymbol found = walk.classes.kotlinFile(packageName, external.name(), member, walk.file);
        return found == null ? meaning : new Meaning(found.raw(), true, "");
    }

    /** Links a field of the receiver, and returns its type if there is one. */
    @Nullable
    JType field(JType receiver, SimpleName name) {
        ClassMembers.FieldSymbol field = walk.members.field(receiver, name.getIdentifier(), walk.scope);
        if (field == null) {
            return null;
        }
        walk.links.toField(LinkType.USES, SourceParser.line(name), field, true);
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
        if (qualifier.isType() && qualifier.type() instanceof JType.External && looksLikeClass(identifier)) {
            return new Meaning(new JType.External(identifier), true, "");
        }
        JType field = field(qualifier.type(), name);
        if (field == null && qualifier.isType() && qualifier.type() instanceof JType.Declared outer) {
            ClassSymbol member = walk.resolver.memberType(outer.symbol(), identifier);
            if (member != null) {
                return typeNamed(name, member.raw());
            }
        }
        return Meaning.value(
                field != null ? field : walk.guesses.field(qualifier.type(), identifier, SourceParser.line(name)));
    }

    private Meaning typeNamed(SimpleName name, JType type) {
        walk.links.toType(LinkType.USES, SourceParser.line(name), type);
        return new Meaning(type, true, "");
    }

    private static Meaning unresolved(SimpleName name, String path) {
        return looksLikeClass(name.getIdentifier())
                ? new Meaning(new JType.External(name.getIdentifier()), true, "")
                : new Meaning(Special.UNKNOWN, false, path);
    }

    /** By convention a name in mixed case with a capital first is a class. */
    private static boolean looksLikeClass(String name) {
        return Character.isUpperCase(name.charAt(0)) && name.chars().anyMatch(Character::isLowerCase);
    }
}
