package dev.cairn.format.code.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One node of a query's pattern. Only the query's parser changes it. */
final class QueryStep {
    /** Null for a wildcard or for alternatives. */
    @Nullable
    NodeType type;

    boolean namedOnly;
    int field;
    boolean optional;
    /** Whether no significant node may stand between the previous step's node, or the parent's start, and this one. */
    boolean anchored;

    boolean last;

    final List<QueryStep> alternatives = new ArrayList<>(0);
    final List<QueryStep> children = new ArrayList<>(0);
    final List<Integer> absentFields = new ArrayList<>(0);
    final List<Integer> captures = new ArrayList<>(0);

    /** A quick test that looks at no child. */
    boolean admits(Node node) {
        if (field != 0 && node.field() != field) {
            return false;
        }
        if (type != null) {
            return type.id() == node.type().id();
        }
        return namedOnly ? node.isSignificant() : !node.type().comment();
    }
}
