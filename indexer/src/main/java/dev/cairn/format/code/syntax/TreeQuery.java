package dev.cairn.format.code.syntax;

import dev.cairn.format.code.syntax.TreeQueryParser.Condition;
import dev.cairn.format.code.syntax.TreeQueryParser.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Patterns in tree-sitter's query syntax, matched against a copied tree. Through the binding, tree-sitter's own
 * matcher takes longer than the parse, and some milliseconds to compile each pattern.
 */
public final class TreeQuery {
    /** Takes the matches, those of outer nodes first. */
    public interface MatchHandler {
        void matched(int pattern, Captured captures);
    }

    private final List<String> captureNames;
    private final List<List<Rule>> rulesByType = new ArrayList<>();

    /** Throws {@link IllegalArgumentException}, quoting the line, if the text is malformed or names an unknown node. */
    public TreeQuery(Grammar grammar, String text) {
        TreeQueryParser parser = new TreeQueryParser(text, grammar.tables());
        List<Rule> rules = parser.rules();
        captureNames = List.copyOf(parser.captureNames());
        for (int type = 0; type < grammar.tables().typeCount(); type++) {
            rulesByType.add(new ArrayList<>(0));
        }
        for (Rule rule : rules) {
            BitSet types = new BitSet();
            collectTypes(rule.root(), types);
            types.stream().forEach(type -> rulesByType.get(type).add(rule));
        }
    }

    private void collectTypes(QueryStep step, BitSet types) {
        if (step.type != null) {
            types.set(step.type.id());
        } else if (step.alternatives.isEmpty()) {
            types.set(0, rulesByType.size());
        }
        for (QueryStep alternative : step.alternatives) {
            collectTypes(alternative, types);
        }
    }

    public List<String> captureNames() {
        return captureNames;
    }

    public void run(SyntaxTree tree, MatchHandler handler) {
        List<@Nullable Captured> found = new ArrayList<>();
        for (Node node : tree.nodes()) {
            List<Rule> rules = rulesByType.get(node.type().id());
            for (int i = 0; i < rules.size(); i++) {
                apply(rules.get(i), node, tree, found, handler);
            }
        }
    }

    private static void apply(
            Rule rule, Node node, SyntaxTree tree, List<@Nullable Captured> found, MatchHandler handler) {
        found.clear();
        match(rule.root(), node, null, found);
        for (int i = 0; i < found.size(); i++) {
            Captured captures = found.get(i);
            if (captures != null && (rule.conditions().isEmpty() || holds(rule.conditions(), captures, tree))) {
                handler.matched(rule.number(), captures);
            }
        }
    }

    private static boolean holds(List<Condition> conditions, Captured captures, SyntaxTree tree) {
        for (Condition condition : conditions) {
            for (Captured each = captures; each != null; each = each.earlier()) {
                if (each.capture() == condition.capture() && !condition.test().test(tree.text(each.node()))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds one list of captures for each way in which the node fits the step. */
    private static void match(QueryStep step, Node node, @Nullable Captured before, List<@Nullable Captured> found) {
        if (!step.admits(node) || hasAbsentField(step, node)) {
            return;
        }
        Captured captures = capture(step, node, before);
        if (step.alternatives.isEmpty()) {
            matchChildren(step, 0, node, node.firstChild(), captures, found);
        }
        for (int i = 0; i < step.alternatives.size(); i++) {
            match(step.alternatives.get(i), node, captures, found);
        }
    }

    private static void matchChildren(
            QueryStep parent,
            int index,
            Node node,
            @Nullable Node from,
            @Nullable Captured before,
            List<@Nullable Captured> found) {
        if (index == parent.children.size()) {
            found.add(before);
            return;
        }
        QueryStep step = parent.children.get(index);
        int known = found.size();
        Node first = step.field != 0 && !step.anchored ? node.firstChild() : from;
        for (Node child = first; child != null; child = child.next()) {
            if (step.admits(child) && (!step.last || isLast(child))) {
                List<@Nullable Captured> ways = new ArrayList<>(1);
                match(step, child, before, ways);
                for (int i = 0; i < ways.size(); i++) {
                    matchChildren(parent, index + 1, node, child.next(), ways.get(i), found);
                }
            }
            if (step.anchored && child.isSignificant()) {
                break;
            }
        }
        if (step.optional && found.size() == known) {
            matchChildren(parent, index + 1, node, from, before, found);
        }
    }

    private static @Nullable Captured capture(QueryStep step, Node node, @Nullable Captured before) {
        Captured captures = before;
        for (int i = 0; i < step.captures.size(); i++) {
            captures = new Captured(step.captures.get(i), node, captures);
        }
        return captures;
    }

    private static boolean hasAbsentField(QueryStep step, Node node) {
        if (step.absentFields.isEmpty()) {
            return false;
        }
        for (Node child = node.firstChild(); child != null; child = child.next()) {
            if (step.absentFields.contains(child.field())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLast(Node node) {
        for (Node later = node.next(); later != null; later = later.next()) {
            if (later.isSignificant()) {
                return false;
            }
        }
        return true;
    }
}
