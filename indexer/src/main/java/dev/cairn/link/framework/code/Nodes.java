package dev.cairn.link.framework.code;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.cairn.format.code.syntax.Node;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds syntax by its grammar's names, for the forms of one language that {@link Code} does not cover. */
public final class Nodes {
    private Nodes() {}

    public static boolean is(@Nullable Node node, String type) {
        return node != null && node.type().name().equals(type);
    }

    /** The nodes of some types in some code, each before those within it. */
    public static List<Node> within(Code code, Set<String> types) {
        return Streams.stream(Traverser.<Node>forTree(Node::significantChildren).depthFirstPreOrder(code.node()))
                .filter(node -> Syntax.is(node, types))
                .toList();
    }
}
