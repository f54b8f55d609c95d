package dev.cairn.query.history;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import com.google.re2j.Matcher;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.Expressions;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.LoggedCommit;
import dev.cairn.source.history.VisibleCommit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.Edit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the commits that added or removed a text, as `git log -S` does, or a line that matches an expression, as
 * `git log -G` does. Git names the files that may have, and their masked text decides. Used once.
 */
public final class TextChanges {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(25);
    private static final int BATCH = 250;
    private static final int MAX_PATTERN_CHARS = 1_000;
    private static final int MAX_MATCHES = 5;
    private static final int MATCH_CHARS = 200;

    /** No commit takes less of a reply. */
    private static final int LEAST_CHARS = 60;

    private static final String UNREAD =
            "Some commits were not searched, as git cannot read their files. A partial clone needs `git fetch --refetch --no-filter`.";

    private final SearchRequest request;
    private final @Nullable Matcher regex;
    private final Cancellation cancellation;
    private final Consumer<String> notes;
    private final long deadline;
    private final int pageSize;

    /** @param began when the call did, on the scale of {@link System#nanoTime} */
    public TextChanges(SearchRequest request, long began, Cancellation cancellation, Consumer<String> notes) {
        this.request = request;
        this.regex = request.regex() ? Expressions.compile(request.query()).matcher("") : null;
        this.cancellation = cancellation;
        this.notes = notes;
        this.deadline = began + TIME_LIMIT.toNanos();
        this.pageSize = Math.min(request.limit(), request.maxChars() / LEAST_CHARS + 1);
        if (request.query().contains("\0") || request.query().length() > MAX_PATTERN_CHARS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "An exact search of the history takes at most %,d characters, and no NUL. Give one telling line.",
                    MAX_PATTERN_CHARS);
        }
    }

    public SearchResult search(List<HistoryScope> scopes) {
        List<FolderScope> folders = scopes.stream().map(HistoryScope::folder).toList();
        List<Commit> found = new ArrayList<>();
        scopes.forEach(scope -> found.addAll(search(scope, new CommitFilter(request, scope, folders))));
        if (scopes.size() > 1) {
            found.sort(Commits.NEWEST_FIRST);
        }
        List<Commit> page =
                found.stream().skip(request.offset()).limit(pageSize).toList();
        return SearchResult.ofCommits(
                found.isEmpty() ? Confidence.NONE : Confidence.HIGH,
                page,
                found.size() - request.offset() > page.size());
    }

    /** Newest first, and one more than the page needs. */
    private List<Commit> search(HistoryScope scope, CommitFilter filter) {
        List<VisibleCommit> commits = scope.listed().byHash().values().stream()
                .filter(commit -> commit.files().stream().anyMatch(filter))
                .toList();
        List<Commit> found = new ArrayList<>();
        int searched = 0;
        for (List<VisibleCommit> batch : Lists.partition(commits, BATCH)) {
            SetMultimap<String, String> candidates = HashMultimap.create();
            propose(scope, batch.stream().map(commit -> commit.logged().hash()).toList(), candidates);
            for (VisibleCommit commit : batch) {
                if (isLate()) {
                    notes.accept(
                            "Only the newest %d of %d commits were searched in the time allowed. Narrow it with `path`."
                                    .formatted(searched, commits.size()));
                    return found;
                }
                searched++;
                confirm(scope, commit, filter, candidates.get(commit.logged().hash()))
                        .ifPresent(found::add);
                if (found.size() - request.offset() > pageSize) {
                    return found;
                }
            }
        }
        return found;
    }

    /** Adds, by commit, the paths whose unmasked text changed so. Git stops at what it cannot read, so it is asked again for the rest. */
    private void propose(HistoryScope scope, List<String> hashes, SetMultimap<String, String> candidates) {
        String failure;
        if (regex == null) {
            GitLog.Listing<LoggedCommit> changed = scope.git().changing(request.query(), hashes);
            changed.items()
                    .forEach(commit -> commit.changes()
                            .forEach(change -> Stream.of(change.before(), change.after())
                                    .filter(Objects::nonNull)
                                    .forEach(path -> candidates.put(commit.hash(), path))));
            failure = changed.failure();
        } else {
            GitLog.Listing<GitLog.Patch> patches = scope.git().patches(hashes, List.of());
            patches.items()
                    .forEach(patch -> patch.hunks().stream()
                            .filter(hunk -> hunk.linesOf("+-").stream()
                                    .anyMatch(line -> startIn(line.replaceFirst("\r$", "")) >= 0))
                            .flatMap(hunk -> Stream.of(hunk.before(), hunk.after()))
                            .filter(Objects::nonNull)
                            .forEach(path -> candidates.put(patch.commit().hash(), path)));
            failure = patches.failure();
        }
        if (failure != null && hashes.size() == 1) {
            notes.accept(UNREAD);
        } else if (failure != null && !isLate()) {
            Lists.partition(hashes, (hashes.size() + 1) / 2).forEach(half -> propose(scope, half, candidates));
        }
    }

    private Optional<Commit> confirm(
            HistoryScope scope, VisibleCommit commit, CommitFilter filter, Set<String> candidates) {
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        List<Commit.ChangedLine> matches = new ArrayList<>();
        for (VisibleCommit.File file : scope.files(commit)) {
            if (matches.size() < MAX_MATCHES
                    && filter.test(file)
                    && candidates.contains(scope.rules().fromTop(file.path()))) {
                OldText.change(scope, commit.logged().hash(), file)
                        .ifPresent(change -> matches.addAll(matchesIn(change)));
            }
        }
        Set<String> paths = matches.stream().map(Commit.ChangedLine::path).collect(Collectors.toSet());
        return matches.isEmpty()
                ? Optional.empty()
                : Optional.of(Commits.found(
                        scope,
                        commit,
                        file -> paths.contains(file.path()),
                        null,
                        matches.stream().limit(MAX_MATCHES).toList()));
    }

    private List<Commit.ChangedLine> matchesIn(OldText.Change change) {
        List<Integer> before = linesWithText(change.before());
        List<Integer> after = linesWithText(change.after());
        if (regex == null && before.size() == after.size()) {
            return List.of();
        }
        int span = regex == null ? CharMatcher.is('\n').countIn(request.query()) : 0;
        List<Edit> edits = change.edits();
        String path = change.file().path();
        Stream<Commit.ChangedLine> removed = before.stream()
                .distinct()
                .filter(line ->
                        edits.stream().anyMatch(edit -> edit.getBeginA() < line + span && line <= edit.getEndA()))
                .map(line -> quote(path, change.before(), line, false));
        Stream<Commit.ChangedLine> added = after.stream()
                .distinct()
                .filter(line ->
                        edits.stream().anyMatch(edit -> edit.getBeginB() < line + span && line <= edit.getEndB()))
                .map(line -> quote(path, change.after(), line, true));
        return Stream.concat(removed.limit(MAX_MATCHES), added.limit(MAX_MATCHES))
                .toList();
    }

    /** For a literal, once for each occurrence. */
    private List<Integer> linesWithText(Lines text) {
        String literal = request.query();
        return (regex == null
                        ? IntStream.iterate(
                                        text.text().indexOf(literal),
                                        at -> at >= 0,
                                        at -> text.text().indexOf(literal, at + literal.length()))
                                .map(text::lineAt)
                        : IntStream.rangeClosed(1, text.count()).filter(line -> startIn(text.line(line)) >= 0))
                .boxed()
                .toList();
    }

    private Commit.ChangedLine quote(String path, Lines text, int line, boolean added) {
        String whole = text.line(line);
        return new Commit.ChangedLine(
                path,
                line,
                added,
                (whole.length() <= MATCH_CHARS ? whole : Clips.around(whole, Math.max(0, startIn(whole)), MATCH_CHARS))
                        .strip());
    }

    private int startIn(String line) {
        if (regex == null) {
            return line.indexOf(request.query());
        }
        return regex.reset(line).find() ? regex.start() : -1;
    }

    private boolean isLate() {
        cancellation.check();
        return System.nanoTime() - deadline > 0;
    }
}
