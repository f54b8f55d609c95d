package dev.cairn.format.code.outline;

import dev.cairn.format.code.syntax.Node;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Judges whether a file's syntax errors are worth telling its user about. */
public final class SyntaxErrors {
    private SyntaxErrors() {}

    /**
     * Grammars fail on macros and new syntax, and mostly recover. Only a file in which over a third of the lines
     * of code hold loose tokens outside any function has lost symbols.
     */
    public static List<String> diagnose(Outline outline, IntUnaryOperator lineAt) {
        List<Node> nodes = outline.marks().tree().nodes();
        BitSet lost = new BitSet();
        for (Node node : nodes) {
            if (node.isError() && !outline.scopeWithin(node).owner().kind().isCallable()) {
                addLooseTokens(node, lineAt, lost);
            }
        }
        if (lost.isEmpty()) {
            return List.of();
        }
        BitSet code = new BitSet();
        for (Node node : nodes) {
            if (node.firstChild() == null && !node.type().comment()) {
                code.set(lineAt.applyAsInt(node.start()));
            }
        }
        return 3 * lost.cardinality() <= code.cardinality()
                ? List.of()
                : List.of("Syntax errors from line %d on hide its symbols; its text is still searched."
                        .formatted(lost.nextSetBit(0)));
    }

    private static void addLooseTokens(Node error, IntUnaryOperator lineAt, BitSet lost) {
        lost.set(lineAt.applyAsInt(error.start()));
        for (Node child = error.firstChild(); child != null; child = child.next()) {
            if (child.firstChild() == null && !child.type().comment()) {
                lost.set(lineAt.applyAsInt(child.start()));
            }
        }
    }
}
