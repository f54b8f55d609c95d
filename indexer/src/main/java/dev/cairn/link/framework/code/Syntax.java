package dev.cairn.link.framework.code;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shapes that the grammars share, beyond what their query files mark. */
final class Syntax {
    /** Annotations, which are read like calls. */
    private static final Set<String> ANNOTATIONS = Set.of("annotation", "marker_annotation", "constructor_invocation");

    private static final Set<String> ENTRIES =
            Set.of("pair", "element_value_pair", "argument", "attribute_argument", "array_element_initializer");
    private static final Set<String> COLLECTIONS = Set.of(
            "object",
            "dictionary",
            "hash",
            "array",
            "list",
            "tuple",
            "set",
            "element_value_array_initializer",
            "array_initializer",
            "collection_literal",
            "collection_expression",
            "element_binding_expression",
            "string_array",
            "symbol_array",
            "literal_value",
            "initializer_expression",
            "array_expression",
            "field_initializer_list");

    /** They hold a collection as their last child, or else are one. */
    private static final Set<String> COLLECTION_HOLDERS = Set.of(
            "composite_literal",
            "array_creation_expression",
            "implicit_array_creation_expression",
            "struct_expression");

    private static final Set<String> SPREADS =
            Set.of("spread_element", "list_splat", "dictionary_splat", "splat_argument", "hash_splat_argument");
    private static final Set<String> ASSIGNMENTS = Set.of(
            "assignment",
            "assignment_expression",
            "assignment_statement",
            "augmented_assignment",
            "augmented_assignment_expression",
            "compound_assignment_expr",
            "operator_assignment");
    private static final Set<String> CASTS_OF_FIRST = Set.of("as_expression", "type_assertion_expression");
    private static final Set<String> RETURNS = Set.of("return", "return_statement", "return_expression");
    private static final Set<String> QUALIFIED = Set.of("qualified_name", "user_type");
    private static final Set<String> TYPE_LITERALS = Set.of("class_literal", "typeof_expression");

    /** @param callee null where the name stands by itself */
    record Call(
            @Nullable Node callee,
            @Nullable Node name,
            @Nullable Node receiver,
            List<Node> arguments) {}

    record Entry(Node key, Node value) {}

    /** @param adds whether it is a "+=", or another that builds on the former value */
    record Assignment(Node node, Node target, Node value, boolean adds) {}

    private final Outline outline;
    private final Marks marks;
    private final Map<Declaration, List<Node>> results = new HashMap<>();
    private @Nullable ListMultimap<String, Assignment> assignments;

    Syntax(Outline outline) {
        this.outline = outline;
        this.marks = outline.marks();
    }

    static boolean is(Node node, Set<String> types) {
        return types.contains(node.type().name());
    }

    String text(Node node) {
        return marks.tree().text(node);
    }

    /** The node and all within it. */
    List<Node> within(Node node) {
        Node last = node;
        while (last != null && last.next() == null) {
            last = last.parent();
        }
        List<Node> nodes = marks.tree().nodes();
        return nodes.subList(
                node.index(),
                last == null
                        ? nodes.size()
                        : Objects.requireNonNull(last.next()).index());
    }

    @Nullable
    Mark marked(Node node, Role role) {
        Mark mark = marks.role(node);
        return mark != null && mark.role() == role ? mark : null;
    }

    /** What parentheses, casts, "await" and the like stand around. */
    Node unwrap(Node node) {
        Node current = node;
        for (Node inner = inner(current); inner != null; inner = inner(current)) {
            current = inner;
        }
        return current;
    }

