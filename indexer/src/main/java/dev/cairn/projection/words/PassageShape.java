package dev.cairn.projection.words;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.util.BytesRef;

/**
 * What ranking needs of a passage besides its words. It is kept with them, so that only the files that are shown are
 * read. Changing this changes the stored index.
 *
 * @param lines beyond its first
 * @param extent the same of the whole type or function that it opens
 * @param chars of the text by which it is ranked
 * @param nameKey see {@link #keyOfName}
 * @param part the same for the passages of one page, one section of a long document, or some minutes of a recording
 */
public record PassageShape(
        long id, int ordinal, int startLine, int lines, int extent, int chars, int nameKey, int part, int traits) {
    /** What a passage may be. */
    public enum Trait {
        SYMBOL,
        /** The file's largest top-level symbol or, if it has none, its first passage. */
        MAIN,
        TYPE,
        VALUE,
        LOOSE_CODE,
        DEPRECATED,
        WORDS_ONLY,
        MARKUP
    }

    private static final int BYTES = 6 * Integer.BYTES + 1;
    private static final int LONG_DOCUMENT_LINES = 300;
    private static final int SECONDS_PER_PART = 300;

    /** By ordinal. */
    public static List<PassageShape> ofAll(StoredFile file, List<Chunk> chunks, Lines text) {
        return ofAll(
                file,
                chunks,
                text,
                chunks.stream().map(chunk -> chunk.passage().rankedText(text)).toList());
    }

    static List<PassageShape> ofAll(StoredFile file, List<Chunk> chunks, Lines text, List<String> bodies) {
        int main = chunks.stream()
                .filter(chunk -> chunk.passage().parent() < 0 && chunk.passage().contract() != null)
                .max(Comparator.comparingInt(chunk ->
                        chunk.passage().extentEndLine() - chunk.passage().startLine()))
                .map(Chunk::ordinal)
                .orElse(0);
        List<PassageShape> shapes = new ArrayList<>();
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            shapes.add(new PassageShape(
                    chunk.id(),
                    chunk.ordinal(),
                    passage.startLine(),
                    passage.endLine() - passage.startLine(),
                    passage.extentEndLine() - passage.startLine(),
                    bodies.get(chunk.ordinal()).length(),
                    keyOfName(passage.name()),
                    partOf(file, passage),
                    traitsOf(passage, text) | bit(Trait.MAIN, chunk.ordinal() == main)));
        }
        return shapes;
    }

    /** The same for names that differ only in letter case and underscores, and by chance for a few others. */
    public static int keyOfName(String name) {
        int key = 0;
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter != '_' && !Character.isSurrogate(letter)) {
                key = 31 * key + Character.toLowerCase(Character.toUpperCase(letter));
            }
        }
        return key;
    }

    public boolean is(Trait trait) {
        return (traits & bit(trait, true)) != 0;
    }

    BytesRef toBytes() {
        return new BytesRef(ByteBuffer.allocate(BYTES)
                .putInt(startLine)
                .putInt(lines)
                .putInt(extent)
                .putInt(chars)
                .putInt(nameKey)
                .putInt(part)
                .put((byte) traits)
                .array());
    }

    static PassageShape fromBytes(long id, int ordinal, BytesRef stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored.bytes, stored.offset, stored.length);
        return new PassageShape(
                id,
                ordinal,
                bytes.getInt(),
                bytes.getInt(),
                bytes.getInt(),
                bytes.getInt(),
                bytes.getInt(),
                bytes.getInt(),
                bytes.get() & 0xFF);
    }

    private static int traitsOf(Passage passage, Lines text) {
        boolean isSymbol = passage.contract() != null;
        return bit(Trait.SYMBOL, isSymbol)
                | bit(Trait.TYPE, passage.isType())
                | bit(Trait.VALUE, passage.isValue())
                | bit(Trait.LOOSE_CODE, passage.kind().equals("code"))
                | bit(
                        Trait.DEPRECATED,
                        isSymbol
                                && text.slice(passage.startLine(), passage.nameLine())
                                        .contains("eprecated"))
                | bit(Trait.WORDS_ONLY, passage.layout().wordsOnly())
                | bit(Trait.MARKUP, passage.layout().markup() != null);
    }

    private static int bit(Trait trait, boolean holds) {
        return holds ? 1 << trait.ordinal() : 0;
    }

    private static int partOf(StoredFile file, Passage passage) {
        if (passage.time() != null) {
            return (int) (passage.time().startS() / SECONDS_PER_PART);
        }
        if (passage.page() > 0) {
            return passage.page();
        }
        return file.kind() == ContentKind.DOCS && file.lines() > LONG_DOCUMENT_LINES
                ? (int) Hashes.key(Objects.toString(passage.heading(), ""))
                : 0;
    }
}
