package dev.cairn.query;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.Place;
import dev.cairn.api.Table;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.Passage;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows chunks as the tools do. */
public final class Places {
    private static final int MOST_TABLES = 10;

    private Places() {}

    public static Place of(FolderScope scope, Chunk chunk) {
        return of(scope.root(), scope.catalog().fileOf(chunk), chunk);
    }

    public static Place of(Path root, StoredFile file, Chunk chunk) {
        Passage passage = chunk.passage();
        Contract contract = passage.contract();
        return new Place(
                ChunkIds.format(chunk.id()),
                root,
                file.path(),
                symbol(passage),
                passage.kind(),
                passage.startLine(),
                contract == null ? passage.endLine() : passage.extentEndLine(),
                contract == null ? null : contract.signature(),
                passage.heading(),
                page(passage),
                startS(passage),
                endS(passage),
                missing(file),
                null);
    }

    /** The shortest of a file's chunks that holds a line. */
    public static Optional<Chunk> innermost(List<Chunk> chunks, int line) {
        return chunks.stream()
                .filter(chunk -> chunk.passage().startLine() <= line
                        && line <= chunk.passage().endLine())
                .min(Comparator.comparingInt((Chunk chunk) ->
                                chunk.passage().endLine() - chunk.passage().startLine())
                        .thenComparing(Chunk::ordinal, Comparator.reverseOrder()));
    }

    /** The first of an HTML file's chunks that holds a character. Many of them may share a line. */
    public static Optional<Chunk> atOffset(List<Chunk> chunks, int offset) {
        return chunks.stream()
                .takeWhile(chunk -> chunk.passage().layout().markup() != null)
                .filter(chunk -> offset
                        < Objects.requireNonNull(chunk.passage().layout().markup())
                                .end())
                .findFirst();
    }

    /** Those of these passages' tables that reach into some lines; null if none does. */
    public static @Nullable List<Table> tables(Stream<Passage> passages, int first, int last) {
        List<Table> tables = passages.flatMap(passage -> passage.layout().tables().stream())
                .filter(table -> table.firstLine() <= last && first <= table.lastLine())
                .map(table -> new Table(table.header(), table.firstLine(), table.lastLine()))
                .distinct()
                .limit(MOST_TABLES)
                .toList();
        return tables.isEmpty() ? null : tables;
    }

    public static @Nullable String symbol(Passage passage) {
        return passage.symbol().isEmpty() ? null : passage.symbol();
    }

    public static @Nullable Integer page(Passage passage) {
        return passage.page() == 0 ? null : passage.page();
    }

    public static @Nullable Double startS(Passage passage) {
        return passage.time() == null ? null : passage.time().startS();
    }

    public static @Nullable Double endS(Passage passage) {
        return passage.time() == null ? null : passage.time().endS();
    }

    /** Null unless the file is media, since no other stays indexed while it is off the disk. */
    public static @Nullable Boolean missing(StoredFile file) {
        return file.kind() == ContentKind.MEDIA ? file.missing() : null;
    }
}
