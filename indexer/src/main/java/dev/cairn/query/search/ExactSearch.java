package dev.cairn.query.search;

import com.google.re2j.Matcher;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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

    private final SearchRequest request;
    private final Duration timeLimit;
    private final @Nullable Matcher regex;
    private long quotedChars;
    /** The least that a reply needs for the files so far: each one's path and first line. */
    private long leastChars;

    ExactSearch(SearchRequest request, Duration timeLimit) {
        this.timeLimit = timeLimit;
        this.request = request;
        this.regex = request.regex() ? Expressions.compile(request.query()).matcher("") : null;
    }

    SearchResult run(List<SearchFilter> filters, Unsearched unsearched, Cancellation cancellation) {
        long deadline = System.nanoTime() + timeLimit.toNanos();
        List<SearchResult.Hit> page = new ArrayList<>();
        int total = 0;
        long skippedNanos = 0;
        for (SearchFilter filter : filters) {
            FolderScope scope = filter.folder.scope();
            for (StoredFile file : filter.textFiles()) {
                cancellation.check();
                if (System.nanoTime() > deadline) {
                    throw ErrorCode.LIMIT_EXCEEDED.failure(
                            "The search did not end within %d seconds. Narrow it with `path` or `language`, or simplify the expression.",
                            timeLimit.toSeconds());
                }
                if (!file.isIndexed() && skippedNanos > timeLimit.toNanos() / 5) {
                    continue;
                }
                long began = System.nanoTime();
                String text = file.isIndexed()
                        ? scope.catalog().text(file.id())
                        : unsearched.read(scope, file, this::mayMatch);
                skippedNanos += file.isIndexed() ? 0 : System.nanoTime() - began;
                List<Integer> lines = matchingLines(text);
                boolean hasRoom = page.size() < request.limit() && leastChars <= request.maxChars();
                if (!lines.isEmpty() && total++ >= request.offset() && hasRoom) {
                    page.add(hit(scope, file, new Lines(text), lines));
                }
            }
        }
        return new SearchResult(total == 0 ? Confidence.NONE : Confidence.HIGH, total, page, List.of());
    }

    /** Whether a text that is not yet masked could match once it is. */
    private boolean mayMatch(String raw) {
        return request.query().contains(Secrets.MASK) || !matchingLines(raw).isEmpty();
    }

    private List<Integer> matchingLines(String text) {
        if (regex != null) {
            Lines lines = new Lines(text);
            return IntStream.rangeClosed(1, lines.count())
                    .filter(line -> startIn(lines.line(line)) >= 0)
                    .boxed()
                    .toList();
        }
        String literal = request.query();
        int at = text.indexOf(literal);
        if (at < 0) {
            return List.of();
        }
        Lines lines = new Lines(text);
        return IntStream.iterate(at, found -> found >= 0, found -> text.indexOf(literal, found + literal.length()))
                .map(lines::lineAt)
                .distinct()
                .boxed()
                .toList();
    }

    private int startIn(String line) {
        if (regex == null) {
            return line.indexOf(request.query());
        }
        return regex.reset(line).find() ? regex.start() : -1;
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
        return Math.max(0, startIn(text.line(line)));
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
