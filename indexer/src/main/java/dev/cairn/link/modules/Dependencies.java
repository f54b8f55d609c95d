package dev.cairn.link.modules;

import dev.cairn.core.RelativePaths;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a module's build files bring into its sight. It is filled once, while they are read. */
final class Dependencies {
    /** The folders of modules. */
    final Set<String> modules = new LinkedHashSet<>();

    /** Those of them that the module's own users see too. */
    final Set<String> passedOn = new LinkedHashSet<>();

    /** Modules that are used as built packages, and so are known by name alone. */
    final Set<String> names = new HashSet<>();

    /** The packages that no module of the project builds, by the names that their own modules would have. */
    final Set<String> outside = new LinkedHashSet<>();

    /** Files and folders from elsewhere that are compiled into the module. */
    final Set<String> sources = new HashSet<>();

    /** False if there may be more than could be read. */
    boolean complete = true;

    static Dependencies unknown() {
        Dependencies unknown = new Dependencies();
        unknown.complete = false;
        return unknown;
    }

    void add(String name, @Nullable BuildModule module, boolean passesOn) {
        add(module, passesOn);
        if (module == null) {
            outside.add(name);
        }
    }

    void add(@Nullable BuildModule module, boolean passesOn) {
        if (module != null) {
            modules.add(module.folder());
            if (passesOn) {
                passedOn.add(module.folder());
            }
        }
    }

    boolean include(BuildModule module, String path) {
        if (modules.contains(module.folder()) || names.contains(module.name())) {
            return true;
        }
        for (String part = path; !sources.isEmpty(); part = RelativePaths.parent(part)) {
            if (sources.contains(part) || part.isEmpty()) {
                return sources.contains(part);
            }
        }
        return false;
    }
}
