package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of expand_graph.
 *
 * @param target may be left out only where the relation {@linkplain Relation#coversFolders covers folders}
 * @param relation null for a summary of all neighbours
 * @param depth 1 to 8; null for the relation's default
 * @param base for impact, a git revision whose merge base with HEAD the files are compared with
 */
public record GraphRequest(
        @Nullable String target,
        @Nullable String root,
        @Nullable Relation relation,
        @Nullable String to,
        @Nullable Integer depth,
        int limit,
        int offset,
        @Nullable String base) {
    public static final int DEFAULT_LIMIT = 50;

    /** With no base. */
    public GraphRequest(
            @Nullable String target,
            @Nullable String root,
            @Nullable Relation relation,
            @Nullable String to,
            @Nullable Integer depth,
            int limit,
            int offset) {
        this(target, root, relation, to, depth, limit, offset, null);
    }

    /** Which neighbours. */
    public enum Relation {
        CALLERS,
        CALLEES,
        REFERENCES,
        IMPLEMENTATIONS,
        SUPERTYPES,
        IMPORTS,
        IMPORTERS,
        DOCS,
        ENTITIES,
        OUTLINE,
        IMPACT,
        ROUTES,
        UNUSED,
        HISTORY;

        /** Whether it has a meaning for whole folders, so that the target may be left out. */
        public boolean coversFolders() {
            return this == OUTLINE || this == IMPACT || this == ROUTES || this == UNUSED || this == HISTORY;
        }
    }

    public static GraphRequest of(String target, @Nullable Relation relation) {
        return new GraphRequest(target, null, relation, null, null, DEFAULT_LIMIT, 0);
    }

    public GraphRequest firstPage() {
        return new GraphRequest(target, root, relation, to, depth, limit, 0, base);
    }

    public GraphRequest at(@Nullable String otherRoot, @Nullable String otherTarget, @Nullable String otherTo) {
        return new GraphRequest(otherTarget, otherRoot, relation, otherTo, depth, limit, offset, base);
    }
}
