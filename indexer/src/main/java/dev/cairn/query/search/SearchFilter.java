package dev.cairn.query.search;

import com.google.common.collect.Maps;
import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.projection.ngrams.RequiredText;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Which of a folder's files a request allows. */
final class SearchFilter {
    final SearchScope folder;

    /** The indexed files that pass, by id. */
    final Map<Integer, FileTraits> allowed;

    private final SearchRequest request;
    private final FolderScope scope;
    private final PathsFilter paths;

    SearchFilter(SearchRequest request, SearchScope folder, List<FolderScope> allScopes) {
        this.request = request;
        this.folder = folder;
        this.scope = folder.scope();
        this.paths = new PathsFilter(request, scope, allScopes);
        Map<Integer, FileTraits> files = folder.files().byId;
        this.allowed = allowsAll() || files.values().stream().allMatch(this::accepts)
                ? files
                : new HashMap<>(Maps.filterValues(files, this::accepts));
    }

    /** Testing each file of a large folder would take a tenth of a search's time. */
    private boolean allowsAll() {
        return request.kind() == null && paths.acceptsAll();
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
                .filter(file -> paths.acceptsPath(file.path(), TestPaths.isTest(file.path())))
                .toList();
    }

    /** What a literal search reads, in path order: the allowed files that may hold some text, and the large and minified ones. */
    List<StoredFile> textFiles(RequiredText required) {
        Stream<FileTraits> indexed = folder.exactFiles()
                .filesWith(required, scope.catalog())
                .map(ids -> ids.stream().map(allowed::get).filter(Objects::nonNull))
                .orElseGet(() -> allowed.values().stream());
        Stream<StoredFile> skipped = unread(false).stream().filter(file -> file.isSkippedText() && acceptsUnread(file));
        return Stream.concat(indexed.map(FileTraits::file), skipped)
                .sorted(Comparator.comparing(StoredFile::path))
                .toList();
    }

    boolean acceptsUnread(StoredFile file) {
        return request.kind() == null && paths.isInLanguage(file.path(), file.language());
    }

    private boolean accepts(FileTraits traits) {
        StoredFile file = traits.file();
        return (request.kind() == null || request.kind() == file.kind())
                && paths.isInLanguage(file.path(), file.language())
                && paths.acceptsPath(file.path(), traits.test());
    }
}
