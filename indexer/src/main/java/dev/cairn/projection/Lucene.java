package dev.cairn.projection;

import java.lang.invoke.MethodHandles;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.index.IndexWriter;

/** Lucene's classes initialise each other in a cycle, so two threads that use it first, at once, can wait for ever. */
public final class Lucene {
    private Lucene() {}

    /** Call it before the first index is opened. */
    public static synchronized void prepare() {
        try {
            MethodHandles.lookup().ensureInitialized(IndexWriter.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        Codec.getDefault();
    }
}
