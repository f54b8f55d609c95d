package dev.cairn.query.search;

import com.google.re2j.PatternSyntaxException;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that grep would list, in their masked text. A regular expression is RE2's, and takes linear time. */
final class ExactSearch {
    private static final int SHOWN_MATCHES = 5;
    private static final int MATCH_CHARS = 200;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(25);

    private final SearchRequest request;
    private final com.google.re2j.@Nullable Matcher regex;

    ExactSearch(SearchRequest request) {
        this.request = request;
        this.regex = request.regex() ? compile(request.query()).matcher("") : null;
    }

    SearchResult run(
            Map<SearchScope, Map<Integer, FileTraits>> allowed, Unsearched unsearched, Cancellation cancellation) {
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        List<SearchResult.Hit> page = new ArrayList<>();
        int total = 0;
        long skippedNanos = 0;
        for (Map.Entry<SearchScope, Map<Integer, FileTraits>> folder : allowed.entrySet()) {
            FolderScope scope = folder.getKey().scope();
            for (StoredFile file : Stream.concat(
                            folder.getValue().values().stream().map(FileTraits::file),
                            unsearched.skippedTexts(folder.getKey()))
                    .sorted(Comparator.comparing(StoredFile::path))
                    .toList()) {
                cancellation.check();
                if (System.nanoTime() > deadline) {
                    throw new CairnException(
                            ErrorCode.LIMIT_EXCEEDED,
                            "The search did not end within %d seconds. Narrow it with `path` or `language`, or simplify the expression."
                                    .formatted(TIME_LIMIT.toSeconds()));
                }
                if (!file.isIndexed() && skippedNanos > TIME_LIMIT.toNanos() / 5) {
                    continue;
                }
                long began = System.nanoTime();
                String text = file.isIndexed()
                        ? scope.catalog().text(file.id())
                        : unsearched.read(
                                scope,
                                file,
                                raw -> request.query().contains(Secrets.MASK)
                                        || !matchingLines(raw).isEmpty());
                skippedNanos += file.isIndexed() ? 0 : System.nanoTime() - began;
                List<Integer> lines = matchingLines(text);
                if (!lines.isEmpty() && total++ >= request.offset() && page.size() < request.limit()) {
                    page.add(hit(scope, file, new Lines(text), lines));
                }
            }
        }
        return new SearchResult(total == 0 ? Confidence.NONE : Confidence.HIGH, total, page, List.of());
    }

    private List<Integer> matchingLines(String text) {
        if (regex != null) {
            Lines lines = new Lines(text);
            return IntStream.rangeClosed(1, lines.count())
                    .filter(line -> startIn(lines.line(line)) >= 0)
                    .boxed()
                    .toList();
        }
        int at = text.indexOf(request.query());
        if (at < 0) {
            return List.of();
        }
        Lines lines = new Lines(text);
        return IntStream.iterate(
                        at,
                        found -> found >= 0,
                        found -> text.indexOf(
                                request.query(), found + request.query().length()))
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
        Chunk holder = Places.innermost(chunks, first)
                .orElseGet(() -> new Chunk(
                        chunks.isEmpty()
                                ? ChunkIds.ofLine(file.id(), first)
                                : chunks.get(0).id(),
                        0,
                        Passage.ofLines("text", first, first)));
        List<Chunk> others = lines.stream()
                .limit(100)
                .flatMap(line -> Places.innermost(chunks, line).stream())
                .filter(chunk -> chunk.id() != holder.id())
                .distinct()
                .limit(SHOWN_MATCHES)
                .toList();
        List<SearchResult.Match> matches = lines.stream()
                .limit(SHOWN_MATCHES)
                .map(line -> new SearchResult.Match(
                        line,
                        around(text.line(line)),
                        Places.innermost(chunks, line)
                                .map(chunk -> Places.startS(chunk.passage()))
                                .orElse(null)))
                .toList();
        return Hits.of(
                scope,
                holder,
                1,
                new Snippet(first, matches.get(0).text()),
                List.of(request.regex() ? "regex" : "exact"),
                others,
                lines,
                matches);
    }

    private String around(String line) {
        int start = line.length() <= MATCH_CHARS
                ? 0
                : Texts.head(line, startIn(line) - MATCH_CHARS / 4).length();
        return (start > 0 ? "…" : "") + Texts.abbreviate(line.substring(start), MATCH_CHARS);
    }

    private static com.google.re2j.Pattern compile(String expression) {
        RegexSize.check(expression);
        try {
            return com.google.re2j.Pattern.compile(expression);
        } catch (PatternSyntaxException e) {
            throw new CairnException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The regular expression is not valid: %s in `%s`. The syntax is RE2's, without look-around or back-references; use `exact` for literal text."
                            .formatted(e.getDescription(), Texts.abbreviate(e.getPattern(), 80)),
                    e);
        }
    }
}
