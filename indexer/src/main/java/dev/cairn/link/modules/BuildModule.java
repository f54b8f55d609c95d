package dev.cairn.link.modules;

import java.util.List;

/**
 * What one build file builds. Paths are relative to the indexed folder.
 *
 * @param name of the project, artifact or package, a Go module's path, or a crate's name as code spells it; may be ""
 * @param sourceRoots the folders that a Python module's imports start from, or the root file of a crate's library
 * @param usings what a .NET project imports into all its files, aliases left out
 * @param rootNamespace a .NET project's, and otherwise ""
 */
public record BuildModule(
        String folder, String name, List<String> sourceRoots, List<String> usings, String rootNamespace) {
    BuildModule(String folder, String name, List<String> sourceRoots) {
        this(folder, name, sourceRoots, List.of(), "");
    }

    BuildModule(String folder, String name) {
        this(folder, name, List.of());
    }
}
