package dev.cairn.query.read;

import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.cite.Part;
import dev.cairn.query.cite.Sections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a part of one file. */
final class FileReader {
    /** At most so many lines on each side of one that is cited. */
    private static final int AROUND = 30;

    private record Range(
            int first,
            int last,
            @Nullable Chunk chunk,
            @Nullable Integer citedLine) {}

    private final FolderScope scope;
    private final StoredFile file;
    private final int context;
    private final Lines text;
    private final Optional<TranscriptReader> transcript;

    /** Throws if the file has no text. */
    FileReader(FolderScope scope, StoredFile file, int context) {
        this.scope = scope;
        this.file = file;
        this.context = context;
        this.text = textOf(file, scope);
        this.transcript = file.kind() == ContentKind.MEDIA
                ? Optional.of(new TranscriptReader(
                        file.path(), Transcript.read(scope.catalog().facts(file.id())), text))
                : Optional.empty();
    }

    int lines() {
        return text.count();
    }

    ReadResult read(Chunk chunk) {
        Passage passage = chunk.passage();
        int last = passage.continuation() ? passage.endLine() : Math.max(passage.endLine(), passage.extentEndLine());
        return result(new Range(passage.startLine(), last, chunk, null));
    }

    ReadResult read(Part part) {
        Sections sections = new Sections(file, scope.catalog().chunks(file.id()));
        if (part instanceof Part.Time time) {
            transcript.ifPresent(said -> said.requireWithin(time));
            List<Integer> overlapping = sections.during(time).stream()
                    .map(chunk -> chunk.passage().startLine())
                    .sorted()
                    .toList();
            Part.Span lines = transcript.orElseThrow().during(time, overlapping);
            return result(new Range(lines.first(), lines.last(), null, null));
        }
        if (part instanceof Part.Rows rows) {
            Part.Span lines = sections.rows(rows, text);
            Range range = span(lines.first(), lines.last());
            return result(new Range(
                    range.first(),
                    range.last(),
                    Places.innermost(sections.chunks(), range.first()).orElse(null),
                    null));
        }
        if (part instanceof Part.Page page) {
            return read(sections.page(page.number()));
        }
        if (part instanceof Part.Section section) {
            return read(sections.section(section.heading()));
        }
        if (part instanceof Part.Line line) {
            return result(around(line.number(), sections.chunks()));
        }
        return result(part instanceof Part.Span span ? span(span.first(), span.last()) : span(1, Integer.MAX_VALUE));
    }

    /** The passage that holds a line, unless the caller has said how much context it wants. */
    private Range around(int line, List<Chunk> chunks) {
        Range alone = span(line, line);
        return Places.innermost(chunks, line)
                .filter(chunk -> context == 0)
                .map(chunk -> new Range(
                        Math.max(chunk.passage().startLine(), line - AROUND),
                        Math.min(chunk.passage().endLine(), line + AROUND),
                        chunk,
                        line))
                .orElse(new Range(alone.first(), alone.last(), null, line));
    }

    private Range span(int first, int last) {
        if (first < 1 || last < first) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Lines %d to %d are no range. `start_line` is at least 1, and `end_line` at least `start_line`.",
                    first, last);
        }
        if (first > Math.max(1, lines())) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s has %d lines, so there is no line %d. Give a smaller `start_line`.",
                    file.path(), lines(), first);
        }
        return new Range(first, last, null, null);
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

    private ReadResult result(Range range) {
        int first = Math.max(1, range.first() - context);
        int last = (int) Math.max(first, Math.min(text.count(), (long) range.last() + context));
        Chunk chunk = range.chunk();
        Passage passage = chunk == null ? Passage.ofLines("text", first, last) : chunk.passage();
        List<Passage> parts = partsOf(chunk, first, last);
        Optional<PageText> page = PageText.of(parts, text, first, last).filter(unused -> chunk != null);
        return new ReadResult(
                chunk == null ? null : ChunkIds.format(chunk.id()),
                scope.root(),
                file.path(),
                first,
                last,
                text.count(),
                file.language(),
                transcript
                        .map(said -> said.timed(first, last))
                        .or(() -> page.filter(unused -> context == 0 && range.citedLine() == null)
                                .map(PageText::source))
                        .orElseGet(() -> text.slice(first, last)),
                Places.symbol(passage),
                chunk == null ? null : passage.kind(),
                passage.contract(),
                passage.heading(),
                Places.page(passage),
                file.binary() ? true : null,
                transcript.map(said -> said.startOf(first)).orElse(null),
                transcript.map(said -> said.endOf(first, last)).orElse(null),
                Places.missing(file),
                range.citedLine(),
                null,
                null,
                Places.tables(parts.stream(), first, last),
                page.map(PageText::readable).orElse(null),
                transcript.flatMap(TranscriptReader::spokenLanguage).orElse(null),
                transcript.map(said -> said.tracks(first, last)).orElse(null));
    }

    /** The passages of a document that are read. In HTML, others may share their lines. */
    private List<Passage> partsOf(@Nullable Chunk chunk, int first, int last) {
        if (file.kind() != ContentKind.DOCS) {
            return List.of();
        }
        boolean byChunk = chunk != null && chunk.passage().layout().markup() != null;
        return scope.catalog().chunks(file.id()).stream()
                .filter(other -> chunk == null
                        || !byChunk
                        || other.id() == chunk.id()
                        || (other.passage().continuation() && other.passage().parent() == chunk.ordinal()))
                .map(Chunk::passage)
                .filter(other -> other.startLine() <= last && first <= other.endLine())
                .toList();
    }
}
