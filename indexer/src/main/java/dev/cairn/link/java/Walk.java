package dev.cairn.link.java;

import com.github.javaparser.ast.expr.Expression;
import dev.cairn.link.Project;
import dev.cairn.link.java.JType.Special;

/** One walk over one file: the parts that do it, and where it stands. */
final class Walk {
    /** Gathers the values that a method, lambda or switch expression gives. */
    static final class Results {
        final JType target;
        JType type = JType.Primitive.VOID;

        Results(JType target) {
            this.target = target;
        }
    }

    final SourceFile file;
    final ClassFinder classes;
    final TypeResolver resolver;
    final Hierarchy hierarchy;
    final Conversions conversions;
    final Members members;
    final Sites sites;
    final Guesses guesses;
    final Overloads overloads = new Overloads(this);
    final TypeUses types = new TypeUses(this);
    final NameUses names = new NameUses(this);
    final Calls calls = new Calls(this);
    final Expressions expressions = new Expressions(this);
    final Statements statements = new Statements(this);
    final Declarations declarations = new Declarations(this);

    Scope scope;
    Results returns = new Results(Special.UNKNOWN);
    Results yields = new Results(Special.UNKNOWN);

    Walk(Project project, ClassFinder classes, SourceFile file) {
        this.file = file;
        this.classes = classes;
        this.resolver = new TypeResolver(project, classes);
        this.hierarchy = new Hierarchy(project, resolver);
        this.conversions = new Conversions(resolver, hierarchy);
        this.members = new Members(project, resolver, hierarchy, conversions);
        this.sites = new Sites(file);
        this.guesses = new Guesses(project, file);
        this.scope = file.scope;
    }

    void declare(String name, JType type) {
        scope = scope.with(new Scope.Local(name, type));
    }

    /** What the work declares ends with it. */
    void within(Scope inner, Runnable work) {
        Scope outer = scope;
        scope = inner;
        work.run();
        scope = outer;
    }

    /** Walks the body of a method or lambda, and returns the type of what it returns. */
    JType body(JType target, Runnable work) {
        Results outer = returns;
        Results inner = new Results(target);
        returns = inner;
        work.run();
        returns = outer;
        return inner.type;
    }

    /** Walks a value that is returned or yielded. */
    void give(Results results, Expression value) {
        JType type = expressions.type(value, results.target);
        results.type = results.type == JType.Primitive.VOID ? type : conversions.common(results.type, type);
    }
}
