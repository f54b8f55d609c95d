package dev.cairn.query;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what a path that a caller gave means in the folders of a query. It never touches an indexed folder's files. */
public final class PathArgument {
    /** A path within one folder; "" is the folder itself. */
    public record Located(FolderScope scope, String path) {
        public Path absolute() {
            return scope.root().resolve(path);
        }
    }

    private PathArgument() {}

    /** The path in each folder that it could lie in: every one if it is relative, at most one if it is absolute. */
    public static List<Located> candidates(String argument, List<FolderScope> scopes) {
        Path given = AbsolutePaths.parse(argument).normalize();
        List<Located> found = new ArrayList<>();
        for (FolderScope scope : scopes) {
            Path base = given.startsWith("..") ? scope.root().resolve(scope.within()) : scope.root();
            Path absolute = given.isAbsolute()
                    ? AbsolutePaths.real(given)
                    : base.resolve(given).normalize();
            if (absolute.startsWith(scope.root())) {
                found.add(new Located(scope, scope.root().relativize(absolute).toString()));
                if (given.isAbsolute()) {
                    break;
                }
                if (!scope.within().isEmpty() && !scope.contains(given.toString()) && !given.startsWith("..")) {
                    String inSubFolder = Path.of(scope.within()).resolve(given).toString();
                    found.add(0, new Located(scope, inSubFolder));
                }
            }
        }
        if (found.isEmpty()) {
            throw ErrorCode.OUTSIDE_ALLOWED_FOLDERS.failure(
                    "%s is outside this server's indexed folders. Give a path inside one, or add `--root` or `--allow` with its folder to the server's arguments.",
                    Texts.abbreviate(argument, 300));
        }
        return found;
    }

    /** Like {@link #candidates}, but empty for what lies outside or is no path. */
    public static List<Located> inside(String argument, List<FolderScope> scopes) {
        try {
            return candidates(argument, scopes);
        } catch (CairnException outside) {
            return List.of();
        }
    }

    /** The one file, indexed or not, that the catalogs know by this path. Throws if several folders have one. */
    public static Optional<Located> file(String argument, List<FolderScope> scopes) {
        Map<Path, Located> found = new LinkedHashMap<>();
        for (Located located : candidates(argument, scopes)) {
            Optional<StoredFile> file = located.scope().catalog().file(located.path());
            if (file.isPresent() && file.get().state() != FileState.DELETED) {
                found.putIfAbsent(located.scope().root(), located);
            }
        }
        if (found.size() > 1) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s is in several folders: %s. Give `root`, or an absolute path.", argument, found.keySet());
        }
        return found.values().stream().findFirst();
    }
}
