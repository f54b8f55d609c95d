package dev.cairn.query.history;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Table;
import com.google.re2j.Matcher;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import dev.cairn.query.search.Expressions;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.LoggedCommit;
import dev.cairn.source.history.VisibleCommit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    /** By commit and path, the files that may have such a change, each with the lines that match an expression. */
    private record Candidates(Table<String, String, Set<String>> lines) {
        void add(String hash, @Nullable String before, @Nullable String after, List<String> matching) {
            Stream.of(before, after)
                    .filter(Objects::nonNull)
                    .forEach(path -> lines.row(hash)
                            .computeIfAbsent(path, unused -> new HashSet<>())
                            .addAll(matching));
        }
    }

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
            Candidates candidates = new Candidates(HashBasedTable.create());
            propose(scope, batch.stream().map(commit -> commit.logged().hash()).toList(), candidates);
            for (VisibleCommit commit : batch) {
                if (isLate()) {
                    notes.accept(
                            "Only the newest %d of %d commits were searched in the time allowed. Narrow it with `path`."
                                    .formatted(searched, commits.size()));
                    return found;
                }
                searched++;
                confirm(
                                scope,
                                commit,
                                filter,
                                candidates.lines().row(commit.logged().hash()))
                        .ifPresent(found::add);
                if (found.size() - request.offset() > pageSize) {
                    return found;
                }
            }
        }
        return found;
    }

    /** Git stops at what it cannot read, so it is asked again for the rest. */
    private void propose(HistoryScope scope, List<String> hashes, Candidates candidates) {
        String failure;
        if (regex == null) {
            GitLog.Listing<LoggedCommit> changed = scope.git().changing(request.query(), hashes);
            changed.items()
                    .forEach(commit -> commit.changes()
                            .forEach(change ->
                                    candidates.add(commit.hash(), change.before(), change.after(), List.of())));
            failure = changed.failure();
        } else {
            GitLog.Listing<GitLog.Patch> patches = scope.git().patches(hashes, List.of());
            for (GitLog.Patch patch : patches.items()) {
                patch.hunks().stream().takeWhile(hunk -> !isLate()).forEach(hunk -> {
                    List<String> lines = Stream.concat(
                                    matching(hunk.before(), hunk.linesOf("-")),
                                    matching(hunk.after(), hunk.linesOf("+")))
                            .toList();
                    if (!lines.isEmpty()) {
                        candidates.add(patch.commit().hash(), hunk.before(), hunk.after(), lines);
                    }
                });
            }
            failure = patches.failure();
        }
        if (failure != null && hashes.size() == 1) {
            notes.accept(UNREAD);
        } else if (failure != null && !isLate()) {
            Lists.partition(hashes, (hashes.size() + 1) / 2).forEach(half -> propose(scope, half, candidates));
        }
    }

    /** Masked first, or an expression that matches both a guess and the mask would tell whether the guess is right. */
    private Stream<String> matching(@Nullable String path, List<String> lines) {
        if (path == null || lines.isEmpty()) {
            return Stream.empty();
        }
        String text = (String.join("\n", lines) + "\n").replace("\r\n", "\n");
        return Secrets.mask(path, text).lines().filter(line -> startIn(line) >= 0);
    }

    /** @param candidates of this commit */
    private Optional<Commit> confirm(
            HistoryScope scope, VisibleCommit commit, CommitFilter filter, Map<String, Set<String>> candidates) {
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        List<Commit.ChangedLine> matches = new ArrayList<>();
        for (VisibleCommit.File file : scope.files(commit)) {
            Set<String> proposed = candidates.get(scope.rules().fromTop(file.path()));
            if (matches.size() < MAX_MATCHES && filter.test(file) && proposed != null) {
                OldText.change(scope, commit.logged().hash(), file)
                        .ifPresent(change -> matches.addAll(matchesIn(change, proposed)));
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

    private List<Commit.ChangedLine> matchesIn(OldText.Change change, Set<String> proposed) {
        List<Integer> before = linesWithText(change.before(), proposed);
        List<Integer> after = linesWithText(change.after(), proposed);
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
    private List<Integer> linesWithText(Lines text, Set<String> proposed) {
        String literal = request.query();
        return (regex == null
                        ? IntStream.iterate(
                                        text.text().indexOf(literal),
                                        at -> at >= 0,
                                        at -> text.text().indexOf(literal, at + literal.length()))
                                .map(text::lineAt)
                        : IntStream.rangeClosed(1, text.count()).filter(line -> proposed.contains(text.line(line))))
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
