package dev.cairn.link;

import dev.cairn.api.ContentKind;
import dev.cairn.format.DeclaredSymbol;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.FactsReader;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An indexed file, as a linker sees it. Within one {@link Project} a file is always the same object. */
public interface ProjectFile {
    String path();

    String language();

    ContentKind kind();

    /** Changes whenever the text does. */
    String hash();

    List<Passage> passages();

    /** May cost far less than {@link #passages}. */
    default boolean hasPassages() {
        return !passages().isEmpty();
    }

    /** The code symbols of a simple name, in order. May cost far less than {@link #passages}. */
    default List<DeclaredSymbol> symbolsNamed(String name) {
        List<Passage> passages = passages();
        return IntStream.range(0, passages.size())
                .filter(index -> passages.get(index).contract() != null
                        && passages.get(index).name().equals(name))
                .mapToObj(index -> new DeclaredSymbol(
                        index, passages.get(index).symbol(), passages.get(index).kind()))
                .toList();
    }

    /** {@link dev.cairn.format.LinkFacts#bytes}. */
    byte[] facts();

    /** A source file's facts, decoded. Other threads may be reading them too. Null if it was read as plain lines. */
    default @Nullable Facts codeFacts() {
        return FactsReader.read(path(), facts());
    }

    /** The masked text, read anew on each call. */
    String text();

    /** The length of the folder that two paths share. A path is closest to itself. */
    static int closeness(String path, String other) {
        int shared = 0;
        while (shared < path.length() && shared < other.length() && path.charAt(shared) == other.charAt(shared)) {
            shared++;
        }
        return path.equals(other) ? Integer.MAX_VALUE : path.lastIndexOf('/', shared - 1) + 1;
    }
}
