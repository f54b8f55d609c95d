package dev.cairn.format.code.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree. Offsets count the chars of the parsed text. */
public final class Node {
    private final NodeType type;
    private final int field;
    private final int index;
    private final int start;
    private final int end;
    private final @Nullable Node parent;
    private @Nullable Node firstChild;
    private @Nullable Node lastChild;
    private @Nullable Node next;

    Node(NodeType type, int field, int index, int start, int end, @Nullable Node parent) {
        this.type = type;
        this.field = field;
        this.index = index;
        this.start = start;
        this.end = end;
        this.parent = parent;
    }

    void append(Node child) {
        if (lastChild == null) {
            firstChild = child;
        } else {
            lastChild.next = child;
        }
        lastChild = child;
    }

    public NodeType type() {
        return type;
    }

    int field() {
        return field;
    }

    /** The position in {@link SyntaxTree#nodes}. */
    public int index() {
        return index;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public @Nullable Node parent() {
        return parent;
    }

    public @Nullable Node firstChild() {
        return firstChild;
    }

    public @Nullable Node next() {
        return next;
    }

    /** Whether this is neither a keyword, punctuation nor a comment. */
    public boolean isSignificant() {
        return type.named() && !type.comment();
    }

    public boolean isError() {
        return type.name().equals("ERROR");
    }

    public List<Node> significantChildren() {
        List<Node> children = new ArrayList<>(4);
        for (Node child = firstChild; child != null; child = child.next) {
            if (child.isSignificant()) {
                children.add(child);
            }
        }
        return children;
    }
}
