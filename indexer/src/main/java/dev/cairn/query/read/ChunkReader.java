package dev.cairn.query.read;

import dev.cairn.api.CairnException;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.TimeRange;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.Places;
import dev.cairn.query.routes.HandledRoute;
import dev.cairn.query.routes.UrlTarget;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs read_chunk. */
public final class ChunkReader {
    private static final int MAX_CANDIDATES = 8;

    private record Range(int first, int last, @Nullable Chunk chunk) {}

    private ChunkReader() {}

    /** The file that a request is about, as far as the catalogs know: the caller brings it up to date before reading. */
    public static List<FileRef> filesOf(ReadRequest request, List<FolderScope> scopes) {
        Optional<HandledRoute> route = routeOf(request, scopes);
        if (route.isPresent()) {
            return List.of(new FileRef(route.get().scope().root(), route.get().handlerPath()));
        }
        if (request.id() != null) {
            int fileId = ChunkIds.fileOf(parseId(request.id()));
            return scopes.stream()
                    .flatMap(scope ->
                            scope.catalog().file(fileId).map(file -> new FileRef(scope.root(), file.path())).stream())
                    .toList();
        }
        return PathArgument.candidates(pathOf(request), scopes).stream()
                .map(located -> new FileRef(located.scope().root(), located.path()))
                .toList();
    }

    /** {@code whyAbsent} explains a path that no catalog has. */
    public static ReadResult read(ReadRequest request, List<FolderScope> scopes, Function<FileRef, String> whyAbsent) {
        Optional<HandledRoute> route = routeOf(request, scopes);
        if (route.isPresent()) {
            FolderScope scope = route.get().scope();
            StoredFile file = scope.catalog().fileOf(route.get().handler());
            return result(scope, file, textOf(file, scope), rangeOf(route.get().handler()), request.contextLines());
        }
        if (request.id() != null) {
            return readId(request.id(), request, scopes);
        }
        String path = pathOf(request);
        PathArgument.Located located = PathArgument.file(path, scopes).orElseThrow(() -> {
            String why = whyAbsent.apply(filesOf(request, scopes).get(0));
            return ErrorCode.NOT_FOUND.failure("Cannot read %s: %s", path, why);
        });
        FolderScope scope = located.scope();
        StoredFile file = scope.catalog().file(located.path()).orElseThrow();
        Lines text = textOf(file, scope);
        Range range = range(request, file, text.count(), scope.catalog().chunks(file.id()));
        return result(scope, file, text, range, request.contextLines());
    }

