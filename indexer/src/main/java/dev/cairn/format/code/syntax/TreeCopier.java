package dev.cairn.format.code.syntax;

import dev.cairn.api.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSNode;
import org.treesitter.TSTree;

/**
 * Copies a tree out of tree-sitter's memory. The binding's cursor takes some 60 times as long, which would make the
 * extraction of a file three times slower.
 *
 * <p>The offsets are those of subtree.h in tree-sitter 0.26 on 64-bit, little-endian machines. They are no public
 * interface, so {@link LayoutCheck} tests them whenever a grammar is loaded.
 */
final class TreeCopier {
    private static final int PADDING_BYTES = 4;
    private static final int SIZE_BYTES = 16;
    private static final int CHILD_COUNT = 36;
    private static final int SYMBOL = 40;
    private static final int FLAGS = 44;
    private static final int VISIBLE_CHILD_COUNT = 48;
    private static final int PRODUCTION = 66;
    private static final int VISIBLE = 1;
    private static final int EXTRA = 4;

    /** Some 150 MB of heap while the file is read. 4 MB of ordinary code has under a million. */
    private static final int MOST_NODES = 1_500_000;

    /** A subtree whose children are being read. They lie in an array just before it. */
    private static final class Frame {
        long nextChild;
        long address;
        int production;
        int structuralIndex;
        int inheritedField;
        int depth;

        @Nullable
        Node visibleAncestor;
    }

    private final GrammarTables tables;
    private final int maxDepth;
    private final int length;
    private final List<Node> nodes;
    private final List<Frame> frames = new ArrayList<>();
    private int top;
    private int position;

    private TreeCopier(GrammarTables tables, int maxDepth, int length) {
        this.tables = tables;
        this.maxDepth = maxDepth;
        this.length = length;
        this.nodes = new ArrayList<>(length / 6);
    }

    /** The source must have been parsed as UTF-16. */
    static SyntaxTree copy(TSTree tree, String source, GrammarTables tables, int maxDepth) {
        TreeCopier copier = new TreeCopier(tables, maxDepth, source.length());
        copier.readAll(NativeMemory.pointer(TSTree.class, tree, "ptr"));
        return new SyntaxTree(source, copier.nodes);
    }

    /** Whether the offsets give what the binding says of a root with children. It follows no pointer to a child. */
    static boolean readsRoot(TSNode root) {
        long tree = NativeMemory.pointer(TSTree.class, root.getTree(), "ptr");
        long subtree = NativeMemory.longAt(tree);
        return NativeMemory.pointer(TSNode.class, root, "idPtr") == tree
                && (subtree & 1) == 0
                && NativeMemory.intAt(subtree + PADDING_BYTES) == root.getStartByte()
                && NativeMemory.intAt(subtree + SIZE_BYTES) == root.getEndByte() - root.getStartByte()
                && NativeMemory.unsignedShortAt(subtree + SYMBOL) == root.getGrammarSymbol()
                && NativeMemory.intAt(subtree + VISIBLE_CHILD_COUNT) == root.getChildCount()
                // The binding does not count hidden children, so this count can only be bounded.
                && Integer.compareUnsigned(
                                NativeMemory.intAt(subtree + CHILD_COUNT), root.getEndByte() / Character.BYTES)
                        <= 0;
    }

    private void readAll(long tree) {
        frames.add(new Frame());
        read(NativeMemory.longAt(tree), frames.get(0));
        while (top > 0) {
            Frame frame = frames.get(top);
            if (frame.nextChild == frame.address) {
                top--;
            } else {
                long subtree = NativeMemory.longAt(frame.nextChild);
                frame.nextChild += Long.BYTES;
                read(subtree, frame);
            }
        }
    }

    /** A subtree is either a pointer or, if its lowest bit is set, a small leaf packed into those eight bytes. */
    private void read(long subtree, Frame parent) {
        boolean packed = (subtree & 1) != 0;
        int flags = packed ? (int) (subtree >>> 1) : NativeMemory.unsignedShortAt(subtree + FLAGS);
        int padding = packed ? (int) (subtree >>> 48) & 0xFF : NativeMemory.intAt(subtree + PADDING_BYTES);
        int size = packed ? (int) (subtree >>> 56) : NativeMemory.intAt(subtree + SIZE_BYTES);
        int symbol = packed ? (int) (subtree >>> 8) & 0xFF : NativeMemory.unsignedShortAt(subtree + SYMBOL);
        int children = packed ? 0 : NativeMemory.intAt(subtree + CHILD_COUNT);
        int alias = 0;
        int field = 0;
        if ((flags & EXTRA) == 0) {
            alias = tables.alias(parent.production, parent.structuralIndex);
            field = tables.field(parent.production, parent.structuralIndex++);
            field = field == 0 ? parent.inheritedField : field;
        }
        Node node = null;
        if ((flags & VISIBLE) != 0 || alias != 0 || nodes.isEmpty()) {
            node = add(tables.type(alias == 0 ? symbol : alias), field, position + padding, size, parent);
        }
        if (children == 0) {
            position += padding + size;
        } else {
            descend(subtree, children, node, field, parent);
        }
    }

    private Node add(NodeType type, int field, int startByte, int bytes, Frame parent) {
        if (parent.depth > maxDepth) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "its syntax nests more than %d deep, the limit that limits.maxNesting sets", maxDepth);
        }
        if (nodes.size() == MOST_NODES) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "its syntax has over %d nodes; if it is generated, add it to .cairnignore", MOST_NODES);
        }
        int start = Math.min(length, startByte / Character.BYTES);
        int end = Math.min(length, (startByte + bytes) / Character.BYTES);
        Node node = new Node(type, field, nodes.size(), start, end, parent.visibleAncestor);
        if (parent.visibleAncestor != null) {
            parent.visibleAncestor.append(node);
        }
        nodes.add(node);
        return node;
    }

    private void descend(long subtree, int children, @Nullable Node node, int field, Frame parent) {
        if (++top == frames.size()) {
            frames.add(new Frame());
        }
        Frame frame = frames.get(top);
        frame.address = subtree;
        frame.nextChild = subtree - (long) children * Long.BYTES;
        frame.production = NativeMemory.unsignedShortAt(subtree + PRODUCTION);
        frame.structuralIndex = 0;
        frame.inheritedField = node == null ? field : 0;
        frame.visibleAncestor = node == null ? parent.visibleAncestor : node;
        frame.depth = node == null ? parent.depth : parent.depth + 1;
    }
}
