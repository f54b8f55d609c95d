package dev.cairn.link.framework.code;

import com.google.common.collect.ImmutableList;
import dev.cairn.format.code.facts.CollectedFacts;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the values that a variable was given. */
final class Variables {
    private static final Set<String> NOTHING = Set.of("null", "None", "nil", "undefined");

    private static final Set<String> REBINDING = Set.of("global_statement", "nonlocal_statement");

    /** How far a pattern may lie above the name that it binds. */
    private static final int DEEPEST_PATTERN = 3;

    private Variables() {}

    static boolean isNothing(Code value) {
        return value.node().end() - value.node().start() <= "undefined".length() && NOTHING.contains(value.source());
    }

    /** The latest first. Empty for a parameter, unless its function is being looked into. */
    static List<Code> valuesOf(Symbol variable, Code use) {
        Declaration source = variable.declaration();
        Code within = variable.file().equals(use.file()) ? use : variable.file().root();
        List<Code> values = new ArrayList<>();
        for (Syntax.Assignment assignment : assignments(variable, use)) {
            if (!assignment.adds()) {
                values.add(within.at(assignment.value()));
            }
        }
        Code initial = source == null ? null : initial(source, within);
        if (initial != null) {
            values.add(initial);
        }
        if (source != null && variable.kind() == Kind.PROPERTY) {
            values.addAll(variable.results());
        }
        Expr given = variable.declared().value();
        if (values.isEmpty() && given != null && given.op() == Expr.Op.INJECTED) {
            Symbol fixture = Objects.requireNonNull(variable.parent()).fixture(variable.name());
            values.addAll(fixture == null ? List.of() : fixture.results());
        }
        values.removeIf(Variables::isNothing);
        return values;
    }

    /** Those that may have run before a use, the latest first. */
    static List<Syntax.Assignment> assignments(Symbol variable, Code use) {
        SourceFile file = variable.file();
        Declaration source = variable.declaration();
        boolean inOrder = file.equals(use.file())
                && !variable.is(Declared.Modifier.ASSIGNED)
                && (!variable.isIndexed() || use.holder().equals(variable.parent()));
        List<Syntax.Assignment> found = new ArrayList<>();
        for (Syntax.Assignment each : ImmutableList.copyOf(
                        file.syntax().assignmentsTo(variable.name().replace("$", "")))
                .reverse()) {
            if (found.size() < Origins.MOST
                    && !(inOrder && each.node().end() > use.node().start())
                    && !(source != null && each.node().equals(source.node()))
                    && variable.equals(file.root().at(each.target()).symbol())
                    && !shadows(file.root().at(each.target()), variable)) {
                found.add(each);
            }
        }
        return found;
    }

    /** In Python an assignment in a function makes a variable of its own, unless the function says otherwise. */
    private static boolean shadows(Code target, Symbol variable) {
        Symbol local = target.declaredLocal();
        if (local == null || Objects.equals(local.parent(), variable.parent())) {
            return false;
        }
        Code function = target.holder().code();
        return function != null
                && target.file().syntax().within(function.node()).stream()
                        .noneMatch(node -> Syntax.is(node, REBINDING));
    }

    private static @Nullable Code initial(Declaration source, Code within) {
        if (source.kind() == Kind.PARAMETER) {
            return argument(source, within);
        }
        Syntax syntax = within.file().syntax();
        Node node = source.node();
        Mark field = Lists.firstOf(
                List.of(node, Objects.requireNonNullElse(node.parent(), node)),
                each -> syntax.marked(each, Role.FIELD_PATTERN));
        if (field != null) {
            Code whole = matched(Objects.requireNonNull(field.node().parent()), within);
            Code member = whole == null
                    ? null
                    : whole.property(syntax.text(Objects.requireNonNullElse(field.part(Part.NAME), field.node())));
            return member == null && whole != null ? within.atOrNull(syntax.initialiser(source)) : member;
        }
        Node value = syntax.initialiser(source);
        return value == null ? positional(node, within) : within.at(value);
    }

    /** Of "a, b = x, y" each has its own value; of "a, err = f()" the first has it. */
    private static @Nullable Code positional(Node name, Code within) {
        Node pattern = name.parent();
        Mark typed = pattern == null
                ? null
                : within.file().parsed().outline().marks().typed(pattern);
        Node value = typed == null ? null : typed.part(Part.VALUE);
        if (pattern == null || value == null || !pattern.type().name().endsWith("_list")) {
            return null;
        }
        int position = pattern.significantChildren().indexOf(name);
        List<Node> values = Nodes.is(value, "expression_list") ? value.significantChildren() : List.of(value);
        return position >= 0 && position < values.size() ? within.at(values.get(position)) : null;
    }

    /** The value that a pattern takes apart: an initialiser, or an argument. */
    private static @Nullable Code matched(Node pattern, Code within) {
        Outline outline = within.file().parsed().outline();
        Mark typed = outline.marks().typed(pattern);
        if (typed != null && typed.part(Part.VALUE) != null) {
            return within.atOrNull(typed.part(Part.VALUE));
        }
        Symbol function = within.at(pattern).holder();
        Node outer = pattern;
        for (int i = 0; outer != null && i < DEEPEST_PATTERN; i++, outer = outer.parent()) {
            for (Symbol parameter : function.parameters()) {
                Declaration source = parameter.declaration();
                if (source != null && source.node().equals(outer)) {
                    return argument(source, within);
                }
            }
        }
        return null;
    }

    private static @Nullable Code argument(Declaration parameter, Code within) {
        Frame frame = Frame.find(within.frame(), parameter.parent());
        if (frame == null) {
            return null;
        }
        CollectedFacts facts = within.file().parsed().facts();
        List<Declared> parameters = facts.declaredBy(frame.function()).parameters();
        int position = parameters.indexOf(facts.declaredBy(parameter));
        if (parameters.get(0).is(Declared.Modifier.EXTENDED) && position-- == 0) {
            return frame.call().receiver();
        }
        Code given = frame.call().argument(position, parameter.name());
        return given == null ? within.atOrNull(within.file().syntax().initialiser(parameter)) : given;
    }
}
