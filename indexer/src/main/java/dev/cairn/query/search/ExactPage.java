package dev.cairn.query.search;

import com.google.common.collect.Lists;
import dev.cairn.api.ContentKind;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The results of an exact or regex search that one reply could show. */
final class ExactPage {
    private static final int MAX_ALSO = 5;
    /** What a file gets when the lines that have been quoted could already fill many replies. */
    private static final int LEAST_MATCHES = 5;

    private static final int QUOTED_BUDGETS = 20;
    private static final long MAX_QUOTED_CHARS = 8L << 20;
    /** No quoted line costs less than its text and this. */
    private static final int LINE_NUMBER_CHARS = 4;

    private record Entry(
            FolderScope scope,
            Chunk holder,
            List<Chunk> others,
            List<Integer> lines,
            List<SearchResult.Match> matches) {}

    private final SearchRequest request;
    private final LineMatcher matcher;
    private final QuotedDepth depth;
    private final List<Entry> entries = new ArrayList<>();
    private long quotedChars;
    /** The least that a reply needs for the files so far: each one's path and first line. */
    private long leastChars;

    ExactPage(SearchRequest request, LineMatcher matcher) {
        this.request = request;
        this.matcher = matcher;
        this.depth = new QuotedDepth(request.linesOnly() ? request.maxChars() : Integer.MAX_VALUE);
    }

    boolean hasRoom() {
        return entries.size() < request.limit() && leastChars <= request.maxChars();
    }

    void add(FolderScope scope, StoredFile file, Lines text, List<Integer> lines) {
        List<Chunk> chunks = needsPassages(file) ? scope.catalog().chunks(file.id()) : List.of();
        int first = lines.get(0);
        long fallbackId = chunks.isEmpty()
                ? ChunkIds.ofLine(file.id(), first)
                : chunks.get(0).id();
        Chunk holder = holderOf(chunks, text, first)
                .orElseGet(() -> new Chunk(fallbackId, 0, Passage.ofLines("text", first, first)));
        List<Chunk> others = lines.stream()
                .limit(request.linesOnly() ? 0 : 100)
                .flatMap(line -> holderOf(chunks, text, line).stream())
                .filter(chunk -> chunk.id() != holder.id())
                .distinct()
                .limit(MAX_ALSO)
                .toList();
        List<SearchResult.Match> matches = quote(text, lines, new MatchingLines(file, chunks, text, holder.passage()));
        leastChars += file.path().length() + cost(matches.get(0));
        entries.add(new Entry(scope, holder, others, lines, matches));
    }

    List<SearchResult.Hit> hits() {
        return List.copyOf(Lists.transform(entries, this::hit));
    }

    /** Decoding a file's passages takes longer than searching it. A document's give its lines their places and headers. */
    private boolean needsPassages(StoredFile file) {
        return !request.linesOnly()
                || file.binary()
                || file.kind() == ContentKind.DOCS
                || file.kind() == ContentKind.MEDIA;
    }

    private SearchResult.Hit hit(Entry entry) {
        List<SearchResult.Match> matches =
                entry.matches().stream().limit(depth.enough()).toList();
        int first = entry.lines().get(0);
        Snippet snippet = new Snippet(first, matches.get(0).text(), new Focus(first, 0, true, List.of()), null);
        List<String> matched = List.of(request.regex() ? "regex" : "exact");
        return Hits.of(entry.scope(), entry.holder(), 1, snippet, matched, entry.others(), entry.lines(), matches);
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
            if (matches.size() >= depth.enough() || (quotedChars > end && matches.size() >= LEAST_MATCHES)) {
                break;
            }
            SearchResult.Match match = quoter.quote(line, columnIn(text, line));
            depth.add(matches.size(), cost(match));
            matches.add(match);
            quotedChars += cost(match);
        }
        return matches;
    }

    private static int cost(SearchResult.Match match) {
        return LINE_NUMBER_CHARS + match.text().strip().length();
    }
}