    private @Nullable Node inner(Node node) {
        Mark mark = marks.role(node);
        if (is(node, COLLECTIONS) || is(node, COLLECTION_HOLDERS) || is(node, SPREADS) || is(node, ANNOTATIONS)) {
            return null;
        }
        List<Node> children = node.significantChildren();
        if (children.isEmpty() || Strings.isLiteral(node) || outline.declaredBy(node) != null) {
            return null;
        }
        if (mark == null) {
            boolean plain = !(marks.has(node, Flag.LITERAL) || marks.has(node, Flag.USE) || marks.has(node, Flag.THIS));
            return children.size() == 1 && (plain || is(node, TYPE_LITERALS)) ? children.get(0) : null;
        }
        Node value = mark.part(Part.VALUE);
        return switch (mark.role()) {
            case SAME ->
                mark.part(Part.OTHERWISE) == null && value != null && value.index() > node.index() ? value : null;
            case CAST ->
                is(node, CASTS_OF_FIRST)
                        ? children.get(0)
                        : children.size() == 2 && !node.type().name().startsWith("call") ? children.get(1) : null;
            case INDEX -> Nodes.is(node, "try_expression") ? value : null;
            case TUPLE -> children.size() == 1 ? children.get(0) : null;
            default -> null;
        };
    }

    @Nullable
    Call call(Node node) {
        Mark mark = marks.role(node);
        if (mark == null && (is(node, ANNOTATIONS) || isAttribute(node))) {
            List<Node> children = node.significantChildren();
            return new Call(
                    children.get(0),
                    null,
                    null,
                    children.size() > 1 ? children.get(1).significantChildren() : List.of());
        }
        if (mark == null || (mark.role() != Role.CALL && mark.role() != Role.NEW)) {
            return null;
        }
        Node list = mark.part(Part.ARGUMENTS);
        List<Node> arguments = list == null ? new ArrayList<>(1) : list.significantChildren();
        if (mark.part(Part.TRAILING) != null) {
            arguments.add(mark.part(Part.TRAILING));
        }
        Node callee = mark.part(mark.role() == Role.NEW ? Part.TYPE : Part.VALUE);
        return new Call(node.equals(callee) ? null : callee, mark.part(Part.NAME), mark.part(Part.RECEIVER), arguments);
    }

    /** PHP's and Rust's. In Python a member access has the same name, but it has a role. */
    private static boolean isAttribute(Node node) {
        return Nodes.is(node, "attribute") && node.firstChild() != null;
    }

    /** The annotations in one decorator node, of which C# and PHP may have several. */
    List<Node> annotations(Node decorator) {
        List<Node> children = decorator.significantChildren();
        if (children.isEmpty() || call(decorator) == null) {
            return Lists.filter(children, child -> !child.type().name().endsWith("target_specifier"));
        }
        Node last = Iterables.getLast(children);
        return List.of(is(last, ANNOTATIONS) ? last : decorator);
    }

    /** The node that spells the last part of a name, a member, a type or a callee. */
    Node nameOf(Node written) {
        Node node = unwrap(written);
        Call call = call(node);
        Mark mark = marks.role(node);
        Node part = call != null && call.callee() != null
                ? call.callee()
                : mark == null
                        ? null
                        : mark.part(
                                mark.role() == Role.GENERIC
                                        ? Part.TYPE
                                        : mark.role() == Role.INDEX ? Part.VALUE : Part.NAME);
        if (part == null
                && mark == null
                && (is(node, QUALIFIED) || node.type().name().startsWith("scoped_"))) {
            part = Iterables.getLast(
                    Lists.filter(
                            node.significantChildren(),
                            child -> !child.type().name().endsWith("arguments")),
                    null);
        }
        return part == null || part.equals(node) ? node : nameOf(part);
    }

    @Nullable
    Node receiverOf(Node written) {
        Node node = unwrap(written);
        Call call = call(node);
        if (call != null && call.callee() != null) {
            return call(unwrap(call.callee())) == null ? receiverOf(call.callee()) : null;
        }
        Mark mark = marks.role(node);
        Node generic = mark != null && mark.role() == Role.GENERIC ? mark.part(Part.TYPE) : null;
        return generic != null && !generic.equals(node)
                ? receiverOf(generic)
                : mark == null ? null : mark.part(Part.RECEIVER);
    }

