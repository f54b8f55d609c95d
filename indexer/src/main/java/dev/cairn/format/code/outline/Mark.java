package dev.cairn.format.code.outline;

import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/** What the query says of one node: a kind of declaration or a role, and its parts. */
public final class Mark {
    private static final int PARTS = Part.values().length;

    final Node node;
    final @Nullable Node[] parts = new Node[PARTS];
    Enum<?> meaning;
    int pattern;
    boolean overruled;

    /** The next mark on the same node. */
    @Nullable
    Mark next;

    Mark(Node node, Enum<?> meaning, int pattern) {
        this.node = node;
        this.meaning = meaning;
        this.pattern = pattern;
    }

    public Node node() {
        return node;
    }

    public Role role() {
        return (Role) meaning;
    }

    public @Nullable Node part(Part part) {
        return parts[part.ordinal()];
    }

    /** The node that tells this declaration from others on the same node. */
    @Nullable
    Node identity() {
        Node alias = part(Part.ALIAS);
        Node name = alias == null ? part(Part.NAME) : alias;
        return name == null ? part(Part.SOURCE) : name;
    }

    /** The earlier pattern decides where both have something to say. */
    void merge(Mark other) {
        boolean wins = other.pattern < pattern;
        for (int i = 0; i < PARTS; i++) {
            if (other.parts[i] != null && (wins || parts[i] == null)) {
                parts[i] = other.parts[i];
            }
        }
        if (wins) {
            meaning = other.meaning;
            pattern = other.pattern;
        }
    }
}
