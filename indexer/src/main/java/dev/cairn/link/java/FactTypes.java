package dev.cairn.link.java;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.java.Stubs.ImportStub;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types that a Kotlin or Scala file writes, as Java sees them. */
final class FactTypes {
    private static final Map<String, JType.Primitive> PRIMITIVES = Map.of(
            "Byte", JType.Primitive.BYTE,
            "Short", JType.Primitive.SHORT,
            "Char", JType.Primitive.CHAR,
            "Int", JType.Primitive.INT,
            "Long", JType.Primitive.LONG,
            "Float", JType.Primitive.FLOAT,
            "Double", JType.Primitive.DOUBLE,
            "Boolean", JType.Primitive.BOOLEAN,
            "Unit", JType.Primitive.VOID);
    private static final List<String> KOTLIN_COLLECTIONS = List.of(
            "Collection",
            "List",
            "Set",
            "Map",
            "Iterator",
            "ArrayList",
            "HashMap",
            "HashSet",
            "LinkedHashMap",
            "Comparator");

    final List<ImportStub> imports = new ArrayList<>();
    private final Map<String, List<String>> imported = new HashMap<>();
    private final boolean kotlin;

    FactTypes(Facts facts, boolean kotlin) {
        this.kotlin = kotlin;
        for (Declared namespace : facts.namespaces()) {
            for (Declared declared : Lists.<Declared>concat(namespace.members(), namespace.wildcards())) {
                List<String> path = declared.kind().isImport() ? parts(declared.value()) : List.of();
                if (!path.isEmpty() && declared.kind() == Kind.IMPORT_ALL) {
                    imports.add(new ImportStub(path, false, true));
                } else if (!path.isEmpty()) {
                    imported.put(declared.name(), path);
                }
            }
        }
    }

    /** The type that is written or, failing that, the one that the value plainly has. */
    TypeName of(Declared declared) {
        Expr type = declared.type();
        Expr value = declared.value();
        if (type != null) {
            return of(type);
        }
        if (value != null && (value.op() == Expr.Op.CALL || value.op() == Expr.Op.NEW)) {
            List<String> callee = parts(value.target().head());
            boolean constructs = !callee.isEmpty()
                    && Character.isUpperCase(callee.get(callee.size() - 1).charAt(0));
            return constructs ? of(value.target()) : TypeSyntax.UNKNOWN;
        }
        boolean isText =
                value != null && value.op() == Expr.Op.LITERAL && value.name().equals("String");
        return isText ? new TypeName.Loaded(String.class, List.of()) : TypeSyntax.UNKNOWN;
    }

    TypeName of(Expr type) {
        if (type.op() == Expr.Op.BOUND && type.declared().kind() == Kind.LAMBDA) {
            return new TypeName.Named(
                    List.of("kotlin", "Function"), Lists.map(type.declared().parameters(), this::of));
        }
        List<String> parts = parts(type.head());
        if (parts.isEmpty()) {
            return TypeSyntax.UNKNOWN;
        }
        List<Expr> written = type.op() == Expr.Op.GENERIC ? type.arguments() : List.of();
        List<TypeName> arguments = Lists.map(written, argument -> boxed(of(argument)));
        List<String> path = imported.get(parts.get(0));
        if (path != null) {
            return new TypeName.Named(Lists.concat(path, parts.subList(1, parts.size())), arguments);
        }
        TypeName builtIn = parts.size() == 1 ? builtIn(parts.get(0), arguments) : null;
        return builtIn == null ? new TypeName.Named(parts, arguments) : builtIn;
    }

    List<TypeParameterStub> typeParameters(Declared declared) {
        return Lists.map(declared.typeParameters(), each -> {
            Expr bound = each.type();
            return new TypeParameterStub(each.name(), bound == null ? List.of() : List.of(of(bound)));
        });
    }

    private @Nullable TypeName builtIn(String name, List<TypeName> arguments) {
        JType.Primitive primitive = PRIMITIVES.get(name.replace("Array", ""));
        if (primitive != null) {
            TypeName plain = new TypeName.Fixed(primitive);
            return name.endsWith("Array") ? new TypeName.ArrayOf(plain) : plain;
        }
        if (name.equals("Any") || name.equals("AnyRef")) {
            return new TypeName.Loaded(Object.class, List.of());
        }
        if (name.equals("Array") && arguments.size() == 1) {
            return new TypeName.ArrayOf(arguments.get(0));
        }
        String collection = name.replace("Mutable", "");
        return kotlin && KOTLIN_COLLECTIONS.contains(collection)
                ? new TypeName.Named(List.of("java", "util", collection), arguments)
                : null;
    }

    private static TypeName boxed(TypeName type) {
        return type instanceof TypeName.Fixed fixed && fixed.type() instanceof JType.Primitive primitive
                ? new TypeName.Named(List.of("java", "lang", primitive.boxName), List.of())
                : type;
    }

    /** Empty for what is no dotted name. */
    private static List<String> parts(@Nullable Expr name) {
        if (name == null) {
            return List.of();
        }
        return switch (name.op()) {
            case NAME, MODULE -> Declared.segments(name.name());
            case BOUND -> name.declared().kind() == Kind.TYPE_PARAMETER ? Declared.segments(name.name()) : List.of();
            case MEMBER -> {
                List<String> outer = parts(name.target());
                yield outer.isEmpty() ? outer : Lists.concat(outer, Declared.segments(name.name()));
            }
            default -> List.of();
        };
    }
}
