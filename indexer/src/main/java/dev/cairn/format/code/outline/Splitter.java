package dev.cairn.format.code.outline;

import dev.cairn.core.Lines;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Cuts long runs of lines where the least is cut through: between the outermost statements. */
public final class Splitter {
    static final int MOST_LINES = 100;
    private static final int LONGEST_PIECE = 90;
    private static final int SHORTEST_PIECE = 40;
    private static final int SHORTEST_TAIL = 15;
    private static final int WITHIN_TOKEN = 1 << 20;

    /** Inclusive line numbers. */
    public record Range(int first, int last) {}

    private final Lines lines;
    private final @Nullable SyntaxTree tree;
    private final BitSet blank = new BitSet();
    private int @Nullable [] depths;

    /** Without a tree, it cuts at blank lines. */
    public Splitter(Lines lines, @Nullable SyntaxTree tree) {
        this.lines = lines;
        this.tree = tree;
        for (int line = 1; line <= lines.count(); line++) {
            blank.set(line, lines.line(line).isBlank());
        }
    }

    /** The pieces hold every line of the range that is not blank, and neither start nor end with a blank one. */
    public List<Range> split(int first, int last) {
        List<Range> pieces = new ArrayList<>(1);
        int end = skipBlank(Math.max(last, first - 1), first - 1, line -> line - 1);
        int start = skipBlank(first, end + 1, line -> line + 1);
        while (end - start >= MOST_LINES) {
            int cut = bestCut(start + SHORTEST_PIECE, Math.min(start + LONGEST_PIECE, end - SHORTEST_TAIL));
            pieces.add(new Range(start, skipBlank(cut - 1, start, line -> line - 1)));
            start = skipBlank(cut, end, line -> line + 1);
        }
        if (start <= end) {
            pieces.add(new Range(start, end));
        }
        return pieces;
    }

    private int skipBlank(int from, int limit, IntUnaryOperator step) {
        int line = from;
        while (line != limit && blank.get(line)) {
            line = step.applyAsInt(line);
        }
        return line;
    }

    /** The line that should open the next piece. */
    private int bestCut(int earliest, int latest) {
        int[] depthAt = depths();
        int best = latest;
        int lowest = Integer.MAX_VALUE;
        for (int line = earliest; line <= latest; line++) {
            int cost = 2 * depthAt[line] + (blank.get(line - 1) ? 0 : 1);
            if (cost <= lowest) {
                best = line;
                lowest = cost;
            }
        }
        return best;
    }

    /** For each line, the depth of the outermost node that opens it. A comment stays with what follows it. */
    private int[] depths() {
        if (depths == null) {
            depths = new int[lines.count() + 2];
            Arrays.fill(depths, WITHIN_TOKEN);
            if (tree != null) {
                measure(tree.nodes(), depths);
            }
        }
        return depths;
    }

    private void measure(List<Node> nodes, int[] depthAt) {
        int[] depthOf = new int[nodes.size()];
        int lastLine = 0;
        int afterComment = 0;
        for (Node node : nodes.subList(1, nodes.size())) {
            int depth = depthOf[Objects.requireNonNull(node.parent()).index()] + 1;
            depthOf[node.index()] = depth;
            int line = lines.lineAt(node.start());
            if (line > lastLine) {
                depthAt[line] = node.type().named() && line != afterComment ? depth : WITHIN_TOKEN - 1;
                afterComment = node.type().comment() ? lines.lineAt(node.end() - 1) + 1 : 0;
                lastLine = line;
            }
        }
    }
}
