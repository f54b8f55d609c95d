package dev.cairn.folder.dependencies;

/** Every package manager, and every linker into libraries. A new one is one more entry here. */
final class PackageManagers {
    static final List<Ecosystem> ECOSYSTEMS = List.of();

    /** The first that links a language has it. */
    static final List<LibraryLinker> LINKERS = List.of();

    private PackageManagers() {}
}
