package dev.cairn.format.code.facts;

import dev.cairn.format.LinkFacts;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's facts, with the way from its syntax to them and back. For one thread. */
public final class CollectedFacts {
    private final Facts facts;
    private final Outline outline;
    private final List<Declared> declared;
    private final ExprBuilder expressions;
    private final SiteCollector sites;
    private final LinkFacts encoded;
    private final Map<Declared, Declaration> sources = new HashMap<>();
    private final Map<Integer, Declaration> sourcesById = new HashMap<>();

    CollectedFacts(
            Facts facts,
            Outline outline,
            List<Declared> declared,
            ExprBuilder expressions,
            SiteCollector sites,
            LinkFacts encoded) {
        this.facts = facts;
        this.outline = outline;
        this.declared = declared;
        this.expressions = expressions;
        this.sites = sites;
        this.encoded = encoded;
    }

    public Facts facts() {
        return facts;
    }

    public LinkFacts encoded() {
        return encoded;
    }

    public Expr expressionOf(Node node) {
        return expressions.of(node, Expr.Usage.VALUE);
    }

    public Declared declaredBy(Declaration declaration) {
        return declared.get(declaration.index());
    }

    /** Takes a declaration of these facts, or of a decoded copy. Null if only an assignment implies it. */
    public @Nullable Declaration sourceOf(Declared wanted) {
        if (sources.isEmpty()) {
            for (Declaration declaration : outline.declarations()) {
                sources.put(declaredBy(declaration), declaration);
                sourcesById.put(declaredBy(declaration).id, declaration);
            }
        }
        return wanted.file().equals(facts) ? sources.get(wanted) : sourcesById.get(wanted.id);
    }

    /** The index of the passage that an edge from this offset starts at. */
    public int passageAt(int offset) {
        return sites.passageAt(offset);
    }
}
