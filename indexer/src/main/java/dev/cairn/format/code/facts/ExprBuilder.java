package dev.cairn.format.code.facts;

import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reduces syntax to expressions. A node is reduced once, so ask for outer nodes first: they know what the inner are for. */
final class ExprBuilder {
    private static final Set<String> NO_TYPE = Set.of("var", "auto", "any", "Any", "unknown", "dynamic", "mixed", "_");
    private static final Set<String> NO_VALUE = Set.of("null", "None", "nil", "undefined", "nullptr");

    /** A list's first elements stand for all. */
    private static final int MOST_ELEMENTS = 2;

    record Argument(Expr call, int index) {}

    /** The constructions that name no type, each with the variable that stands for it. */
    final Map<Node, Declared> untyped = new HashMap<>();

    private final Outline outline;
    private final Marks marks;
    private final LocalNames locals;
    private final Narrowings narrowings;
    private final List<Declared> declared;
    private final @Nullable Expr[] reduced;
    private final @Nullable Argument[] passed;
    private final Expr unknown = Expr.of(Op.UNKNOWN, "", null);

    /** @param declared in the order of the outline's declarations */
    ExprBuilder(Outline outline, Language language, List<Declared> declared) {
        this.outline = outline;
        this.marks = outline.marks();
        this.locals = new LocalNames(outline, language);
        this.narrowings = new Narrowings(outline);
        this.passed = new Argument[marks.tree().nodes().size()];
        this.declared = declared;
        this.reduced = new Expr[marks.tree().nodes().size()];
    }

    /** Null unless the node is an argument of a call that has been reduced. */
    @Nullable
    Argument argument(Node node) {
        return passed[node.index()];
    }

    /** The type that a check around a name gives it, or a clause gives a type parameter. */
    @Nullable
    Expr narrowed(Node name) {
        Node type = narrowings.typeOf(name);
        return type == null ? null : of(type, Usage.TYPE);
    }

    Expr of(@Nullable Node node, Usage usage) {
        if (node == null) {
            return unknown;
        }
        Expr expr = reduced[node.index()];
        if (expr == null) {
            expr = reduce(node, usage);
            reduced[node.index()] = expr;
        }
        return expr;
    }

    /** The first, the second, or either of them, leaving out what says nothing. */
    Expr either(@Nullable Expr first, Expr second) {
        if (first == null || first.op() == Op.UNKNOWN) {
            return second;
        }
        return second.op() == Op.UNKNOWN ? first : Expr.of(Op.EITHER, null, List.of(first, second));
    }

    Expr module(String source, Node at) {
        Expr module = Expr.of(Op.MODULE, source, contextOf(at));
        module.offset = at.start();
        return module;
    }

    private Expr reduce(Node node, Usage usage) {
        if (marks.has(node, Flag.THIS) || marks.has(node, Flag.SUPER)) {
            return self(node);
        }
        if (marks.has(node, Flag.EXPORTS)) {
            return module("", node);
        }
        Mark role = marks.role(node);
        if (role != null) {
            return reduce(role, usage);
        }
        Declaration declaration = outline.declaredBy(node);
        if (declaration != null && !declaration.kind().isVariable()) {
            return Expr.of(Op.BOUND, declaration.name(), declared.get(declaration.index()));
        }
        if (marks.has(node, Flag.LITERAL)) {
            return literal(node);
        }
        List<Node> children = node.significantChildren();
        if (children.size() > 1) {
            return unknown;
        }
        // In PHP's "$name" the whole is the name that was declared.
        return children.isEmpty() || marks.has(node, Flag.USE) ? name(node, usage) : of(children.get(0), usage);
    }