    List<Node> typeArgumentsOf(Node written) {
        Node node = unwrap(written);
        Mark mark = marks.role(node);
        Call call = call(node);
        Node list = mark == null ? null : mark.part(call == null ? Part.ARGUMENTS : Part.GENERICS);
        if (mark != null && mark.role() == Role.INDEX) {
            List<Node> children = node.significantChildren();
            return children.subList(1, children.size());
        }
        if (list == null && call != null && call.callee() != null) {
            return typeArgumentsOf(call.callee());
        }
        return list == null ? List.of() : list.significantChildren();
    }

    /** A named argument, or a key with its value. */
    @Nullable
    Entry entry(Node node) {
        Mark mark = marked(node, Role.ENTRY);
        if (mark != null) {
            return new Entry(
                    Objects.requireNonNullElse(mark.part(Part.NAME), node),
                    Objects.requireNonNullElse(mark.part(Part.VALUE), node));
        }
        List<Node> children = is(node, ENTRIES) ? node.significantChildren() : List.<Node>of();
        return children.size() == 2 ? new Entry(children.get(0), children.get(1)) : null;
    }

    /** The elements or entries of a literal; null for anything else. */
    @Nullable
    List<Node> items(Node node) {
        List<Node> children = node.significantChildren();
        Node last = Iterables.getLast(children, null);
        if ((is(node, COLLECTION_HOLDERS) || marked(node, Role.NEW) != null) && last != null && is(last, COLLECTIONS)) {
            return last.significantChildren();
        }
        return is(node, COLLECTIONS) || is(node, COLLECTION_HOLDERS) ? children : null;
    }

    static boolean isSpread(Node node) {
        return is(node, SPREADS) && !node.significantChildren().isEmpty();
    }

    /** The token between the two operands; "" if it is no such operation. */
    String operator(Node node) {
        Node first = node.firstChild();
        Node second = first == null ? null : first.next();
        boolean binary = node.type().name().startsWith("binary") || Nodes.is(node, "additive_expression");
        return binary && second != null && node.significantChildren().size() == 2 ? text(second) : "";
    }

    /** What follows the "=" of a declaration. */
    @Nullable
    Node initialiser(Declaration declaration) {
        Node name = Objects.requireNonNullElse(declaration.part(Part.NAME), declaration.node());
        Node value = declaration.part(Part.VALUE);
        for (Node outer = name;
                value == null
                        && outer != null
                        && outer.index() > declaration.node().index();
                outer = outer.parent()) {
            boolean assigned = false;
            for (Node next = outer.next(); value == null && next != null; next = next.next()) {
                value = assigned && next.isSignificant() ? next : null;
                assigned |= Nodes.is(next, "=");
            }
        }
        return value;
    }

    /** The assignments to a name or to a member of that name, in order. */
    List<Assignment> assignmentsTo(String name) {
        if (assignments == null) {
            assignments = ArrayListMultimap.create();
            for (Node node : marks.tree().nodes()) {
                List<Node> sides = is(node, ASSIGNMENTS) ? node.significantChildren() : List.<Node>of();
                Node operator = sides.size() < 2 ? null : sides.get(0).next();
                if (operator != null) {
                    boolean adds = text(operator).length() > 1 && !operator.isSignificant();
                    assignments.put(
                            outline.nameOf(nameOf(sides.get(0))).replace("$", ""),
                            new Assignment(node, unwrap(sides.get(0)), Iterables.getLast(sides), adds));
                }
            }
        }
        return assignments.get(name);
    }

    /** What a function returns. In a language of expressions that is its last one too. */
    List<Node> returnedBy(Declaration function) {
        return results.computeIfAbsent(function, this::findReturned);
    }

    private List<Node> findReturned(Declaration function) {
        List<Node> returned = new ArrayList<>(function.flagged(Flag.RETURN));
        for (Node node : returned.isEmpty() ? within(function.function()) : List.<Node>of()) {
            if (node.isSignificant()
                    && is(node, RETURNS)
                    && outline.scopeWithin(node).owner().equals(function)) {
                node.significantChildren().stream().findFirst().ifPresent(returned::add);
            }
        }
        Node body = function.part(Part.BODY);
        if (body != null && !returned.contains(body) && marked(body, Role.SAME) != null) {
            returned.add(body);
        }
        return returned;
    }
}
