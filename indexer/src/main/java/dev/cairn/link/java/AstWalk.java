package dev.cairn.link.java;

import com.github.javaparser.ast.expr.Expression;
import dev.cairn.link.Project;
import dev.cairn.link.java.JType.Special;

/** One walk over one file: its visitors, and the current scope. */
final class AstWalk {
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
    final ClassHierarchy hierarchy;
    final Conversions conversions;
    final ClassMembers members;
    final LinkCollector links;
    final MemberGuesser guesses = new MemberGuesser(this);
    final HiddenTypes hidden = new HiddenTypes(this);
    final Overloads overloads = new Overloads(this);
    final LibraryChoices libraries = new LibraryChoices(this);
    final TypeVisitor types = new TypeVisitor(this);
    final NameVisitor names = new NameVisitor(this);
    final CallVisitor calls = new CallVisitor(this);
    final ExpressionVisitor expressions = new ExpressionVisitor(this);
    final StatementVisitor statements = new StatementVisitor(this);
    final DeclarationVisitor declarations = new DeclarationVisitor(this);

    JavaScope scope;
    Results returns = new Results(Special.UNKNOWN);
    Results yields = new Results(Special.UNKNOWN);

    AstWalk(Project project, ClassFinder classes, SourceFile file) {
        this.file = file;
        this.classes = classes;
        this.resolver = new TypeResolver(project, classes);
        this.hierarchy = new ClassHierarchy(project, resolver);
        this.conversions = new Conversions(resolver, hierarchy);
        this.members = new ClassMembers(project, resolver, hierarchy, conversions);
        this.links = new LinkCollector(file, classes);
        this.scope = file.scope;
    }

    void declare(String name, JType type) {
        scope = scope.with(new JavaScope.Local(name, type));
    }

    /** Runs the work in a scope, and drops what it declares. */
    void within(JavaScope inner, Runnable work) {
        JavaScope outer = scope;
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
    void addResult(Results results, Expression value) {
        JType type = expressions.type(value, results.target);
        results.type = results.type == JType.Primitive.VOID ? type : conversions.common(results.type, type);
    }
}
