package dev.cairn.folder.dependencies;

import dev.cairn.link.java.JavaLibraryLinker;
import dev.cairn.link.library.LibraryLinker;
import dev.cairn.link.library.generic.GenericLibraryLinker;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.cargo.Cargo;
import dev.cairn.source.packages.go.GoModuleCache;
import dev.cairn.source.packages.jvm.GradleEcosystem;
import dev.cairn.source.packages.jvm.MavenEcosystem;
import dev.cairn.source.packages.node.Npm;
import dev.cairn.source.packages.php.Composer;
import dev.cairn.source.packages.python.VirtualEnvironments;
import dev.cairn.source.packages.ruby.Bundler;
import java.util.List;

/** Every package manager, and every linker into libraries. A new one is one more entry here. */
final class PackageManagers {
    static final List<Ecosystem> ECOSYSTEMS = List.of(
            new Npm(),
            new VirtualEnvironments(),
            new MavenEcosystem(),
            new GradleEcosystem(),
            new GoModuleCache(),
            new Cargo(),
            new Composer(),
            new Bundler());

    /** The first that links a language has it. */
    static final List<LibraryLinker> LINKERS = List.of(new JavaLibraryLinker(), new GenericLibraryLinker());

    private PackageManagers() {}
}
