package dev.cairn.link.java;

import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Name;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import com.github.javaparser.ast.type.WildcardType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import java.util.List;
import java.util.Optional;

/** Copies names and types out of a syntax tree, so that the tree can be dropped. */
final class TypeSyntax {
    static final TypeName UNKNOWN = new TypeName.Fixed(Special.UNKNOWN);
    static final TypeName VOID = new TypeName.Fixed(JType.Primitive.VOID);
    static final TypeName ANY = new TypeName.Fixed(JType.Wildcard.UNBOUNDED);

    private TypeSyntax() {}

    static TypeName of(Type type) {
        if (type instanceof ClassOrInterfaceType named) {
            return new TypeName.Named(
                    parts(named), named.getTypeArguments().map(TypeSyntax::all).orElse(List.of()));
        }
        if (type instanceof PrimitiveType primitive) {
            return new TypeName.Fixed(
                    JType.Primitive.valueOf(primitive.getType().name()));
        }
        if (type instanceof ArrayType array) {
            return new TypeName.ArrayOf(of(array.getComponentType()));
        }
        if (type instanceof WildcardType wildcard) {
            return wildcard.getExtendedType()
                    .<TypeName>map(bound -> new TypeName.Bounded(of(bound), true))
                    .or(() -> wildcard.getSuperType().map(bound -> new TypeName.Bounded(of(bound), false)))
                    .orElse(ANY);
        }
        return type.isVoidType() ? VOID : UNKNOWN;
    }

    static TypeName of(Parameter parameter) {
        TypeName type = of(parameter.getType());
        return parameter.isVarArgs() ? new TypeName.ArrayOf(type) : type;
    }

    static List<TypeName> all(List<? extends Type> types) {
        return Lists.map(types, TypeSyntax::of);
    }

    static List<TypeParameterStub> typeParameters(List<TypeParameter> parameters) {
        return Lists.map(parameters, each -> new TypeParameterStub(each.getNameAsString(), all(each.getTypeBound())));
    }

    /** A class with its own variables as its arguments. */
    static TypeName applied(String name, List<TypeParameterStub> variables) {
        return new TypeName.Named(List.of(name), Lists.map(variables, each -> applied(each.name(), List.of())));
    }

    /** Whether the type is left to inference: {@code var}, Lombok's {@code val}, or that of a bare lambda parameter. */
    static boolean isInferred(Type type) {
        return type.isUnknownType()
                || (type instanceof ClassOrInterfaceType named
                        && (named.getNameAsString().equals("var")
                                || named.getNameAsString().equals("val")));
    }

    static List<String> parts(ClassOrInterfaceType type) {
        return append(type.getScope().map(TypeSyntax::parts), type.getNameAsString());
    }

    static List<String> parts(Name name) {
        return append(name.getQualifier().map(TypeSyntax::parts), name.getIdentifier());
    }

    private static List<String> append(Optional<List<String>> qualifier, String last) {
        return qualifier.isEmpty() ? List.of(last) : Lists.concat(qualifier.get(), List.of(last));
    }
}
