package dev.cairn.query.history;

import dev.cairn.api.SearchRequest;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.PathsFilter;
import dev.cairn.source.history.VisibleCommit;
import java.util.List;
import java.util.function.Predicate;

/** Which of a commit's files a search allows. A file counts under the name that it had, and the one that it has now. */
final class CommitFilter implements Predicate<VisibleCommit.File> {
    private final PathsFilter paths;

    CommitFilter(SearchRequest request, HistoryScope scope, List<FolderScope> all) {
        this.paths = new PathsFilter(request, scope.folder(), all);
    }

    @Override
    public boolean test(VisibleCommit.File file) {
        return (paths.accepts(file.today()) || paths.accepts(file.path()))
                && !paths.excludes(file.today())
                && !paths.excludes(file.path());
    }

    /** One with no files passes only where nothing narrows the search. */
    boolean accepts(VisibleCommit commit) {
        return commit.isShown()
                && (paths.acceptsAll() || commit.files().stream().anyMatch(this));
    }
}
