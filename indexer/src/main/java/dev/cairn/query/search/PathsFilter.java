package dev.cairn.query.search;

import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a request's `path`, `exclude`, `tests` and `language` say of a path in one folder, be there a file or not. */
public final class PathsFilter {
    private static final Map<String, String> LANGUAGE_ALIASES = Map.ofEntries(
            Map.entry("ts", "typescript"),
            Map.entry("js", "javascript"),
            Map.entry("py", "python"),
            Map.entry("c#", "csharp"),
            Map.entry("c_sharp", "csharp"),
            Map.entry("c++", "cpp"),
            Map.entry("golang", "go"),
            Map.entry("shell", "bash"),
            Map.entry("yml", "yaml"));

    private final SearchRequest request;
    private final FolderScope scope;
    private final List<String> paths;
    private final Globs pathGlobs;
    private final Globs exclude;
    private final @Nullable String language;

    public PathsFilter(SearchRequest request, FolderScope scope, List<FolderScope> allScopes) {
        this.request = request;
        this.scope = scope;
        String path = request.path();
        this.paths = path == null || path.isBlank()
                ? List.of("")
                : PathArgument.candidates(path, allScopes).stream()
                        .filter(located -> located.scope().equals(scope))
                        .map(located ->
                                path.endsWith("/") && !located.path().isEmpty() ? located.path() + "/" : located.path())
                        .map(prefix -> isWholeName(prefix) ? prefix + "/" : prefix)
                        .toList();
        Supplier<Stream<String>> known = () -> scope.catalog().filesWithin("").stream()
                .filter(file -> file.state() != FileState.DELETED)
                .map(StoredFile::path);
        this.pathGlobs = Globs.among(
                known,
                paths.stream()
                        .filter(given -> given.chars().anyMatch(character -> "*?[{".indexOf(character) >= 0))
                        .filter(given -> !exists(given.replaceFirst("/$", "")))
                        .toList());
        this.exclude = Globs.among(known, request.exclude());
        String named = request.language();
        this.language = named == null || named.isBlank() ? null : named.strip().toLowerCase(Locale.ROOT);
    }

    public boolean acceptsAll() {
        return scope.within().isEmpty()
                && request.tests() == SearchRequest.Tests.INCLUDE
                && language == null
                && paths.contains("")
                && exclude.isEmpty();
    }

    /** By its name alone. */
    public boolean accepts(String path) {
        Language known = Languages.ofPath(path);
        return acceptsPath(path, TestPaths.isTest(path)) && isInLanguage(path, known == null ? "" : known.name());
    }

    public boolean excludes(String path) {
        return exclude.matches(path);
    }

    boolean acceptsPath(String path, boolean isTest) {
        return scope.contains(path)
                && (request.tests() == SearchRequest.Tests.INCLUDE
                        || isTest == (request.tests() == SearchRequest.Tests.ONLY))
                && isOnPath(path)
                && !excludes(path);
    }

    boolean isInLanguage(String path, String its) {
        return language == null
                || LANGUAGE_ALIASES.getOrDefault(language, language).equals(its)
                || language.equals(RelativePaths.extension(path))
                // A header is parsed as C++, and may be either.
                || (language.equals("c") && RelativePaths.extension(path).equals("h"));
    }

    /** A prefix that names a folder or file means that one, and not its siblings with longer names. */
    private boolean isWholeName(String prefix) {
        return !prefix.isEmpty() && !prefix.endsWith("/") && exists(prefix);
    }

    private boolean exists(String path) {
        return scope.catalog().filesWithin(path).stream().anyMatch(file -> file.state() != FileState.DELETED);
    }

    private boolean isOnPath(String path) {
        for (String prefix : paths) {
            if (path.startsWith(prefix)
                    || (prefix.length() == path.length() + 1 && prefix.endsWith("/") && prefix.startsWith(path))) {
                return true;
            }
        }
        return pathGlobs.matches(path);
    }
}
