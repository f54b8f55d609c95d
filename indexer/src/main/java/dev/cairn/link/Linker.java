package dev.cairn.link;

import java.util.List;
import java.util.OptionalInt;

/** Resolves the references of files in some languages. The result must not depend on what was linked before. */
public interface Linker {
    /** Stored with each edge that it makes, so it never changes and is never reused. Above 0. */
    int id();

    boolean links(String language);

    /** One link per site, so two calls of a method on one line give two equal links. */
    List<? extends LinkResult> link(ProjectFile file, Project project);

    /** Whether a file would cost so much that searches should not wait for it. Queries of the graph still do. */
    default boolean defers(ProjectFile file, Project project) {
        return false;
    }

    /** Forgets what it has cached. */
    default void releaseMemory() {}

    /** For a slow linker, which runs in the background: the id of the quick one whose edges it replaces. */
    default OptionalInt replaces() {
        return OptionalInt.empty();
    }
}