    /** Empty unless the id or the path is a URL. */
    private static Optional<HandledRoute> routeOf(ReadRequest request, List<FolderScope> scopes) {
        String target = request.id() != null ? request.id() : pathOf(request);
        List<HandledRoute> routes = UrlTarget.resolve(target, scopes);
        if (routes.size() > 1) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Several routes match %s: %s. Put the method first, or give one of the ids.",
                    Texts.abbreviate(target, 200),
                    Texts.listing(
                            routes.stream()
                                    .map(route -> route.citation() + " id="
                                            + ChunkIds.format(route.handler().id()))
                                    .toList(),
                            MAX_CANDIDATES));
        }
        return routes.stream().findFirst();
    }

    private static ReadResult readId(String written, ReadRequest request, List<FolderScope> scopes) {
        long id = parseId(written);
        for (FolderScope scope : scopes) {
            Optional<Chunk> chunk = scope.catalog().chunk(id);
            if (chunk.isPresent()) {
                StoredFile file = scope.catalog().fileOf(chunk.get());
                return result(
                        scope, file, scope.catalog().lines(file.id()), rangeOf(chunk.get()), request.contextLines());
            }
        }
        for (FolderScope scope : scopes) {
            Optional<StoredFile> file = scope.catalog().file(ChunkIds.fileOf(id));
            if (file.filter(StoredFile::isSkippedText).isPresent()) {
                Lines text = textOf(file.get(), scope);
                int line = (int) id;
                if (line >= 1 && line <= text.count()) {
                    return result(scope, file.get(), text, new Range(line, line, null), request.contextLines());
                }
            }
            if (file.isPresent()) {
                throw ErrorCode.NOT_FOUND.failure((file.get().isIndexed()
                                ? "Chunk %s is gone: it was removed from %s, renamed, or given other parameters. Search again, or ask expand_graph for that file's outline."
                                : "Chunk %s is gone: its file %s was deleted or is no longer indexed. Search again.")
                        .formatted(written, file.get().path()));
            }
        }
        throw unknownId(written);
    }

    private static Lines textOf(StoredFile file, FolderScope scope) {
        if (file.kind() == ContentKind.MEDIA && file.chunks() == 0) {
            throw ErrorCode.NOT_INDEXED.failure(
                    "%s has no transcript: it has not been analysed, or nothing is said or written in it. Call index_folder with its path; index_status shows its stages.",
                    file.path());
        }
        if (file.isIndexed()) {
            return scope.catalog().lines(file.id());
        }
        return Optional.of(file)
                .filter(StoredFile::isSkippedText)
                .flatMap(skipped -> scope.tree().skippedText(skipped, text -> true))
                .map(Lines::new)
                .orElseThrow(() -> ErrorCode.NOT_INDEXED.failure(
                        "Cannot read %s, which is not indexed: %s", file.path(), file.reason()));
    }

    private static Range rangeOf(Chunk chunk) {
        Passage passage = chunk.passage();
        return new Range(
                passage.startLine(),
                passage.continuation() ? passage.endLine() : Math.max(passage.endLine(), passage.extentEndLine()),
                chunk);
    }

    private static Range range(ReadRequest request, StoredFile file, int lines, List<Chunk> chunks) {
        if (request.fromS() != null || request.toS() != null) {
            return during(request, file, chunks);
        }
        if (request.page() != null) {
            return page(request.page(), file, chunks);
        }
        if (request.heading() != null) {
            return section(request.heading(), file, chunks);
        }
        int first = Objects.requireNonNullElse(request.startLine(), 1);
        int last = Objects.requireNonNullElse(request.endLine(), Math.max(first, lines));
        if (first < 1 || last < first) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Lines %d to %d are no range. `start_line` is at least 1, and `end_line` at least `start_line`.",
                    first, last);
        }
        if (first > Math.max(1, lines)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s has %d lines, so there is no line %d. Give a smaller `start_line`.", file.path(), lines, first);
        }
        return new Range(first, last, null);
    }

    private static Range during(ReadRequest request, StoredFile file, List<Chunk> chunks) {
        double from = Objects.requireNonNullElse(request.fromS(), 0.0);
        double to = Objects.requireNonNullElse(request.toS(), Double.MAX_VALUE);
        if (file.kind() != ContentKind.MEDIA || from < 0 || to < from) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`from_s` and `to_s` are seconds from the start of a video or recording: neither may be negative, nor `to_s` before `from_s`. For other files, give lines.");
        }
        IntSummaryStatistics lines = chunks.stream()
                .map(Chunk::passage)
                .filter(passage -> passage.time() != null && passage.time().overlaps(from, to))
                .mapToInt(Passage::startLine)
                .summaryStatistics();
        if (lines.getCount() == 0) {
            throw ErrorCode.NOT_FOUND.failure(
                    "Nothing is said or written in %s at that time. Widen `from_s` and `to_s`.", file.path());
        }
        return new Range(lines.getMin(), lines.getMax(), null);
    }

    private static Range page(int page, StoredFile file, List<Chunk> chunks) {
        int lastPage = 0;
        for (Chunk chunk : chunks) {
            if (chunk.passage().page() == page && page > 0) {
                return rangeOf(chunk);
            }
            lastPage = Math.max(lastPage, chunk.passage().page());
        }
        throw ErrorCode.INVALID_ARGUMENT.failure(
                lastPage == 0
                        ? "%s has no pages. Give `start_line` and `end_line`, or `heading`.".formatted(file.path())
                        : "%s has no text on page %d; its last page with text is %d."
                                .formatted(file.path(), page, lastPage));
    }

    private static Range section(String heading, StoredFile file, List<Chunk> chunks) {
        String wanted = (" > " + heading.strip()).toLowerCase(Locale.ROOT);
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            String headings = (" > " + passage.heading()).toLowerCase(Locale.ROOT);
            if (passage.heading() != null && !passage.continuation() && headings.endsWith(wanted)) {
                return rangeOf(chunk);
            }
        }
        throw ErrorCode.NOT_FOUND.failure(
                "%s has no section `%s`. Ask expand_graph for its outline.",
                file.path(), Texts.abbreviate(heading, 200));
    }

    private static ReadResult result(FolderScope scope, StoredFile file, Lines text, Range range, int context) {
        int first = Math.max(1, range.first() - context);
        int last = (int) Math.max(first, Math.min(text.count(), (long) range.last() + context));
        Chunk chunk = range.chunk();
        Passage passage = chunk == null ? Passage.ofLines("text", first, last) : chunk.passage();
        List<Transcript.Cue> cues = file.kind() == ContentKind.MEDIA
                ? Transcript.read(scope.catalog().facts(file.id())).cues().subList(first - 1, last)
                : List.of();
        return new ReadResult(
                chunk == null ? null : ChunkIds.format(chunk.id()),
                scope.root(),
                file.path(),
                first,
                last,
                text.count(),
                file.language(),
                cues.isEmpty() ? text.slice(first, last) : timed(cues, text, first),
                Places.symbol(passage),
                chunk == null ? null : passage.kind(),
                passage.contract(),
                passage.heading(),
                Places.page(passage),
                file.binary() ? true : null,
                cues.isEmpty() ? null : cues.get(0).startS(),
                cues.stream().map(Transcript.Cue::endS).max(Double::compare).orElse(null),
                Places.missing(file));
    }

    /** Each line starts with its time and, unless it is speech, with what it is. */
    private static String timed(List<Transcript.Cue> cues, Lines text, int first) {
        StringJoiner lines = new StringJoiner("\n");
        for (int i = 0; i < cues.size(); i++) {
            String label = switch (cues.get(i).type()) {
                case SUBTITLE -> "subtitle: ";
                case TEXT -> "on screen: ";
                case VISUAL, OBJECT -> "picture: ";
                case SPEECH -> "";
            };
            lines.add("[%s] %s%s".formatted(TimeRange.clock(cues.get(i).startS()), label, text.line(first + i)));
        }
        return lines.toString();
    }

    private static String pathOf(ReadRequest request) {
        if (request.path() == null || request.path().isBlank()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Say what to read: give `id`, or `path` with optional lines or a page.");
        }
        return request.path();
    }

    private static long parseId(String written) {
        return ChunkIds.parse(written.strip()).orElseThrow(() -> unknownId(written));
    }

    private static CairnException unknownId(String written) {
        return ErrorCode.NOT_FOUND.failure(
                "Unknown chunk id `%s`. Use an id from search_code_intent or expand_graph, or give `path`.",
                Texts.abbreviate(written, 80));
    }
}