    private Expr reduce(Mark mark, Usage usage) {
        Node value = mark.part(Part.VALUE);
        Node type = mark.part(Part.TYPE);
        return switch (mark.role()) {
            case CALL -> call(mark);
            case NEW -> construction(Op.NEW, mark);
            case INITIALISE -> construction(Op.INITIALISE, mark);
            case MEMBER -> member(mark, usage);
            case CAST -> Expr.instance(of(type, Usage.TYPE));
            case SAME, ASSIGNMENT ->
                either(isInside(value, mark) ? of(value, usage) : null, of(mark.part(Part.OTHERWISE), usage));
            case INDEX -> index(mark, usage);
            case GENERIC ->
                Expr.of(
                        Op.GENERIC,
                        // Rust's "f::<T>" is a function also where it is only passed.
                        of(
                                type,
                                usage == Usage.CALLEE
                                                || mark.node().type().name().equals("generic_function")
                                        ? usage
                                        : Usage.TYPE),
                        childrenOf(mark.part(Part.ARGUMENTS), Usage.TYPE));
            case ARRAY -> Expr.of(Op.ARRAY, of(type, Usage.TYPE), List.of());
            case MODULE ->
                module(outline.nameOf(Objects.requireNonNullElse(mark.part(Part.SOURCE), mark.node())), mark.node());
            case ENTRY -> entry(mark);
            case LIST -> list(mark);
            case TUPLE -> tuple(mark, usage);
            case TYPE_OF -> typeOf(mark);
            case IMPORT_PREFIX, FIELD_PATTERN, TYPED, NARROWING -> unknown;
        };
    }

    /** In the object {a}, the entry is its own value. */
    private Expr entry(Mark mark) {
        Node name = Objects.requireNonNullElse(mark.part(Part.NAME), mark.node());
        Node value = mark.part(Part.VALUE);
        if (mark.node().equals(value)) {
            return name(name, Usage.VALUE);
        }
        return Expr.of(Op.NAMED, outline.nameOf(name), of(value, Usage.VALUE), List.of());
    }

    /** Python writes type arguments as subscripts, which have no node around them, and assigns types to variables. */
    private Expr index(Mark mark, Usage usage) {
        Expr collection = of(mark.part(Part.VALUE), usage);
        return new Expr(Op.INDEX, usage, "", collection, siblingsFrom(mark.part(Part.ARGUMENTS), usage), null);
    }

    private static boolean isInside(@Nullable Node part, Mark mark) {
        return part != null && part.index() != mark.node().index();
    }

    private Expr call(Mark mark) {
        Node value = mark.part(Part.VALUE);
        Expr callee = isInside(value, mark) ? of(value, Usage.CALLEE) : member(mark, Usage.CALLEE);
        boolean written = mark.part(Part.ARGUMENTS) != null || mark.part(Part.TRAILING) != null;
        return withArguments(written ? Op.CALL : Op.REFERENCE, callee, mark);
    }

    /** Without a written type, as in C#'s {@code new()}, a variable stands for what the context will say. */
    private Expr construction(Op op, Mark mark) {
        Node type = mark.part(Part.TYPE);
        if (type != null) {
            return withArguments(op, of(type, Usage.TYPE), mark);
        }
        Declared expected = new Declared(declared.get(0).file());
        expected.kind = Kind.LOCAL;
        expected.parent = contextOf(mark.node());
        untyped.put(mark.node(), expected);
        Expr inferred = Expr.of(Op.TYPE_OF, Expr.of(Op.BOUND, "", expected), List.of());
        inferred.offset = mark.node().start();
        return withArguments(op, inferred, mark);
    }

    private Expr withArguments(Op op, Expr callee, Mark mark) {
        List<Expr> generics = childrenOf(mark.part(Part.GENERICS), Usage.TYPE);
        Expr target = generics.isEmpty() ? callee : Expr.of(Op.GENERIC, callee, generics);
        Node list = mark.part(Part.ARGUMENTS);
        List<Node> nodes = list == null ? new ArrayList<>(1) : list.significantChildren();
        List<Expr> arguments = new ArrayList<>(nodes.size());
        nodes.forEach(node -> arguments.add(of(node, Usage.VALUE)));
        Node trailing = mark.part(Part.TRAILING);
        if (trailing != null) {
            nodes.add(trailing);
            arguments.add(Expr.of(Op.NAMED, "", of(trailing, Usage.VALUE), List.of()));
        }
        Expr call = Expr.of(op, target, arguments);
        for (int i = 0; i < nodes.size(); i++) {
            passed[nodes.get(i).index()] = new Argument(call, i);
        }
        return call;
    }

    private Expr list(Mark mark) {
        Node element = mark.part(Part.VALUE);
        List<Expr> elements = new ArrayList<>(1);
        for (Node child : element == null ? mark.node().significantChildren() : List.of(element)) {
            Expr value = elements.size() < MOST_ELEMENTS ? of(child, Usage.VALUE) : unknown;
            if (value.op() != Op.UNKNOWN && value.op() != Op.LITERAL) {
                elements.add(marks.has(child, Flag.SPREAD) ? Expr.of(Op.EACH, value, List.of()) : value);
            }
        }
        return Expr.of(Op.LIST, null, elements);
    }

