package dev.cairn.query.search;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.PackedText;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the files that grep would list, in their masked text. A regular expression is RE2's, and takes linear time. */
final class ExactSearch {
    /** Files are read on all cores, a batch at a time. Few at first, since those that match are held until it ends. */
    private static final int QUOTED_BATCH = 24;

    private static final int COUNTED_BATCH = 1_024;

    /** A file that matches. It has no lines if it is only counted. */
    private record Found(Lines text, List<Integer> lines) {
        static final Found COUNTED = new Found(new Lines(""), List.of());
    }

    private final SearchRequest request;
    private final Duration timeLimit;
    private final long deadline;
    private final LineMatcher matcher;
    private final ExactPage page;
    private int total;
    private long skippedNanos;

    ExactSearch(SearchRequest request, Duration timeLimit) {
        this.timeLimit = timeLimit;
        this.deadline = System.nanoTime() + timeLimit.toNanos();
        this.request = request;
        this.matcher = LineMatcher.of(request);
        this.page = new ExactPage(request, matcher);
    }

    SearchResult run(List<SearchFilter> filters, Unsearched unsearched, Cancellation cancellation) {
        for (SearchFilter filter : filters) {
            List<StoredFile> files = filter.textFiles(matcher.required());
            for (int from = 0; from < files.size(); ) {
                int to = Math.min(files.size(), from + (page.hasRoom() ? QUOTED_BATCH : COUNTED_BATCH));
                search(filter.folder, files.subList(from, to), unsearched, cancellation);
                from = to;
            }
        }
        return new SearchResult(total == 0 ? Confidence.NONE : Confidence.HIGH, total, page.hits(), List.of());
    }

    private void search(SearchScope folder, List<StoredFile> batch, Unsearched unsearched, Cancellation cancellation) {
        FolderScope scope = folder.scope();
        boolean quoted = page.hasRoom() && total + batch.size() > request.offset();
        Map<Integer, Found> indexed = new ConcurrentHashMap<>();
        folder.workers().forEach(batch.stream().filter(StoredFile::isIndexed).toList(), cancellation, file -> {
            checkTime();
            PackedText text = scope.catalog().packedText(file);
            if (quoted) {
                find(text.whole()).ifPresent(found -> indexed.put(file.id(), found));
            } else if (text.has(matcher::matches)) {
                indexed.put(file.id(), Found.COUNTED);
            }
        });
        for (StoredFile file : batch) {
            cancellation.check();
            Found found = file.isIndexed() ? indexed.get(file.id()) : findInSkipped(scope, file, unsearched);
            if (found != null && total++ >= request.offset() && page.hasRoom()) {
                page.add(scope, file, found.text(), found.lines());
            }
        }
    }

    private void checkTime() {
        if (System.nanoTime() - deadline > 0) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "The search did not end within %d seconds. Narrow it with `path` or `language`, or simplify the expression.",
                    timeLimit.toSeconds());
        }
    }

    private @Nullable Found findInSkipped(FolderScope scope, StoredFile file, Unsearched unsearched) {
        checkTime();
        if (skippedNanos > timeLimit.toNanos() / 5) {
            return null;
        }
        long began = System.nanoTime();
        String text = unsearched.read(scope, file, this::mayMatch);
        skippedNanos += System.nanoTime() - began;
        return find(text).orElse(null);
    }

    /** Whether a text that is not yet masked could match once it is. */
    private boolean mayMatch(String raw) {
        return request.query().contains(Secrets.MASK) || matcher.matches(raw);
    }

    private Optional<Found> find(String text) {
        int[] offsets = matcher.offsetsIn(text).toArray();
        if (offsets.length == 0) {
            return Optional.empty();
        }
        Lines lines = new Lines(text);
        List<Integer> numbers = new ArrayList<>();
        for (int offset : offsets) {
            int number = lines.lineAt(offset);
            if (numbers.isEmpty() || numbers.get(numbers.size() - 1) != number) {
                numbers.add(number);
            }
        }
        return Optional.of(new Found(lines, numbers));
    }
}
