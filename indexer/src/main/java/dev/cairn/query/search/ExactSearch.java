package dev.cairn.query.search;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.PackedText;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the files that grep would list, in their masked text. A regular expression is RE2's, and takes linear time. */
final class ExactSearch {
    private static final int MAX_ALSO = 5;
    /** What a file gets when the lines that have been quoted could already fill many replies. */
    private static final int LEAST_MATCHES = 5;

    private static final int QUOTED_BUDGETS = 20;
    private static final long MAX_QUOTED_CHARS = 8L << 20;
    /** No quoted line costs less than its text and this. */
    private static final int LINE_NUMBER_CHARS = 4;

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
    private final List<SearchResult.Hit> page = new ArrayList<>();
    private int total;
    private long skippedNanos;
    private long quotedChars;
    /** The least that a reply needs for the files so far: each one's path and first line. */
    private long leastChars;

    ExactSearch(SearchRequest request, Duration timeLimit) {
        this.timeLimit = timeLimit;
        this.deadline = System.nanoTime() + timeLimit.toNanos();
        this.request = request;
        this.matcher = LineMatcher.of(request);
    }

    SearchResult run(List<SearchFilter> filters, Unsearched unsearched, Cancellation cancellation) {
        for (SearchFilter filter : filters) {
            List<StoredFile> files = filter.textFiles(matcher.required());
            for (int from = 0; from < files.size(); ) {
                int to = Math.min(files.size(), from + (hasRoom() ? QUOTED_BATCH : COUNTED_BATCH));
                search(filter.folder, files.subList(from, to), unsearched, cancellation);
                from = to;
            }
        }
        return new SearchResult(total == 0 ? Confidence.NONE : Confidence.HIGH, total, page, List.of());
    }

    private boolean hasRoom() {
        return page.size() < request.limit() && leastChars <= request.maxChars();
    }

    private void search(SearchScope folder, List<StoredFile> batch, Unsearched unsearched, Cancellation cancellation) {
        FolderScope scope = folder.scope();
        boolean quoted = hasRoom() && total + batch.size() > request.offset();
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
            if (found != null && total++ >= request.offset() && hasRoom()) {
                page.add(hit(scope, file, found.text(), found.lines()));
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

    private SearchResult.Hit hit(FolderScope scope, StoredFile file, Lines text, List<Integer> lines) {
        List<Chunk> chunks = scope.catalog().chunks(file.id());
        int first = lines.get(0);
        long fallbackId = chunks.isEmpty()
                ? ChunkIds.ofLine(file.id(), first)
                : chunks.get(0).id();
        Chunk holder = holderOf(chunks, text, first)
                .orElseGet(() -> new Chunk(fallbackId, 0, Passage.ofLines("text", first, first)));
        List<Chunk> others = lines.stream()
                .limit(100)
                .flatMap(line -> holderOf(chunks, text, line).stream())
                .filter(chunk -> chunk.id() != holder.id())
                .distinct()
                .limit(MAX_ALSO)
                .toList();
        List<SearchResult.Match> matches = quote(text, lines, new MatchingLines(file, chunks, text, holder.passage()));
        leastChars += file.path().length() + cost(matches.get(0));
        Snippet snippet = new Snippet(first, matches.get(0).text(), new Focus(first, 0, true, List.of()), null);
        return Hits.of(scope, holder, 1, snippet, List.of(request.regex() ? "regex" : "exact"), others, lines, matches);
    }

    private Optional<Chunk> holderOf(List<Chunk> chunks, Lines text, int line) {
        return Places.atOffset(chunks, text.start(line) + columnIn(text, line))
                .or(() -> Places.innermost(chunks, line));
    }

    /** A literal of several lines is in no single one. */
    private int columnIn(Lines text, int line) {
        return Math.max(0, matcher.startIn(text.line(line)));
    }

    /** As many of one file's lines as a reply could show. */
    private List<SearchResult.Match> quote(Lines text, List<Integer> lines, MatchingLines quoter) {
        long room = Math.min(MAX_QUOTED_CHARS, (long) QUOTED_BUDGETS * request.maxChars());
        long end = Math.min(room, quotedChars + request.maxChars());
        List<SearchResult.Match> matches = new ArrayList<>();
        for (int line : lines) {
            if (quotedChars > end && matches.size() >= LEAST_MATCHES) {
                break;
            }
            SearchResult.Match match = quoter.quote(line, columnIn(text, line));
            matches.add(match);
            quotedChars += cost(match);
        }
        return matches;
    }

    private static int cost(SearchResult.Match match) {
        return LINE_NUMBER_CHARS + match.text().strip().length();
    }
}
