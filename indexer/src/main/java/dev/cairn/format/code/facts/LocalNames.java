package dev.cairn.format.code.facts;

import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Trait;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.LexicalScope;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what a name or "this" means within its own file's functions. */
record LocalNames(Outline outline, Language language) {
    private static final int DEEPEST_PATTERN = 4;

    /** The innermost declaration that can add names of its own to a look-up. A type's head lies outside the type. */
    Declaration contextOf(Node node) {
        Declaration context = outline.scopeWithin(node).owner();
        Node body = context.part(Part.BODY);
        boolean inHead = context.kind().hasMembers() && body != null && node.start() < body.start();
        return inHead ? Objects.requireNonNull(context.parent()) : context;
    }

    @Nullable
    Declaration find(String name, Node use, Usage usage) {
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
    private @Nullable Declaration visible(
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
            if (!candidate.kind().isVariable() || (withVariables && visibleFrom(candidate) <= use.start())) {
                return candidate;
            }
        }
        Declaration first = candidates.get(0);
        boolean early = nested || (low == 0 && isLoopVariable(first));
        return !first.kind().isVariable() || (withVariables && early) ? first : null;
    }

    /** A pattern's variable is not visible in the value that the pattern is matched with. */
    private int visibleFrom(Declaration variable) {
        Mark source = sourceOf(variable);
        Node value = source == null ? null : source.part(source.part(Part.ELEMENT) == null ? Part.VALUE : Part.ELEMENT);
        return Math.max(variable.visibleFrom(), value == null ? 0 : value.end());
    }

    private boolean isLoopVariable(Declaration variable) {
        Mark source = sourceOf(variable);
        return (source == null ? variable.part(Part.ELEMENT) : source.part(Part.ELEMENT)) != null;
    }

    private @Nullable Mark sourceOf(Declaration variable) {
        boolean inPattern = variable.kind() == Kind.LOCAL && variable.part(Part.VALUE) == null;
        Node node = inPattern ? variable.node() : null;
        for (int i = 0; node != null && i < DEEPEST_PATTERN; i++, node = node.parent()) {
            Mark typed = outline.marks().typed(node);
            if (typed != null || outline.scopeWithin(node) != variable.scope()) {
                return typed;
            }
        }
        return null;
    }

    /** The type that "this" is of, or the function that knows it: by its owner, by saying so, or by constructing it. */
    @Nullable
    Declaration holderOfThis(Node keyword) {
        boolean inMethod = false;
        for (Declaration outer = outline.scopeWithin(keyword).owner(); outer != null; outer = outer.parent()) {
            Kind kind = outer.kind();
            Node owner = outer.part(Part.OWNER);
            if (owner != null && outline.marks().has(owner, Flag.THIS)) {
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
