package dev.cairn.query.search;

import com.google.common.collect.Lists;
import dev.cairn.api.ContentKind;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.query.Places;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Quotes the lines of one file that an exact search has found, in order. Each says what changes since the last. */
final class MatchingLines {
    private static final int MATCH_CHARS = 200;

    private final StoredFile file;
    private final List<Chunk> chunks;
    private final Lines text;
    private Passage previous;
    private Layout.@Nullable Table shownTable;

    /** @param holder the passage that the result itself cites */
    MatchingLines(StoredFile file, List<Chunk> chunks, Lines text, Passage holder) {
        this.file = file;
        this.chunks = chunks;
        this.text = text;
        this.previous = holder;
    }

    SearchResult.Match quote(int line, int column) {
        String whole = text.line(line);
        String quoted = Clips.around(whole, column, MATCH_CHARS);
        if (file.kind() == ContentKind.MEDIA) {
            Optional<Chunk> moment = Places.innermost(chunks, line);
            return new SearchResult.Match(
                    line,
                    quoted,
                    moment.map(chunk -> Places.startS(chunk.passage())).orElse(null));
        }
        if (file.kind() != ContentKind.DOCS || chunks.isEmpty()) {
            return new SearchResult.Match(line, quoted, null);
        }
        List<Passage> passages = Lists.transform(chunks, Chunk::passage);
        Passage passage = Places.atOffset(chunks, text.start(line) + column)
                .map(Chunk::passage)
                .orElseGet(() -> passages.get(PassageCollector.indexAt(passages, line)));
        boolean moved = file.binary()
                && (passage.page() != previous.page()
                        || (passage.page() == 0 && !Objects.equals(passage.heading(), previous.heading())));
        previous = passage;
        Layout.Markup markup = passage.layout().markup();
        Optional<TableRow> row = markup == null ? TableRow.at(passage, text, line) : Optional.empty();
        Layout.Table table = markup == null
                ? row.filter(found -> found.fits(MATCH_CHARS))
                        .map(TableRow::table)
                        .orElse(null)
                : tableAt(passage.layout(), markup, text.start(line) + column);
        String header = table == null || table.equals(shownTable) ? null : Clips.around(table.header(), 0, MATCH_CHARS);
        shownTable = table;
        int number = file.binary() ? SheetRows.number(whole) : 0;
        return new SearchResult.Match(
                line,
                quoted,
                null,
                moved ? Places.page(passage) : null,
                moved ? passage.heading() : null,
                number == 0 ? null : number,
                header,
                row.filter(found -> !found.fits(MATCH_CHARS))
                        .map(found -> found.labelled(column, MATCH_CHARS))
                        .orElse(null),
                null);
    }

    private static Layout.@Nullable Table tableAt(Layout layout, Layout.Markup markup, int offset) {
        return markup.pieces().stream()
                .filter(piece -> piece.offset() <= offset)
                .reduce((earlier, later) -> later)
                .filter(piece -> piece.table() >= 0)
                .map(piece -> layout.tables().get(piece.table()))
                .orElse(null);
    }
}
