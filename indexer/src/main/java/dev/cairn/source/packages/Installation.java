package dev.cairn.source.packages;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A project on this machine, as one front may see it.
 *
 * @param paths of the project's files that no rule excludes, relative to its root
 * @param home the user's, where package managers keep their caches
 * @param variables the front's own, such as GOMODCACHE
 * @param mayRead whether an absolute path, with its links resolved, lies in the front's folders or under an --allow
 * @param onMalformed is told of each manifest or lock file that cannot be parsed
 */
public record Installation(
        Path root,
        List<String> paths,
        Path home,
        Map<String, String> variables,
        Predicate<Path> mayRead,
        Consumer<Path> onMalformed) {}
