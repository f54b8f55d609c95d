package dev.cairn.projection;

import dev.cairn.core.HardLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;

/** The files of a Lucene index that another folder may be writing. */
public final class LuceneFiles {
    private LuceneFiles() {}

    /** Links those of its last commit, if it has one, into a new folder. */
    public static void link(Path from, Path to) throws IOException {
        if (!Files.isDirectory(from)) {
            return;
        }
        try (Directory directory = new NIOFSDirectory(from, NoLockFactory.INSTANCE)) {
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
