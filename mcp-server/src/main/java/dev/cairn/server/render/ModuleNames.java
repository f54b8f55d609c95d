package dev.cairn.server.render;

import dev.cairn.api.ProjectMap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calls each module of a map by the shortest ending of its path that no other has. */
final class ModuleNames {
    /** Paths are kept as text: a front may run in a locale in which not every name is a {@link Path}. */
    private final Set<String> paths;

    private final Map<String, String> names = new HashMap<>();

    ModuleNames(ProjectMap map) {
        this.paths = map.modules().stream()
                .flatMap(module -> Stream.concat(Stream.of(module.path()), module.dependsOn().stream())
                        .map(path -> absolute(module.root(), path)))
                .collect(Collectors.toSet());
    }

    static String absolute(Path root, String path) {
        return path.startsWith("/") ? path : path.equals(".") ? root.toString() : root + "/" + path;
    }

    String of(Path root, String path) {
        return path.equals(".") ? path : names.computeIfAbsent(absolute(root, path), this::shortest);
    }

    private String shortest(String path) {
        for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            String ending = path.substring(slash);
            if (paths.stream().noneMatch(other -> other.endsWith(ending) && !other.equals(path))) {
                return ending.substring(1);
            }
        }
        return path;
    }
}
