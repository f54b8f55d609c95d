package dev.cairn.format;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import java.util.function.Consumer;

/** Reads one family of files. Between {@link #decode} and {@link #extract} the indexer masks the text's secrets. */
public interface Format {
    /** Judges by the name alone, in any letter case. */
    boolean reads(String path);

    /** False for a file of another kind that shares its extension, which is left to the next format. */
    default boolean accepts(byte[] bytes) {
        return true;
    }

    /** Whether the file is no text, so that its lines are those of {@link #decode} and are not cited. */
    default boolean isBinary() {
        return false;
    }

    /**
     * The file's text, with "\n" line ends.
     *
     * @param problems takes each reason why part of the text is missing
     * @throws CairnException naming cause and remedy, if nothing can be read
     */
    default String decode(byte[] bytes, Consumer<String> problems, Cancellation cancellation) {
        return Texts.decode(bytes);
    }

    Extraction extract(String path, Lines text);

    /** For structure that the text cannot carry, such as a transcript's times. No text may come from the unmasked bytes. */
    default Extraction extract(String path, Lines text, byte[] bytes) {
        return extract(path, text);
    }
}
