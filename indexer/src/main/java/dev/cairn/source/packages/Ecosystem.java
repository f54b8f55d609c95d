package dev.cairn.source.packages;

import java.util.List;

/** Finds the dependencies of one package manager. Thread-safe. */
public interface Ecosystem {
    /** Such as "npm". */
    String name();

    /** Whether code in a language can call into its packages. */
    boolean serves(String language);

    /** Those of every module, the direct ones first. It reads manifests and metadata, and no source. */
    List<Dependency> dependencies(Installation installation);
}
