package dev.cairn.format.code.syntax;

import java.util.List;

/**
 * A parsed text.
 *
 * @param nodes each before its children and its later siblings
 */
public record SyntaxTree(String source, List<Node> nodes) {
    public Node root() {
        return nodes.get(0);
    }

    public String text(Node node) {
        return source.substring(node.start(), node.end());
    }
}
