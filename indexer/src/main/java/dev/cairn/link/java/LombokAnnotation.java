package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.cairn.link.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of Lombok's annotations, or its absence. */
record LombokAnnotation(@Nullable AnnotationExpr written) {
    private static final LombokAnnotation ABSENT = new LombokAnnotation(null);

    /** The first of these that a declaration has. Other libraries' namesakes do not count. */
    static LombokAnnotation on(NodeWithAnnotations<?> declaration, String... names) {
        for (String name : names) {
            for (AnnotationExpr annotation : declaration.getAnnotations()) {
                if (annotation.getName().getIdentifier().equals(name) && isLomboks(annotation)) {
                    return new LombokAnnotation(annotation);
                }
            }
        }
        return ABSENT;
    }

    private static boolean isLomboks(AnnotationExpr annotation) {
        String name = annotation.getNameAsString();
        if (name.contains(".")) {
            return name.startsWith("lombok.");
        }
        List<ImportDeclaration> imports = annotation
                .findCompilationUnit()
                .<List<ImportDeclaration>>map(CompilationUnit::getImports)
                .orElse(List.of());
        List<ImportDeclaration> single =
                Lists.filter(imports, each -> each.getName().getIdentifier().equals(name));
        return (single.isEmpty() ? Lists.filter(imports, ImportDeclaration::isAsterisk) : single)
                .stream().anyMatch(each -> (each.getNameAsString() + ".").startsWith("lombok."));
    }

    boolean isPresent() {
        return written != null;
    }

    /** Present, and not switched off with {@code AccessLevel.NONE}. */
    boolean generates() {
        return isPresent() && !value("value", "").equals("NONE");
    }

    LombokAnnotation or(LombokAnnotation other) {
        return isPresent() ? this : other;
    }

    boolean says(String element) {
        return value(element, "").equals("true");
    }

    /** An element's string, boolean or constant's name. */
    String value(String element, String otherwise) {
        Expression value = null;
        if (written instanceof SingleMemberAnnotationExpr single && element.equals("value")) {
            value = single.getMemberValue();
        } else if (written instanceof NormalAnnotationExpr normal) {
            for (MemberValuePair pair : normal.getPairs()) {
                value = pair.getNameAsString().equals(element) ? pair.getValue() : value;
            }
        }
        String text = "";
        if (value instanceof NodeWithSimpleName<?> constant) {
            text = constant.getNameAsString();
        } else if (value != null && value.isStringLiteralExpr()) {
            text = value.asStringLiteralExpr().getValue();
        } else if (value != null && value.isBooleanLiteralExpr()) {
            text = String.valueOf(value.asBooleanLiteralExpr().getValue());
        }
        return text.isEmpty() ? otherwise : text;
    }
}
