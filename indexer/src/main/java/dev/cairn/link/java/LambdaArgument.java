package dev.cairn.link.java;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.WhileStmt;
import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lambda, whose body is walked once its parameters' types are known. */
final class LambdaArgument implements Argument.Functional {
    private final AstWalk walk;
    private final LambdaExpr lambda;
    private final JavaScope scope;
    private final List<JType> parameters = new ArrayList<>();

    /** Present once the body has been walked. */
    private @Nullable JType result;

    LambdaArgument(AstWalk walk, LambdaExpr lambda) {
        this.walk = walk;
        this.lambda = lambda;
        this.scope = walk.scope;
    }

    @Override
    public boolean hasShapeOf(MethodSymbol function) {
        if (function.parameters().size() != lambda.getParameters().size()) {
            return false;
        }
        boolean wantsValue = function.result() != JType.Primitive.VOID;
        if (lambda.getBody() instanceof ExpressionStmt body) {
            return wantsValue || isStatement(body.getExpression());
        }
        return returnsValue(lambda.getBody()) ? wantsValue : (!wantsValue || mayNeverEnd(lambda.getBody()));
    }

    @Override
    public JType fixedResult() {
        if (!isExplicit()) {
            return Special.UNKNOWN;
        }
        JType type = walkBody(List.of(), Special.UNKNOWN);
        return type == JType.Primitive.VOID && mayNeverEnd(lambda.getBody()) ? Special.NULL : type;
    }

    @Override
    public JType walkedResult() {
        return result == null ? Special.UNKNOWN : result;
    }

    @Override
    public boolean advance(JType parameter, Inference inference, boolean force) {
        MethodSymbol function =
                walk.members.function(parameter instanceof JType.Variable ? inference.apply(parameter) : parameter);
        if (function == null) {
            if (!force && inference.isOpen(parameter)) {
                return false;
            }
            walkBody(
                    Collections.nCopies(lambda.getParameters().size(), walk.hidden.within(inference.apply(parameter))),
                    Special.UNKNOWN);
            return true;
        }
        if (!force && !isExplicit() && function.parameters().stream().anyMatch(inference::isOpen)) {
            return false;
        }
        JType wanted = function.result().withoutWildcard();
        JType type = walkBody(
                Lists.map(
                        function.parameters(), each -> inference.conclude(each).withoutWildcard()),
                inference.apply(wanted));
        if (isExplicit()) {
            for (int index = 0; index < parameters.size(); index++) {
                inference.fromTarget(function.parameter(index, false), parameters.get(index));
            }
        }
        if (type != JType.Primitive.VOID) {
            inference.fromArgument(wanted, type);
        }
        return true;
    }

    private boolean isExplicit() {
        return lambda.getParameters().stream().noneMatch(parameter -> TypeSyntax.isInferred(parameter.getType()));
    }

    private JType walkBody(List<JType> inferred, JType target) {
        if (result == null) {
            result = walk.body(
                    target,
                    () -> walk.within(scope, () -> {
                        for (Parameter parameter : lambda.getParameters()) {
                            int index = parameters.size();
                            parameters.add(walk.types.declare(
                                    parameter, index < inferred.size() ? inferred.get(index) : Special.UNKNOWN));
                        }
                        if (lambda.getBody() instanceof ExpressionStmt body) {
                            walk.addResult(walk.returns, body.getExpression());
                        } else {
                            walk.statements.statement(lambda.getBody());
                        }
                    }));
        }
        return result;
    }

    private static boolean isStatement(Expression expression) {
        return expression.isMethodCallExpr()
                || expression.isObjectCreationExpr()
                || expression.isAssignExpr()
                || (expression instanceof UnaryExpr unary
                        && unary.getOperator().asString().length() == 2);
    }

    private static boolean returnsValue(Node node) {
        if (node instanceof ReturnStmt statement) {
            return statement.getExpression().isPresent();
        }
        return !(node instanceof Expression || node instanceof BodyDeclaration)
                && node.getChildNodes().stream().anyMatch(LambdaArgument::returnsValue);
    }

    private static boolean mayNeverEnd(Statement body) {
        return body instanceof BlockStmt block
                && block.getStatements()
                        .getLast()
                        .filter(last -> last.isThrowStmt()
                                || (last instanceof WhileStmt loop
                                        && loop.getCondition().isBooleanLiteralExpr()))
                        .isPresent();
    }
}
