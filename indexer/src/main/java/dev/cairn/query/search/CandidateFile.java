package dev.cairn.query.search;

import com.google.common.base.Suppliers;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Lines;
import dev.cairn.projection.words.PassageShape;
import dev.cairn.projection.words.StoredPassages;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;

/** A file that may answer a query. It is read from the catalog only once its chunks or its text are asked for. */
final class CandidateFile {
    final Candidates source;
    final FileTraits traits;
    private final Supplier<List<Chunk>> chunks;
    private final Supplier<Lines> text;

    CandidateFile(Candidates source, FileTraits traits) {
        this.source = source;
        this.traits = traits;
        CatalogReader catalog = source.folder.scope().catalog();
        chunks = Suppliers.memoize(() -> catalog.chunks(traits.file().id()));
        text = Suppliers.memoize(() -> catalog.lines(traits.file().id()));
    }

    List<Chunk> chunks() {
        return chunks.get();
    }

    Lines text() {
        return text.get();
    }

    /** By ordinal. The word index may be behind the catalog's snapshot, or ahead of it. */
    List<PassageShape> shapes(StoredPassages stored) throws IOException {
        return stored.shapes(traits.file()).orElseGet(() -> PassageShape.ofAll(traits.file(), chunks(), text()));
    }
}
