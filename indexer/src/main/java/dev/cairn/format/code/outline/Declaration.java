package dev.cairn.format.code.outline;

import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Anything that the source declares, from the file itself down to a lambda's parameter. */
public final class Declaration {
    final Mark mark;
    final List<Declaration> parameters = new ArrayList<>(0);
    private final Kind kind;
    private final String name;
    private final @Nullable LexicalScope scope;
    private final int index;
    private final Map<Flag, List<Node>> flagged = new HashMap<>();

    /** "" if this is no symbol. */
    String symbol = "";

    /** See {@link #isImpliedField}. */
    boolean field;

    int passage = -1;
    int start;
    int end;

    Node function;

    Declaration(Mark mark, Kind kind, String name, @Nullable LexicalScope scope, int index) {
        this.mark = mark;
        this.function = mark.node;
        this.kind = kind;
        this.name = name;
        this.scope = scope;
        this.index = index;
    }

    public Kind kind() {
        return kind;
    }

    /** "" if it has none. */
    public String name() {
        return name;
    }

    /** The position in {@link Outline#declarations}. */
    public int index() {
        return index;
    }

    public Node node() {
        return mark.node;
    }

    public @Nullable Node part(Part part) {
        return mark.part(part);
    }

    /** Where it is declared; null for the file. */
    public @Nullable LexicalScope scope() {
        return scope;
    }

    public @Nullable Declaration parent() {
        return scope == null ? null : scope.owner();
    }

    /** The index of its passage, or -1 if it is no symbol. */
    public int passage() {
        return passage;
    }

    /** The offset at which a symbol's doc comment, or else the symbol, starts. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** The offset from which a variable's name means this variable: not within its own type and value. */
    public int visibleFrom() {
        int from = mark.node.start();
        for (Node part : mark.parts) {
            from = part == null ? from : Math.max(from, part.end());
        }
        return from;
    }

    /** Its own node, or the lambda that it was initialised with. */
    public Node function() {
        return function;
    }

    /** The supertypes, thrown errors, returned or spread values within it, or the type that it gives "this". */
    public List<Node> flagged(Flag flag) {
        return flagged.getOrDefault(flag, List.of());
    }

    void addFlagged(Flag flag, Node node) {

        flagged.computeIfAbsent(flag, unused -> new ArrayList<>(2)).add(node);
    }

    /** Whether it is a field that is declared in passing: by a constructor's parameter, or by assigning to "this". */
    public boolean isImpliedField() {
        return field;
    }

    boolean isSymbol() {
        return !symbol.isEmpty();
    }

    /** The nearest symbol around this declaration. */
    @Nullable
    Declaration enclosingSymbol() {
        Declaration outer = parent();
        while (outer != null && (!outer.isSymbol() || (field && !outer.kind.hasMembers()))) {
            outer = outer.parent();
        }
        return outer;
    }
}
