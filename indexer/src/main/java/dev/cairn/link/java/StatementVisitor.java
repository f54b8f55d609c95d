package dev.cairn.link.java;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ComponentPatternExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import dev.cairn.link.java.JType.Special;

/** Walks statements, and keeps the scope in step with what they declare. */
record StatementVisitor(AstWalk walk) {
    void statement(Statement statement) {
        if (statement instanceof ExpressionStmt simple) {
            walk.expressions.type(simple.getExpression());
        } else if (statement instanceof BlockStmt block) {
            scoped(() -> block.getStatements().forEach(this::statement));
        } else if (statement instanceof ReturnStmt exit) {
            exit.getExpression().ifPresent(value -> walk.addResult(walk.returns, value));
        } else if (statement instanceof IfStmt branch) {
            ifStatement(branch);
        } else if (statement instanceof ForStmt loop) {
            scoped(() -> forLoop(loop));
        } else if (statement instanceof ForEachStmt loop) {
            scoped(() -> forEachLoop(loop));
        } else if (statement instanceof TryStmt attempt) {
            tryStatement(attempt);
        } else if (statement instanceof SwitchStmt selection) {
            scoped(() -> entries(selection, false));
        } else if (statement instanceof YieldStmt exit) {
            walk.addResult(walk.yields, exit.getExpression());
        } else if (statement instanceof ExplicitConstructorInvocationStmt call) {
            walk.calls.delegation(call);
        } else {
            statement.getChildNodes().forEach(this::part);
        }
    }

    JType switchValue(SwitchExpr selection, JType target) {
        AstWalk.Results outer = walk.yields;
        AstWalk.Results inner = new AstWalk.Results(target);
        walk.yields = inner;
        scoped(() -> entries(selection, true));
        walk.yields = outer;
        return inner.type;
    }

    /** A {@code var} without an initialiser has the {@code inferred} type. */
    void variables(VariableDeclarationExpr declaration, JType inferred) {
        walk.types.annotations(declaration.getAnnotations());
        for (VariableDeclarator variable : declaration.getVariables()) {
            if (TypeSyntax.isInferred(variable.getType())) {
                JType type =
                        variable.getInitializer().map(walk.expressions::type).orElse(inferred);
                walk.declare(variable.getNameAsString(), type);
            } else {
                JType type = walk.types.use(variable.getType());
                walk.declare(variable.getNameAsString(), type);
                variable.getInitializer().ifPresent(value -> walk.expressions.type(value, type));
            }
        }
    }

    private void part(Node node) {
        if (node instanceof Expression expression) {
            walk.expressions.type(expression);
        } else if (node instanceof Statement statement) {
            statement(statement);
        } else if (node instanceof TypeDeclaration<?> type) {
            walk.declarations.local(type);
        }
    }

    private void scoped(Runnable work) {
        walk.within(walk.scope, work);
    }

    /** A pattern's variables outlive the statement only where the test is negated: {@code if (!(x instanceof T t))}. */
    private void ifStatement(IfStmt branch) {
        JavaScope before = walk.scope;
        walk.expressions.type(branch.getCondition());
        boolean outlive = !before.equals(walk.scope)
                && branch.getCondition().findFirst(UnaryExpr.class).isPresent();
        statement(branch.getThenStmt());
        walk.scope = outlive ? walk.scope : before;
        branch.getElseStmt().ifPresent(this::statement);
    }

    private void forLoop(ForStmt loop) {
        loop.getInitialization().forEach(this::part);
        loop.getCompare().ifPresent(this::part);
        loop.getUpdate().forEach(this::part);
        statement(loop.getBody());
    }

    private void forEachLoop(ForEachStmt loop) {
        variables(loop.getVariable(), walk.expressions.elementOf(walk.expressions.type(loop.getIterable())));
        statement(loop.getBody());
    }

    private void tryStatement(TryStmt attempt) {
        scoped(() -> {
            attempt.getResources().forEach(this::part);
            statement(attempt.getTryBlock());
        });
        for (CatchClause clause : attempt.getCatchClauses()) {
            scoped(() -> {
                walk.types.declare(clause.getParameter(), Special.UNKNOWN);
                statement(clause.getBody());
            });
        }
        attempt.getFinallyBlock().ifPresent(this::statement);
    }

    private void entries(SwitchNode selection, boolean givesValue) {
        JType selector = walk.expressions.type(selection.getSelector());
        for (SwitchEntry entry : selection.getEntries()) {
            entry.getLabels().forEach(label -> label(label, selector));
            entry.getGuard().ifPresent(this::part);
            if (givesValue && entry.getType() == SwitchEntry.Type.EXPRESSION) {
                walk.addResult(
                        walk.yields, entry.getStatement(0).asExpressionStmt().getExpression());
            } else {
                entry.getStatements().forEach(this::statement);
            }
        }
    }

    /** An enum's constants are named without their type, so a name is a guess while the selector is unknown. */
    private void label(Expression label, JType selector) {
        if (label instanceof ComponentPatternExpr) {
            walk.expressions.pattern(label, selector);
        } else if (label instanceof NameExpr name && !isNumberOrText(selector)) {
            if (walk.names.field(selector, name.getName()) == null) {
                walk.guesses.field(selector, name.getNameAsString(), SourceParser.line(name));
            }
        } else {
            walk.expressions.type(label);
        }
    }

    private boolean isNumberOrText(JType type) {
        return walk.conversions.unboxed(type) instanceof JType.Primitive
                || walk.conversions.erasedName(type).equals("java.lang.String");
    }
}
