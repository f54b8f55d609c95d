package dev.cairn.query.map;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.query.FolderScope;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the folders that a target means. */
public final class FolderArgument {
    private FolderArgument() {}

    /** Each scope that has the folder, narrowed to it; all of them for "". Empty if the target is no indexed folder. */
    public static List<FolderScope> find(String argument, List<FolderScope> scopes) {
        Path given = AbsolutePaths.parse(argument).normalize();
        List<FolderScope> found = scopes.stream()
                .flatMap(scope -> readings(given, scope)
                        .filter(path -> isFolder(path, scope))
                        .limit(1)
                        .map(path -> narrowed(scope, path)))
                .toList();
        return found.isEmpty()
                ? scopes.stream()
                        .filter(scope -> !given.isAbsolute() && top(scope).endsWith(given))
                        .toList()
                : found;
    }

    /** Of the folders whose paths end so, the one that holds most besides tests; empty if there is none. */
    public static List<FolderScope> byEnding(String argument, List<FolderScope> scopes) {
        String ending = "/" + CharMatcher.is('/').trimTrailingFrom(argument) + "/";
        Map<FolderScope, Integer> sizes = new LinkedHashMap<>();
        for (FolderScope scope : scopes) {
            for (StoredFile file : scope.catalog().filesWithin(scope.within())) {
                int at = file.path().lastIndexOf(ending);
                if (file.isIndexed() && at >= scope.within().length()) {
                    sizes.merge(
                            narrowed(scope, file.path().substring(0, at + ending.length() - 1)),
                            TestPaths.isTest(file.path()) ? 0 : 1,
                            Integer::sum);
                }
            }
        }
        return sizes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).stream()
                .toList();
    }

    static FolderScope narrowed(FolderScope scope, String path) {
        return new FolderScope(scope.root(), path, scope.catalog(), scope.tree(), scope.terms());
    }

    private static Stream<String> readings(Path given, FolderScope scope) {
        return (given.isAbsolute()
                        ? Stream.of(AbsolutePaths.real(given))
                        : Stream.of(top(scope).resolve(given), scope.root().resolve(given)))
                .map(Path::normalize)
                .filter(path -> path.startsWith(scope.root()))
                .map(path -> scope.root().relativize(path).toString());
    }

    private static boolean isFolder(String path, FolderScope scope) {
        return path.equals(scope.within())
                || (scope.contains(path)
                        && scope.catalog().filesWithin(path).stream()
                                .anyMatch(file -> file.state() != FileState.DELETED
                                        && !file.path().equals(path)));
    }

    private static Path top(FolderScope scope) {
        return scope.root().resolve(scope.within());
    }
}
