package dev.cairn.query.search;

import dev.cairn.api.Contract;
import dev.cairn.api.Rows;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows passages as results. */
final class Hits {
    private static final int DOC_CHARS = 200;

    private Hits() {}

    static SearchResult.Hit of(
            FolderScope scope,
            Chunk chunk,
            double score,
            Snippet snippet,
            List<String> matched,
            List<Chunk> also,
            @Nullable List<Integer> lines,
            @Nullable List<SearchResult.Match> matches) {
        StoredFile file = scope.catalog().fileOf(chunk);
        Passage passage = chunk.passage();
        boolean continues = passage.continuation() && passage.parent() >= 0;
        Chunk declaring = continues ? scope.catalog().chunks(file.id()).get(passage.parent()) : chunk;
        Contract contract = declaring.passage().contract();
        Focus focus = snippet.focus();
        PageView view = snippet.view();
        return new SearchResult.Hit(
                ChunkIds.format(chunk.id()),
                scope.root(),
                file.path(),
                passage.startLine(),
                passage.endLine(),
                Places.symbol(passage),
                passage.kind(),
                file.language(),
                contract == null ? null : contract.signature(),
                contract == null || contract.decorators().isEmpty() ? null : contract.decorators(),
                contract == null || contract.doc().isEmpty()
                        ? null
                        : Texts.abbreviate(Texts.oneLine(Texts.head(contract.doc(), 4 * DOC_CHARS)), DOC_CHARS),
                passage.heading(),
                Places.page(passage),
                Math.round(score * 1000) / 1000.0,
                snippet.text(),
                snippet.firstLine(),
                focus == null ? null : focus.line(),
                matched,
                also.stream()
                        .map(other -> also(other, rows(scope, file, other.passage())))
                        .toList(),
                file.binary() ? true : null,
                lines,
                matches,
                Places.startS(passage),
                Places.endS(passage),
                Places.missing(file),
                matches == null ? Previews.of(scope, file, passage, declaring.passage(), snippet) : null,
                null,
                Places.tables(Stream.of(passage), passage.startLine(), passage.endLine()),
                rows(scope, file, passage),
                view != null && view.isVisible() ? view.snippet().text() : null);
    }

    private static @Nullable Rows rows(FolderScope scope, StoredFile file, Passage passage) {
        return file.binary() && passage.page() == 0
                ? SheetRows.in(scope.catalog().lines(file.id()).slice(passage.startLine(), passage.endLine()))
                : null;
    }

    private static SearchResult.Also also(Chunk chunk, @Nullable Rows rows) {
        Passage passage = chunk.passage();
        return new SearchResult.Also(
                ChunkIds.format(chunk.id()),
                Places.symbol(passage),
                passage.startLine(),
                passage.endLine(),
                passage.heading(),
                Places.page(passage),
                Places.startS(passage),
                Places.endS(passage),
                rows);
    }
}
