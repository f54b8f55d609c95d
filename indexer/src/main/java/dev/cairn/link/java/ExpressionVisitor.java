package dev.cairn.link.java;

import com.github.javaparser.ast.ArrayCreationLevel;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ComponentPatternExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.RecordPatternExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.type.IntersectionType;
import com.github.javaparser.ast.type.Type;
import dev.cairn.link.java.JType.Special;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Walks expressions, linking what they name, and works out their types. */
record ExpressionVisitor(AstWalk walk) {
    JType type(Expression expression) {
        return type(expression, Special.UNKNOWN);
    }

    /** The {@code target} is the type that the context wants, from which lambdas and generic calls learn. */
    JType type(Expression expression, JType target) {
        if (expression instanceof NameExpr || expression instanceof FieldAccessExpr) {
            NameVisitor.Meaning meaning = walk.names.meaning(expression);
            return meaning.isType() ? Special.UNKNOWN : meaning.type();
        }
        if (expression instanceof MethodCallExpr call) {
            return walk.calls.method(call).finish(target);
        }
        if (expression instanceof LiteralExpr literal) {
            return literal(literal);
        }
        if (expression instanceof ObjectCreationExpr creation) {
            return creation.getAnonymousClassBody()
                    .map(body -> walk.calls.anonymousClass(creation, body, target))
                    .orElseGet(() -> walk.calls.creation(creation).finish(target));
        }
        if (expression instanceof LambdaExpr lambda) {
            return functional(new LambdaArgument(walk, lambda), target);
        }
        if (expression instanceof MethodReferenceExpr reference) {
            return reference(reference, reference.getScope(), target);
        }
        if (expression instanceof EnclosedExpr enclosed) {
            return type(enclosed.getInner(), target);
        }
        if (expression instanceof ConditionalExpr conditional) {
            return conditional(conditional, target);
        }
        if (expression instanceof SwitchExpr selection) {
            return walk.statements.switchValue(selection, target);
        }
        if (expression instanceof ArrayInitializerExpr initializer) {
            initializer.getValues().forEach(value -> type(value, elementOf(target)));
            return target;
        }
        return operation(expression);
    }

    /** Declares the variables of a pattern that is matched against a value. */
    void pattern(Expression pattern, JType matched) {
        if (pattern instanceof TypePatternExpr binding) {
            Type written = binding.getType();
            walk.declare(binding.getNameAsString(), TypeSyntax.isInferred(written) ? matched : walk.types.use(written));
        } else if (pattern instanceof RecordPatternExpr deconstruction) {
            List<MethodSymbol> constructors = walk.calls.constructors(walk.types.use(deconstruction.getType()), false);
            List<ComponentPatternExpr> components = deconstruction.getPatternList();
            MethodSymbol canonical = constructors.stream()
                    .filter(constructor -> constructor.takes(components.size()))
                    .reduce((earlier, later) -> later)
                    .orElse(null);
            for (int index = 0; index < components.size(); index++) {
                pattern(components.get(index), canonical == null ? Special.UNKNOWN : canonical.parameter(index, false));
            }
        }
    }

    /** The type of an array's or an iterable's elements. */
    JType elementOf(JType type) {
        if (type instanceof JType.Array array) {
            return array.element();
        }
        JType.Declared iterable =
                walk.hierarchy.asSuper(type, walk.resolver.lang("Iterable").symbol());
        return iterable == null || iterable.arguments().isEmpty()
                ? walk.hidden.within(type)
                : walk.hierarchy.valueType(iterable.arguments().get(0));
    }

    /** JavaParser reads {@code (T) this::run} as {@code ((T) this)::run}, and likewise after a conditional. */
    static boolean isMisparsed(MethodReferenceExpr reference) {
        return reference.getScope().isCastExpr() || reference.getScope().isConditionalExpr();
    }

    private JType reference(MethodReferenceExpr reference, Expression qualifier, JType target) {
        if (qualifier instanceof CastExpr cast) {
            return reference(reference, cast.getExpression(), functionalBound(walk.types.use(cast.getType())));
        }
        if (qualifier instanceof ConditionalExpr conditional) {
            type(conditional.getCondition());
            type(conditional.getThenExpr(), target);
            return reference(reference, conditional.getElseExpr(), target);
        }
        return functional(new ReferenceArgument(walk, reference, qualifier), target);
    }

    private JType functional(Argument.Functional function, JType target) {
        function.advance(target, new Inference(walk, List.of()), true);
        return target;
    }

