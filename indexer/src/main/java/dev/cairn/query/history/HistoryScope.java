package dev.cairn.query.history;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.history.CommitList;
import dev.cairn.source.history.HistoryRules;
import dev.cairn.source.history.VisibleCommit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one query sees of a repository's history, from one folder. For one thread.
 *
 * @param listed the commits that the folder's index has read; none for a repository nested in the folder
 */
public record HistoryScope(FolderScope folder, GitLog git, CommitList listed, HistoryRules rules) {

    public static HistoryScope of(FolderScope folder, GitLog git, CommitList listed) {
        return new HistoryScope(
                folder,
                git,
                listed,
                new HistoryRules(folder.root(), git.checkout().repository().top(), folder.tree()::excludes));
    }

    /** Those that have a history. The reasons of the others become notes, unless none has one. */
    public static List<HistoryScope> ofAll(
            List<FolderScope> folders, Function<FolderScope, HistoryScope> open, Consumer<String> notes) {
        List<HistoryScope> scopes = new ArrayList<>();
        List<CairnException> refusals = new ArrayList<>();
        for (FolderScope folder : folders) {
            try {
                scopes.add(open.apply(folder));
            } catch (CairnException e) {
                if (e.code() == ErrorCode.CANCELLED) {
                    throw e;
                }
                refusals.add(e);
            }
        }
        if (scopes.isEmpty() && !refusals.isEmpty()) {
            throw refusals.get(0);
        }
        refusals.forEach(refusal -> notes.accept(refusal.getMessage()));
        return scopes;
    }

    /** Those of some commits, given newest first, that git can read. */
    List<VisibleCommit> commits(List<String> hashes) {
        Map<String, VisibleCommit> found = new HashMap<>();
        git.commits(hashes.stream()
                        .filter(hash -> !listed.byHash().containsKey(hash))
                        .toList())
                .items()
                .forEach(commit -> found.put(commit.hash(), rules.apply(commit)));
        return hashes.stream()
                .map(hash -> listed.byHash().getOrDefault(hash, found.get(hash)))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Its files in the sub-folder that results must lie in. The rules may be newer than the list. */
    List<VisibleCommit.File> files(VisibleCommit commit) {
        return commit.files().stream()
                .filter(file -> folder.contains(file.today()) || folder.contains(file.path()))
                .filter(file -> Stream.of(file.before(), file.after(), file.today())
                        .noneMatch(path -> path != null && rules.isExcluded(rules.fromTop(path))))
                .toList();
    }
}
