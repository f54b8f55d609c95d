package dev.cairn.format.code.facts;

import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says what its surroundings expect of a literal or lambda, and what a pattern is matched with. Ask once every call
 * has been reduced, since only then are arguments known as such.
 */
final class ContextTypes {
    private final Outline outline;
    private final Marks marks;
    private final ExprBuilder expressions;
    private final List<Declared> declared;
    private final Map<Node, Optional<Expr>> known = new HashMap<>();
    private final Map<Node, Optional<Expr>> members = new HashMap<>();
    private final Map<Node, Integer> positions = new HashMap<>();
    private final Map<Node, Declared> patternParameters = new HashMap<>();

    ContextTypes(Outline outline, ExprBuilder expressions, List<Declared> declared) {
        this.outline = outline;
        this.marks = outline.marks();
        this.expressions = expressions;
        this.declared = declared;
        for (Declaration each : outline.declarations()) {
            if (each.kind() == Kind.PARAMETER && each.name().isEmpty()) {
                patternParameters.put(each.node(), declared.get(each.index()));
            }
        }
    }

    /** A value of the type that the node has to have; null if nothing says. */
    @Nullable
    Expr of(Node node) {
        return remembered(known, node, () -> find(node));
    }

    /** The member that an entry sets, or a field's pattern takes. */
    @Nullable
    Expr memberOf(Mark entry) {
        return remembered(members, entry.node(), () -> findMember(entry));
    }

    /** Not computeIfAbsent, since a search asks about the nodes around its own. */
    private static @Nullable Expr remembered(
            Map<Node, Optional<Expr>> answers, Node node, Supplier<@Nullable Expr> search) {
        Optional<Expr> found = answers.get(node);
        if (found == null) {
            found = Optional.ofNullable(search.get());
            answers.put(node, found);
        }
        return found.orElse(null);
    }

    private @Nullable Expr find(Node node) {
        Mark typed = marks.typed(node);
        Expr given = typed == null ? null : given(typed);
        if (given != null) {
            return given;
        }
        Node parent = node.parent();
        if (parent == null) {
            return null;
        }
        if (marks.has(node, Flag.RETURN)) {
            return Expr.of(
                    Op.RESULT,
                    "",
                    declared.get(outline.scopeWithin(parent).owner().index()));
        }
        ExprBuilder.Argument argument = expressions.argument(node);
        if (argument != null) {
            return argument(argument.call(), argument.index());
        }
        Mark own = marks.role(node);
        if (own != null && own.role() == Role.ENTRY && outline.declaredBy(node) != null) {
            // A method of a literal is its own entry.
            return memberOf(own);
        }
        Declared parameter = patternParameters.getOrDefault(node, patternParameters.get(parent));
        return parameter == null ? within(parent, node) : Expr.of(Op.BOUND, "", parameter);
    }

    private @Nullable Expr given(Mark typed) {
        Expr type = expressions.of(typed.part(Part.TYPE), Usage.TYPE);
        if (type.op() != Op.UNKNOWN) {
            return Expr.instance(type);
        }
        Node collection = typed.part(Part.ELEMENT);
        Expr value = expressions.of(collection == null ? typed.part(Part.VALUE) : collection, Usage.VALUE);
        return value.op() == Op.UNKNOWN ? null : collection == null ? value : Expr.of(Op.EACH, value, List.of());
    }

    private @Nullable Expr within(Node parent, Node node) {
        Mark role = marks.role(parent);
        if (marks.has(node, Flag.SPREAD)) {
            return of(parent);
        }
        if (role == null) {
            return isOnlyChild(node, parent) ? of(parent) : null;
        }
        boolean isValue = node.equals(role.part(Part.VALUE)) || node.equals(role.part(Part.OTHERWISE));
        return switch (role.role()) {
            case SAME -> isValue ? of(parent) : null;
            case ENTRY, FIELD_PATTERN ->
                !isValue ? null : expressions.argument(parent) == null ? memberOf(role) : of(parent);
            case LIST -> derived(Op.INDEX, of(parent));
            case TUPLE -> position(role, node);
            default -> null;
        };
    }

    private static boolean isOnlyChild(Node node, Node parent) {
        for (Node child = parent.firstChild(); child != null; child = child.next()) {
            if (child.isSignificant() && !child.equals(node)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Expr position(Mark tuple, Node node) {
        Node variant = tuple.part(Part.TYPE);
        Expr whole = of(tuple.node());
        if (whole == null && variant == null) {
            return null;
        }
        if (!positions.containsKey(node)) {
            // A part that is left out, or is "_", has no named node.
            int commas = 0;
            for (Node part = tuple.node().firstChild(); part != null; part = part.next()) {
                commas += part.type().name().equals(",") ? 1 : 0;
                positions.put(part, commas);
            }
        }
        return Expr.of(
                Op.POSITION,
                Integer.toString(positions.getOrDefault(node, 0)),
                whole == null ? expressions.of(null, Usage.VALUE) : whole,
                variant == null ? List.of() : List.of(expressions.of(variant, Usage.VALUE)));
    }

    private @Nullable Expr findMember(Mark entry) {
        Node key = Objects.requireNonNullElse(entry.part(Part.NAME), entry.node());
        String name = outline.nameOf(key);
        ExprBuilder.Argument argument = expressions.argument(entry.node());
        Expr whole = argument == null ? containerOf(entry) : argument.call();
        if (whole == null || name.isEmpty()) {
            return null;
        }
        // In Go a key may be a field's name or, in a map, a constant.
        boolean mayBeValue = key.equals(entry.part(Part.OTHERWISE));
        Op op = argument != null ? Op.KEYWORD : entry.role() == Role.ENTRY ? Op.KEY : Op.MEMBER;
        Expr member = Expr.of(op, name, whole, mayBeValue ? List.of(expressions.name(key, Usage.VALUE)) : List.of());
        member.offset = key.start();
        return member;
    }

    /** An entry that stands in a call but is no argument, as a JSX attribute does, belongs to the first argument. */
    private @Nullable Expr containerOf(Mark entry) {
        Node container = Objects.requireNonNull(entry.node().parent());
        Mark role = marks.role(container);
        if (entry.part(Part.RECEIVER) != null) {
            return expressions.of(entry.part(Part.RECEIVER), Usage.VALUE);
        }
        if (role != null && (role.role() == Role.CALL || role.role() == Role.CAST)) {
            Expr whole = expressions.of(container, Usage.VALUE);
            return whole.isCall() ? argument(whole, 0) : whole;
        }
        return of(container);
    }

    private static Expr argument(Expr call, int index) {
        return Expr.of(Op.ARGUMENT, Integer.toString(index), call, List.of());
    }

    private static @Nullable Expr derived(Op op, @Nullable Expr whole) {
        return whole == null ? null : Expr.of(op, whole, List.of());
    }
}
