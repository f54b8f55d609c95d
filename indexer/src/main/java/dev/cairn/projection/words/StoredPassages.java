package dev.cairn.projection.words;

import dev.cairn.catalog.StoredFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.jspecify.annotations.Nullable;

/** Reads what one snapshot keeps of single passages. It has nothing of a file that it holds in another version. */
public final class StoredPassages {
    private final ChunkTable table;
    private final Map<List<Object>, BinaryDocValues> open = new HashMap<>();

    StoredPassages(ChunkTable table) {
        this.table = table;
    }

    /** By ordinal. */
    public Optional<List<PassageShape>> shapes(StoredFile file) throws IOException {
        ChunkTable.Block block = blockOf(file);
        if (block == null) {
            return Optional.empty();
        }
        BinaryDocValues values = valuesAt(block, ChunkDocuments.SHAPE, block.firstDoc());
        List<PassageShape> shapes = new ArrayList<>(block.endDoc() - block.firstDoc());
        for (int doc = block.firstDoc(); doc < block.endDoc() && values.advanceExact(doc); doc++) {
            shapes.add(PassageShape.fromBytes(block.leaf().table().ids[doc], shapes.size(), values.binaryValue()));
        }
        return Optional.of(shapes);
    }

    /** Quickest in the {@link #order} of the files, and of the ordinals within each. */
    public Optional<TermSequence> sequence(StoredFile file, int ordinal) throws IOException {
        ChunkTable.Block block = blockOf(file);
        if (block == null) {
            return Optional.empty();
        }
        int doc = block.firstDoc() + ordinal;
        BinaryDocValues values = valuesAt(block, ChunkDocuments.SEQUENCE, doc);
        return values.advanceExact(doc) ? Optional.of(new TermSequence(values.binaryValue())) : Optional.empty();
    }

    public int order(StoredFile file) {
        ChunkTable.Block block = table.blockOf(file.id());
        return block == null ? -1 : block.slot();
    }

    private ChunkTable.@Nullable Block blockOf(StoredFile file) {
        ChunkTable.Block block = table.blockOf(file.id());
        return block != null && block.version() == ChunkDocuments.versionOf(file) ? block : null;
    }

    /** Lucene's values can only be read forwards. */
    private BinaryDocValues valuesAt(ChunkTable.Block block, String field, int doc) throws IOException {
        List<Object> key = List.of(block.leaf().context().ord, field);
        BinaryDocValues values = open.get(key);
        if (values == null || values.docID() > doc) {
            values = DocValues.getBinary(block.leaf().context().reader(), field);
            open.put(key, values);
        }
        return values;
    }
}
