package dev.cairn.format.code.facts;

import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Trait;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.LexicalScope;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reduces syntax to expressions. A node is reduced once, so ask for outer nodes first: they know what the inner are for. */
final class ExprBuilder {
    private static final Set<String> NO_TYPE = Set.of("var", "auto", "any", "Any", "unknown", "dynamic", "mixed");
    private static final Set<String> NO_VALUE = Set.of("null", "None", "nil", "undefined", "nullptr");

    private final Outline outline;
    private final Marks marks;
    private final Language language;
    private final List<Declared> declared;
    private final @Nullable Expr[] reduced;
    private final Expr unknown = Expr.of(Op.UNKNOWN, "", null);

    /** @param declared in the order of the outline's declarations */
    ExprBuilder(Outline outline, Language language, List<Declared> declared) {
        this.outline = outline;
        this.marks = outline.marks();
        this.language = language;
        this.declared = declared;
        this.reduced = new Expr[marks.tree().nodes().size()];
    }

    @Nullable
    Expr known(Node node) {
        return reduced[node.index()];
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
            case NEW -> withArguments(Op.NEW, of(type, Usage.TYPE), mark);
            case MEMBER -> member(mark, usage);
            case CAST -> Expr.of(Op.INSTANCE, of(type, Usage.TYPE), List.of());
            case SAME, ASSIGNMENT ->
                either(isInside(value, mark) ? of(value, usage) : null, of(mark.part(Part.OTHERWISE), usage));
            case INDEX -> index(mark, usage);
            case GENERIC ->
                Expr.of(
                        Op.GENERIC,
                        of(type, usage == Usage.CALLEE ? usage : Usage.TYPE),
                        childrenOf(mark.part(Part.ARGUMENTS), Usage.TYPE));
            case ARRAY -> Expr.of(Op.ARRAY, of(type, Usage.TYPE), List.of());
            case MODULE ->
                module(outline.nameOf(Objects.requireNonNullElse(mark.part(Part.SOURCE), mark.node())), mark.node());
            case IMPORT_PREFIX -> unknown;
        };
    }

    /** Python writes type arguments as subscripts, which have no node around them. */
    private Expr index(Mark mark, Usage usage) {
        Expr collection = of(mark.part(Part.VALUE), usage);
        Node subscript = usage == Usage.TYPE ? mark.part(Part.ARGUMENTS) : null;
        return new Expr(Op.INDEX, usage, "", collection, siblingsFrom(subscript, usage), null);
    }

    private static boolean isInside(@Nullable Node part, Mark mark) {
        return part != null && part.index() != mark.node().index();
    }

    private Expr call(Mark mark) {
        Node value = mark.part(Part.VALUE);
        Expr callee = isInside(value, mark) ? of(value, Usage.CALLEE) : member(mark, Usage.CALLEE);
        return withArguments(mark.part(Part.ARGUMENTS) == null ? Op.REFERENCE : Op.CALL, callee, mark);
    }

    private Expr withArguments(Op op, Expr callee, Mark mark) {
        List<Expr> generics = childrenOf(mark.part(Part.GENERICS), Usage.TYPE);
        Expr target = generics.isEmpty() ? callee : Expr.of(Op.GENERIC, callee, generics);
        Expr call = Expr.of(op, target, childrenOf(mark.part(Part.ARGUMENTS), Usage.VALUE));
        for (Expr argument : call.arguments()) {
            for (Declared lambda : argument.lambdas()) {
                lambda.expected = new Expr(Op.ARGUMENT, Usage.TYPE, "", call, List.of(), lambda);
            }
        }
        return call;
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
            expr = Expr.member(of(receiver, usage == Usage.TYPE ? usage : Usage.VALUE), outline.nameOf(name), usage);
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

    Expr name(Node node, Usage usage) {
        String name = outline.nameOf(node);
        if (name.isEmpty() || (usage == Usage.TYPE ? NO_TYPE : NO_VALUE).contains(name)) {
            return unknown;
        }
        if (Character.isDigit(name.charAt(0)) || name.equals("true") || name.equals("false")) {
            return Expr.of(Op.LITERAL, "", null);
        }
        Declaration local = local(name, node, usage);
        Expr expr = local == null
                ? new Expr(Op.NAME, usage, name, null, List.of(), contextOf(node))
                : new Expr(Op.BOUND, usage, name, null, List.of(), declared.get(local.index()));
        expr.offset = node.start();
        return expr;
    }

    /** The innermost declaration that can add names of its own to a look-up. A type's head lies outside the type. */
    private Declared contextOf(Node node) {
        Declaration context = outline.scopeWithin(node).owner();
        Node body = context.part(Part.BODY);
        boolean inHead = context.kind().hasMembers() && body != null && node.start() < body.start();
        return declared.get((inHead ? Objects.requireNonNull(context.parent()) : context).index());
    }

    private @Nullable Declaration local(String name, Node use, Usage usage) {
        boolean withVariables = usage == Usage.VALUE
                || (usage == Usage.TYPE ? language.isDynamic() : !language.has(Trait.SEPARATE_CALLS));
        LexicalScope innermost = outline.scopeWithin(use);
        for (LexicalScope scope = innermost; scope != null; scope = scope.parent()) {
            List<Declaration> candidates = scope.named(name);
            if (candidates.isEmpty()) {
                continue;
            }
            Kind first = candidates.get(0).kind();
            if (scope.isLocal() || first == Kind.TYPE_PARAMETER || first == Kind.PARAMETER) {
                Declaration visible =
                        visible(candidates, use, withVariables, !scope.owner().equals(innermost.owner()));
                if (visible != null) {
                    return visible;
                }
            } else if (language.has(Trait.IMPLICIT_THIS)) {
                return null;
            }
        }
        return null;
    }

    /** The latest variable before the use. A nested function, or a comprehension's head, also sees later ones. */
    private static @Nullable Declaration visible(
            List<Declaration> candidates, Node use, boolean withVariables, boolean nested) {
        int low = 0;
        int high = candidates.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (candidates.get(middle).node().start() <= use.start()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        for (int i = low - 1; i >= 0; i--) {
            Declaration candidate = candidates.get(i);
            if (!candidate.kind().isVariable() || (withVariables && candidate.visibleFrom() <= use.start())) {
                return candidate;
            }
        }
        Declaration first = candidates.get(0);
        boolean early = nested || (low == 0 && first.part(Part.ELEMENT) != null);
        return !first.kind().isVariable() || (withVariables && early) ? first : null;
    }

    private Expr self(Node keyword) {
        Declaration holder = holderOfThis(keyword);
        if (holder == null) {
            return unknown;
        }
        if (!holder.flagged(Flag.THIS).isEmpty()) {
            Node type = holder.flagged(Flag.THIS).get(0);
            return keyword.start() < type.end() ? unknown : Expr.of(Op.INSTANCE, of(type, Usage.TYPE), List.of());
        }
        Expr self = Expr.of(marks.has(keyword, Flag.SUPER) ? Op.SUPER : Op.THIS, "", declared.get(holder.index()));
        self.offset = keyword.start();
        return self;
    }

    /** The type that "this" is of, or the function that knows it: by its owner, by saying so, or by constructing it. */
    private @Nullable Declaration holderOfThis(Node keyword) {
        boolean inMethod = false;
        for (Declaration outer = outline.scopeWithin(keyword).owner(); outer != null; outer = outer.parent()) {
            Kind kind = outer.kind();
            Node owner = outer.part(Part.OWNER);
            if (owner != null && marks.has(owner, Flag.THIS)) {
                continue;
            }
            boolean binds = outline.bindsThis(outer);
            if (binds && !outer.flagged(Flag.THIS).isEmpty()) {
                return outer;
            }
            // In JavaScript, an arrow function or a value that is put into an object keeps the "this" around it.
            if (owner != null && (binds || !language.isDynamic())) {
                return outer;
            }
            if (kind.hasMembers() && (kind != Kind.OBJECT || inMethod || !language.isDynamic())) {
                return outer;
            }
            if (binds && (kind == Kind.FUNCTION || kind == Kind.LAMBDA)) {
                return kind == Kind.FUNCTION
                                && Character.isUpperCase(outer.name().charAt(0))
                        ? outer
                        : null;
            }
            inMethod = binds;
        }
        return null;
    }
}
