package dev.cairn.api;

import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some folders are made of. The path of an indexed folder itself is ".".
 *
 * @param modules a page of them, by folder and path
 * @param cycles the paths of modules whose code each uses the next one's, and the last the first's; shortest first.
 *     They are absolute if the map has several folders
 * @param entryPoints the most telling first
 * @param models the types that the application stores or passes around, the stored ones first
 */
public record ProjectMap(
        List<Folder> folders,
        List<MapModule> modules,
        List<List<String>> cycles,
        List<EntryPoint> entryPoints,
        int entryPointsTotal,
        List<Place> models,
        List<RouteGroup> routeGroups,
        int routesTotal)
        implements Citing {
    /**
     * A folder that is mapped.
     *
     * @param languages files per language, most first
     * @param otherFolders files per folder that lies in no module, such as those of tests and documents; most first
     */
    public record Folder(
            Path root,
            String path,
            int files,
            long lines,
            String summary,
            Map<String, Integer> languages,
            Map<String, Integer> otherFolders) {}

    /**
     * A module: a folder without the modules inside it, or one file of a flat folder. What it depends on is given by path,
     * the most used first; a path in another indexed folder is absolute.
     *
     * @param summary from its own docs; "" if it has none
     * @param parts the names of the main folders in it
     * @param symbols the most central first
     * @param uses what it calls, uses or imports
     * @param requests what it sends HTTP requests to
     * @param deliversTo what consumes its events
     */
    public record MapModule(
            Path root,
            String path,
            int files,
            String summary,
            List<String> parts,
            List<Place> symbols,
            List<String> uses,
            List<String> requests,
            List<String> deliversTo) {
        public List<String> dependsOn() {
            return Stream.of(uses, requests, deliversTo)
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
        }
    }

    /**
     * Where running starts.
     *
     * @param detail a script's name and command, or what a consumer consumes
     */
    public record EntryPoint(
            Role role, Place place, @Nullable String detail) {}

    /** What starts an entry point. */
    public enum Role {
        APPLICATION,
        MAIN,
        SCRIPT,
        JOB,
        COMMAND,
        CONSUMER
    }

    /**
     * One route of a module, or all its routes under a prefix.
     *
     * @param pattern with a route's method before it, or a prefix with "/*" after it; either is a target for routes
     */
    public record RouteGroup(Path root, String module, String pattern, int routes) {}

    @Override
    public Stream<FileRef> cited() {
        return Streams.concat(
                        modules.stream().flatMap(module -> module.symbols().stream()),
                        entryPoints.stream().map(EntryPoint::place),
                        models.stream())
                .map(Place::file)
                .distinct();
    }
}
