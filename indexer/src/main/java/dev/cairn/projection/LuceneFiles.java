package dev.cairn.projection;

import dev.cairn.core.HardLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;

/** The files of a Lucene index. All use of Lucene's indexes begins here. */
public final class LuceneFiles {
    /** Lucene warns that a newer Java has vector instructions, which words do not use. Loggers are held weakly. */
    private static final java.util.logging.Logger LUCENE_LOG = java.util.logging.Logger.getLogger("org.apache.lucene");

    static {
        LUCENE_LOG.setLevel(java.util.logging.Level.SEVERE);
        // Its writer, readers and codecs initialise each other, so two threads that began at different ones would
        // deadlock.
        var unused = new IndexWriterConfig(null);
    }

    private LuceneFiles() {}

    /** Initialises Lucene now, and not with the first index. */
    public static void prepare() {}

    /**
     * No lock file, as the engine's lock covers it; no memory mapping, where a truncated file would end the process. It
     * holds nothing open itself.
     */
    public static Directory open(Path folder) throws IOException {
        return new NIOFSDirectory(folder, NoLockFactory.INSTANCE);
    }

    /** Links those of its last commit, if it has one, into a new folder. Another folder may be writing it. */
    public static void link(Path from, Path to) throws IOException {
        if (!Files.isDirectory(from)) {
            return;
        }
        try (Directory directory = open(from)) {
            if (DirectoryReader.indexExists(directory)) {
                HardLinks.fill(
                        to,
                        () -> HardLinks.link(
                                from,
                                to,
                                SegmentInfos.readLatestCommit(directory).files(true)));
            }
        }
    }
}
