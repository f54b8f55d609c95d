package dev.cairn.query.history;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.format.code.language.Languages;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.LoggedCommit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds where a commit took some lines from. `git log -L` follows a file's renames, but takes a function that was moved
 * to another file, or within its own, for a new one.
 */
record Moves(HistoryScope scope, BiFunction<String, Lines, Extraction> extractor) {
    /** The share of its lines that a symbol must keep to be the same one. */
    private static final double KEPT = 0.6;

    /** With another name, so many lines must agree. */
    private static final int LEAST_LINES_IF_RENAMED = 5;

    private static final int MAX_FILES = 300;
    private static final int MAX_CANDIDATES = 3;
    private static final Pattern HAS_WORD = Pattern.compile("\\w");

    /** @param patch a commit of `git log -L` */
    Optional<LineRange> originOf(GitLog.Patch patch) {
        List<String> after = patch.hunks().stream()
                .flatMap(hunk -> hunk.linesOf(" +").stream())
                .toList();
        Multiset<String> lines = telling(after);
        Multiset<String> followed = telling(patch.hunks().stream()
                .flatMap(hunk -> hunk.linesOf(" -").stream())
                .toList());
        if (lines.isEmpty() || shared(lines, followed) >= KEPT * lines.size()) {
            return Optional.empty();
        }
        String path = Objects.requireNonNullElse(patch.hunks().get(0).after(), "");
        String hash = patch.commit().hash();
        List<String> sources = scope.commits(List.of(hash)).stream()
                .flatMap(commit -> commit.logged().changes().stream())
                .map(LoggedCommit.FileChange::before)
                .filter(before -> before != null && isAlike(before, path))
                .filter(before ->
                        scope.rules().inFolder(before) != null && !scope.rules().isExcluded(before))
                .sorted(Comparator.comparing(
                        before -> !RelativePaths.stem(before).equals(RelativePaths.stem(path))))
                .limit(MAX_FILES)
                .toList();
        Map<String, Multiset<String>> removed = new LinkedHashMap<>();
        scope.git().patches(sources.isEmpty() ? List.of() : List.of(hash), sources).items().stream()
                .flatMap(whole -> whole.hunks().stream())
                .filter(hunk -> hunk.before() != null)
                .forEach(hunk -> removed.computeIfAbsent(hunk.before(), unused -> HashMultiset.create())
                        .addAll(telling(hunk.linesOf("-"))));
        return removed.entrySet().stream()
                .filter(file -> shared(lines, file.getValue()) >= KEPT * lines.size())
                .sorted(Comparator.comparingInt(file -> -shared(lines, file.getValue())))
                .limit(MAX_CANDIDATES)
                .flatMap(file -> symbolIn(hash + "^", file.getKey(), lines, String.join("\n", after)).stream())
                .findFirst();
    }

    private Optional<LineRange> symbolIn(String revision, String path, Multiset<String> lines, String text) {
        String name = revision + ":" + path;
        Lines old = OldText.of(path, scope.git().files(List.of(name)).getOrDefault(name, new byte[0]));
        Function<Passage, Multiset<String>> linesOf = passage -> telling(
                old.slice(passage.startLine(), passage.extentEndLine()).lines().toList());
        ToDoubleFunction<Passage> likeness = passage -> {
            Multiset<String> own = linesOf.apply(passage);
            return (double) shared(lines, own) / Math.max(lines.size(), own.size());
        };
        return extractor.apply(path, old).passages().stream()
                .filter(passage -> passage.contract() != null && likeness.applyAsDouble(passage) >= KEPT)
                .filter(passage -> shared(lines, linesOf.apply(passage)) >= LEAST_LINES_IF_RENAMED
                        || Pattern.compile("(?<!\\w)" + Pattern.quote(passage.name()) + "(?!\\w)")
                                .matcher(text)
                                .find())
                .max(Comparator.comparingDouble(likeness))
                .map(passage -> new LineRange(revision, path, passage.startLine(), passage.extentEndLine()));
    }

    private static boolean isAlike(String path, String other) {
        return Languages.ofPath(path) != null && Languages.ofPath(other) != null;
    }

    /** Brackets alone are in every function. */
    private static Multiset<String> telling(List<String> lines) {
        return lines.stream()
                .map(String::strip)
                .filter(HAS_WORD.asPredicate())
                .collect(Collectors.toCollection(HashMultiset::create));
    }

    private static int shared(Multiset<String> some, Multiset<String> others) {
        return Multisets.intersection(some, others).size();
    }
}
