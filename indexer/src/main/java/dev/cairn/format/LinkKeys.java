package dev.cairn.format;

import dev.cairn.core.RelativePaths;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The keys that every file provides, whatever its format. */
public final class LinkKeys {
    private LinkKeys() {}

    /** Files with a code symbol of this simple name. */
    public static String symbol(String name) {
        return "symbol:" + name;
    }

    /** Files with this name before the extension, in any letter case. */
    public static String stem(String stem) {
        return "stem:" + stem.toLowerCase(Locale.ROOT);
    }

    /** Files directly in this folder. */
    public static String folder(String folder) {
        return "folder:" + folder;
    }

    /** The .NET project files directly in this folder, whose names cannot be known. */
    public static String projects(String folder) {
        return "projects:" + folder;
    }

    public static String path(String path) {
        return "path:" + path;
    }

    /** All that a file provides, its format's own keys included. */
    public static Set<String> of(String path, Extraction extraction) {
        Set<String> keys = new HashSet<>(extraction.facts().keys());
        keys.add(path(path));
        keys.add(stem(RelativePaths.stem(path)));
        keys.add(folder(RelativePaths.parent(path)));
        if (path.endsWith(".csproj")) {
            keys.add(projects(RelativePaths.parent(path)));
        }
        for (Passage passage : extraction.passages()) {
            if (passage.contract() != null) {
                keys.add(symbol(passage.name()));
            }
        }
        return keys;
    }
}
