package dev.cairn.query.search;

import com.google.common.collect.Maps;
import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Globs;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a folder's files a request allows. */
final class SearchFilter {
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

    final SearchScope folder;

    /** The indexed files that pass, by id. */
    final Map<Integer, FileTraits> allowed;

    private final SearchRequest request;
    private final FolderScope scope;
    private final List<String> paths;
    private final Globs pathGlobs;
    private final Globs exclude;
    private final @Nullable String language;

    SearchFilter(SearchRequest request, SearchScope folder, List<FolderScope> allScopes) {
        this.request = request;
        this.folder = folder;
        this.scope = folder.scope();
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
        Map<Integer, FileTraits> files = folder.files().byId;
        this.allowed = allowsAll() || files.values().stream().allMatch(this::accepts)
                ? files
                : new HashMap<>(Maps.filterValues(files, this::accepts));
    }

    /** Testing each file of a large folder would take a tenth of a search's time. */
    private boolean allowsAll() {
        return scope.within().isEmpty()
                && request.kind() == null
                && request.tests() == SearchRequest.Tests.INCLUDE
                && language == null
                && paths.contains("")
                && exclude.isEmpty();
    }

    /** The arguments that narrow the search, in backticks. */
    static List<String> given(SearchRequest request) {
        return Stream.of(
                        request.path() == null ? "" : "`path`",
                        request.exclude().isEmpty() ? "" : "`exclude`",
                        request.language() == null ? "" : "`language`",
                        request.kind() == null ? "" : "`kind`",
                        request.tests() == SearchRequest.Tests.INCLUDE ? "" : "`tests`")
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The files that were not indexed, and whose paths it allows. Their kind and language are unknown. */
    List<StoredFile> unread(boolean all) {
        return scope.catalog().unreadFiles(scope.within(), all).stream()
                .filter(file -> acceptsPath(file.path(), TestPaths.isTest(file.path())))
                .toList();
    }

    /** What a literal search reads, in path order: the allowed files, with the large and minified ones. */
    List<StoredFile> textFiles() {
        Stream<StoredFile> skipped = unread(false).stream().filter(file -> file.isSkippedText() && acceptsUnread(file));
        return Stream.concat(allowed.values().stream().map(FileTraits::file), skipped)
                .sorted(Comparator.comparing(StoredFile::path))
                .toList();
    }

    boolean acceptsUnread(StoredFile file) {
        return request.kind() == null && isInLanguage(file);
    }

    private boolean accepts(FileTraits traits) {
        StoredFile file = traits.file();
        return (request.kind() == null || request.kind() == file.kind())
                && isInLanguage(file)
                && acceptsPath(file.path(), traits.test());
    }

    private boolean acceptsPath(String path, boolean isTest) {
        return scope.contains(path)
                && (request.tests() == SearchRequest.Tests.INCLUDE
                        || isTest == (request.tests() == SearchRequest.Tests.ONLY))
                && isOnPath(path)
                && !exclude.matches(path);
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

    private boolean isInLanguage(StoredFile file) {
        return language == null
                || LANGUAGE_ALIASES.getOrDefault(language, language).equals(file.language())
                || language.equals(RelativePaths.extension(file.path()))
                // A header is parsed as C++, and may be either.
                || (language.equals("c") && RelativePaths.extension(file.path()).equals("h"));
    }
}
