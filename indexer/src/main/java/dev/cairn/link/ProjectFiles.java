package dev.cairn.link;

import java.util.List;

/** Where a {@link Project} finds its files: the catalog, or a test's fixtures. */
public interface ProjectFiles {
    /** The files that provide a key, by {@link Hashes#key}, in path order. */
    List<ProjectFile> providing(long key);
}
