package dev.cairn.link.java;

import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.IntersectionType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import com.github.javaparser.ast.type.UnionType;
import com.github.javaparser.ast.type.WildcardType;
import dev.cairn.api.LinkType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import java.util.List;

/** Resolves the types and annotations that a file writes, and links each class that they name. */
record TypeVisitor(AstWalk walk) {
    JType use(Type type) {
        if (type instanceof ClassOrInterfaceType named) {
            return link(LinkType.USES, named);
        }
        annotations(type.getAnnotations());
        if (type instanceof ArrayType array) {
            return new JType.Array(use(array.getComponentType()));
        }
        if (type instanceof WildcardType wildcard) {
            return wildcard.getExtendedType()
                    .map(bound -> new JType.Wildcard(use(bound), true))
                    .or(() -> wildcard.getSuperType().map(bound -> new JType.Wildcard(use(bound), false)))
                    .orElse(JType.Wildcard.UNBOUNDED);
        }
        if (type instanceof UnionType union) {
            return useAll(union.getElements()).stream()
                    .reduce(walk.conversions::commonReference)
                    .orElse(Special.UNKNOWN);
        }
        if (type instanceof IntersectionType intersection) {
            return intersectionOf(useAll(intersection.getElements()));
        }
        return walk.resolver.resolve(TypeSyntax.of(type), walk.scope);
    }

    List<JType> useAll(List<? extends Type> types) {
        return Lists.map(types, this::use);
    }

    JType link(LinkType linkType, ClassOrInterfaceType type) {
        JType resolved = resolve(type);
        walk.links.toType(linkType, SourceParser.line(type.getName()), resolved);
        return resolved;
    }

    /** Links the type's qualifier and arguments, and leaves the type itself to the caller. */
    JType resolve(ClassOrInterfaceType type) {
        annotations(type.getAnnotations());
        type.getScope().ifPresent(this::use);
        return withArguments(walk.resolver.qualified(TypeSyntax.parts(type), walk.scope), type);
    }

    JType withArguments(JType raw, ClassOrInterfaceType written) {
        List<JType> arguments = written.getTypeArguments().map(this::useAll).orElse(List.of());
        return raw.withArguments(arguments);
    }

    /** Declares a parameter, which has the {@code inferred} type unless it writes one. */
    JType declare(Parameter parameter, JType inferred) {
        annotations(parameter.getAnnotations());
        JType element = TypeSyntax.isInferred(parameter.getType()) ? inferred : use(parameter.getType());
        JType type = parameter.isVarArgs() ? new JType.Array(element) : element;
        walk.declare(parameter.getNameAsString(), type);
        return type;
    }

    void bounds(List<TypeParameter> parameters) {
        parameters.forEach(parameter -> parameter.getTypeBound().forEach(this::use));
    }

    void annotations(List<AnnotationExpr> annotations) {
        annotations.forEach(this::annotation);
    }

    void annotation(AnnotationExpr annotation) {
        JType type = walk.resolver.qualified(TypeSyntax.parts(annotation.getName()), walk.scope);
        walk.links.toType(LinkType.USES, SourceParser.lastLine(annotation.getName()), type);
        if (annotation instanceof SingleMemberAnnotationExpr single) {
            element(type, "value", SourceParser.line(single.getMemberValue()), single.getMemberValue());
        } else if (annotation instanceof NormalAnnotationExpr normal) {
            for (MemberValuePair pair : normal.getPairs()) {
                element(type, pair.getNameAsString(), SourceParser.line(pair), pair.getValue());
            }
        }
    }

    private void element(JType annotation, String name, int line, Expression value) {
        walk.members
                .methods(annotation, name, walk.scope)
                .forEach(element -> walk.links.toMethod(LinkType.USES, line, element, true));
        walk.expressions.type(value);
    }

    /** A variable with several bounds has the members of all, as an intersection does. */
    private JType intersectionOf(List<JType> types) {
        return new JType.Variable(new TypeParameterStub("", Lists.map(types, TypeName.Fixed::new)), walk.scope);
    }
}