    private Expr tuple(Mark mark, Usage usage) {
        List<Expr> parts = childrenOf(mark.node(), usage == Usage.TYPE ? usage : Usage.VALUE);
        return parts.size() == 1 ? parts.get(0) : Expr.of(Op.TUPLE, null, parts);
    }

    private Expr typeOf(Mark mark) {
        Node member = mark.part(Part.NAME);
        Expr whole = mark.part(Part.TYPE) == null
                ? of(mark.part(Part.VALUE), Usage.VALUE)
                : Expr.instance(of(mark.part(Part.TYPE), Usage.TYPE));
        if (member == null) {
            Expr value = mark.part(Part.TYPE) == null ? whole : Expr.of(Op.INDEX, whole, List.of());
            return Expr.of(Op.TYPE_OF, value, List.of());
        }
        Expr value = Expr.member(whole, outline.nameOf(member), Usage.VALUE);
        value.offset = member.start();
        reduced[member.index()] = value;
        return Expr.of(Op.TYPE_OF, value, List.of());
    }

    private List<Expr> childrenOf(@Nullable Node list, Usage usage) {
        return siblingsFrom(list == null ? null : list.firstChild(), usage);
    }

    private List<Expr> siblingsFrom(@Nullable Node first, Usage usage) {
        List<Expr> siblings = List.of();
        for (Node next = first; next != null; next = next.next()) {
            if (next.isSignificant()) {
                siblings = Declared.plus(siblings, of(next, usage));
            }
        }
        return siblings;
    }

    private Expr member(Mark mark, Usage usage) {
        Node name = mark.part(Part.NAME);
        Node receiver = mark.part(Part.RECEIVER);
        if (name == null) {
            return unknown;
        }
        Expr expr;
        if (receiver == null) {
            expr = marks.has(name, Flag.THIS) || marks.has(name, Flag.SUPER) ? self(name) : name(name, usage);
        } else {
            Expr whole = of(receiver, usage == Usage.TYPE ? usage : Usage.VALUE);
            Expr narrowed = usage == Usage.TYPE ? null : narrowed(receiver);
            expr = Expr.member(narrowed == null ? whole : either(Expr.instance(narrowed), whole), nameOf(name), usage);
            expr.offset = name.start();
        }
        reduced[name.index()] = expr;
        return expr;
    }

    private Expr literal(Node node) {
        boolean isShort = node.end() - node.start() <= "undefined".length();
        if (isShort && NO_VALUE.contains(marks.tree().text(node))) {
            return unknown;
        }
        return Expr.of(Op.LITERAL, marks.tree().source().startsWith("\"", node.start()) ? "String" : "", null);
    }

    private String nameOf(Node node) {
        String name = outline.nameOf(node);
        return marks.has(node, Flag.ATTRIBUTE) && !name.endsWith("Attribute") ? name + "Attribute" : name;
    }

    Expr name(Node node, Usage usage) {
        String name = nameOf(node);
        if (name.isEmpty() || (usage == Usage.TYPE ? NO_TYPE : NO_VALUE).contains(name)) {
            return unknown;
        }
        if (Character.isDigit(name.charAt(0)) || name.equals("true") || name.equals("false")) {
            return Expr.of(Op.LITERAL, "", null);
        }
        Declaration local = locals.find(name, node, usage);
        Expr expr = local == null
                ? new Expr(Op.NAME, usage, name, null, List.of(), contextOf(node))
                : new Expr(Op.BOUND, usage, name, null, List.of(), declared.get(local.index()));
        expr.offset = node.start();
        return expr;
    }

    private Declared contextOf(Node node) {
        return declared.get(locals.contextOf(node).index());
    }

    private Expr self(Node keyword) {
        Declaration holder = locals.holderOfThis(keyword);
        if (holder == null) {
            return unknown;
        }
        if (!holder.flagged(Flag.THIS).isEmpty()) {
            Node type = holder.flagged(Flag.THIS).get(0);
            return keyword.start() < type.end() ? unknown : Expr.instance(of(type, Usage.TYPE));
        }
        Expr self = Expr.of(marks.has(keyword, Flag.SUPER) ? Op.SUPER : Op.THIS, "", declared.get(holder.index()));
        self.offset = keyword.start();
        return self;
    }
}