    private JType operation(Expression expression) {
        if (expression instanceof BinaryExpr binary) {
            return chain(binary);
        }
        if (expression instanceof AssignExpr assignment) {
            JType type = type(assignment.getTarget());
            type(assignment.getValue(), type);
            return type;
        }
        if (expression instanceof UnaryExpr unary) {
            JType operand = type(unary.getExpression());
            return switch (unary.getOperator()) {
                case LOGICAL_COMPLEMENT -> JType.Primitive.BOOLEAN;
                case PLUS, MINUS, BITWISE_COMPLEMENT -> walk.conversions.promoted(operand, operand);
                default -> operand;
            };
        }
        if (expression instanceof CastExpr cast) {
            JType type = walk.types.use(cast.getType());
            type(cast.getExpression(), cast.getType() instanceof IntersectionType ? functionalBound(type) : type);
            return type;
        }
        if (expression instanceof ArrayAccessExpr access) {
            JType array = type(access.getName());
            type(access.getIndex());
            return elementOf(array);
        }
        if (expression instanceof InstanceOfExpr test) {
            JType tested = type(test.getExpression());
            test.getPattern().ifPresentOrElse(each -> pattern(each, tested), () -> walk.types.use(test.getType()));
            return JType.Primitive.BOOLEAN;
        }
        return primary(expression);
    }

    private JType primary(Expression expression) {
        if (expression instanceof ThisExpr self) {
            return walk.names.self(self.getTypeName());
        }
        if (expression instanceof SuperExpr parent) {
            return walk.names.parent(parent.getTypeName());
        }
        if (expression instanceof ClassExpr literal) {
            JType named = walk.conversions.boxed(walk.types.use(literal.getType()));
            return new JType.Declared(walk.resolver.lang("Class").symbol(), List.of(named));
        }
        if (expression instanceof ArrayCreationExpr creation) {
            return array(creation);
        }
        if (expression instanceof VariableDeclarationExpr declaration) {
            walk.statements.variables(declaration, Special.UNKNOWN);
        } else if (expression instanceof AnnotationExpr annotation) {
            walk.types.annotation(annotation);
        }
        return Special.UNKNOWN;
    }

    private JType functionalBound(JType intersection) {
        for (JType.Declared bound : walk.hierarchy.classesOf(intersection)) {
            if (walk.members.function(bound) != null) {
                return bound;
            }
        }
        return intersection;
    }

    private JType array(ArrayCreationExpr creation) {
        JType type = walk.types.use(creation.getElementType());
        for (ArrayCreationLevel level : creation.getLevels()) {
            level.getDimension().ifPresent(this::type);
            type = new JType.Array(type);
        }
        return creation.getInitializer().isPresent()
                ? type(creation.getInitializer().get(), type)
                : type;
    }

    private JType literal(LiteralExpr literal) {
        if (literal.isIntegerLiteralExpr()) {
            return JType.Primitive.INT;
        }
        if (literal.isLongLiteralExpr()) {
            return JType.Primitive.LONG;
        }
        if (literal instanceof DoubleLiteralExpr number) {
            boolean single =
                    number.getValue().endsWith("f") || number.getValue().endsWith("F");
            return single ? JType.Primitive.FLOAT : JType.Primitive.DOUBLE;
        }
        if (literal.isCharLiteralExpr()) {
            return JType.Primitive.CHAR;
        }
        if (literal.isBooleanLiteralExpr()) {
            return JType.Primitive.BOOLEAN;
        }
        return literal.isNullLiteralExpr() ? Special.NULL : walk.resolver.lang("String");
    }

    private JType conditional(ConditionalExpr conditional, JType target) {
        type(conditional.getCondition());
        JType first = type(conditional.getThenExpr(), target);
        JType second = type(conditional.getElseExpr(), target);
        if (conditional.getThenExpr().isIntegerLiteralExpr() && isNarrow(second)) {
            return second;
        }
        if (conditional.getElseExpr().isIntegerLiteralExpr() && isNarrow(first)) {
            return first;
        }
        return walk.conversions.common(first, second);
    }

    private static boolean isNarrow(JType type) {
        return type instanceof JType.Primitive primitive && primitive.compareTo(JType.Primitive.INT) < 0;
    }

    /** Generated code joins thousands of operands, so the left spine is walked in a loop. */
    private JType chain(BinaryExpr last) {
        Deque<BinaryExpr> operations = new ArrayDeque<>();
        Expression first = last;
        while (first instanceof BinaryExpr binary) {
            operations.push(binary);
            first = binary.getLeft();
        }
        JType type = type(first);
        for (BinaryExpr operation : operations) {
            type = binary(operation.getOperator(), type, type(operation.getRight()));
        }
        return type;
    }

    private JType binary(BinaryExpr.Operator operator, JType left, JType right) {
        return switch (operator) {
            case OR, AND, EQUALS, NOT_EQUALS, LESS, GREATER, LESS_EQUALS, GREATER_EQUALS -> JType.Primitive.BOOLEAN;
            case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> walk.conversions.promoted(left, left);
            case PLUS -> isString(left) ? left : isString(right) ? right : walk.conversions.promoted(left, right);
            default -> walk.conversions.promoted(left, right);
        };
    }

    private static boolean isString(JType type) {
        return type instanceof JType.Declared declared && declared.symbol().id.equals("java.lang.String");
    }
}
