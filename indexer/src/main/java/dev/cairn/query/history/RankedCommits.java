package dev.cairn.query.history;

import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.CommitScores;
import dev.cairn.source.history.VisibleCommit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Searches commits by their messages and paths. */
public final class RankedCommits {
    private record Ranked(
            HistoryScope scope, VisibleCommit commit, CommitFilter filter, CommitScores.Score score, int age) {}

    private final SearchRequest request;
    private final List<FolderScope> folders;
    private final List<Ranked> ranked = new ArrayList<>();

    public RankedCommits(SearchRequest request, List<FolderScope> folders) {
        this.request = request;
        this.folders = folders;
    }

    /**
     * Ranks one folder's commits, and returns how many matched.
     *
     * @param scores takes the ids in that catalog of the commits to score, or null for all
     */
    public int add(
            HistoryScope scope,
            CatalogReader catalog,
            Function<@Nullable Set<Integer>, Map<Integer, CommitScores.Score>> scores) {
        CommitFilter filter = new CommitFilter(request, scope, folders);
        Map<String, Integer> ids =
                catalog.indexedFiles().stream().collect(Collectors.toMap(StoredFile::path, StoredFile::id));
        List<VisibleCommit> allowed = scope.listed().byHash().values().stream()
                .filter(commit -> ids.containsKey(commit.logged().hash()) && filter.accepts(commit))
                .toList();
        Map<Integer, CommitScores.Score> byId = scores.apply(
                allowed.size() == ids.size()
                        ? null
                        : allowed.stream()
                                .map(commit -> ids.get(commit.logged().hash()))
                                .collect(Collectors.toSet()));
        String query = request.query().strip().toLowerCase(Locale.ROOT);
        int before = ranked.size();
        for (int age = 0; age < allowed.size(); age++) {
            String hash = allowed.get(age).logged().hash();
            CommitScores.Score score = CommitCitation.isHash(query) && hash.startsWith(query)
                    ? new CommitScores.Score(1, true)
                    : byId.get(ids.get(hash));
            if (score != null) {
                ranked.add(new Ranked(scope, allowed.get(age), filter, score, age));
            }
        }
        return ranked.size() - before;
    }

    public SearchResult result() {
        List<Ranked> best = ranked.stream()
                .sorted(Comparator.<Ranked>comparingDouble(each -> -each.score().score())
                        .thenComparingInt(Ranked::age))
                .filter(each -> each.commit().files().isEmpty()
                        || !each.scope().files(each.commit()).isEmpty())
                .limit((long) request.offset() + request.limit())
                .toList();
        List<Commit> page = best.stream()
                .skip(request.offset())
                .map(each -> Commits.found(
                        each.scope(),
                        each.commit(),
                        each.filter(),
                        Math.round(each.score().score() * 1000) / 1000.0,
                        null))
                .toList();
        return SearchResult.ofCommits(
                page.isEmpty() ? Confidence.NONE : best.get(0).score().isSure() ? Confidence.HIGH : Confidence.LOW,
                page,
                false);
    }
}
