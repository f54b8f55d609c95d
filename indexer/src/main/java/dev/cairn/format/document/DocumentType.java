package dev.cairn.format.document;

import dev.cairn.api.Cancellation;
import java.util.Set;
import java.util.function.Consumer;

/** A type of file that a library reads for {@link StructuredFormat}. Making one loads no library. */
public interface DocumentType {
    /** As results name it, such as "pptx". */
    String language();

    Set<String> extensions();

    /** See {@link dev.cairn.format.Format#accepts}. */
    default boolean accepts(byte[] bytes) {
        return true;
    }

    /**
     * Writes what a reader of the file sees.
     *
     * @param problems takes each reason why part of it is missing
     * @throws dev.cairn.api.CairnException naming cause and remedy, if nothing can be read
     */
    void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation);
}
