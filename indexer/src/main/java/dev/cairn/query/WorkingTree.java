package dev.cairn.query;

import dev.cairn.catalog.StoredFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/** What a query may ask of the folder itself, beside its catalog. */
public interface WorkingTree {
    /** For a published snapshot, which has no folder. */
    WorkingTree NONE = new WorkingTree() {
        @Override
        public Optional<String> skippedText(StoredFile file, Predicate<String> isWanted) {
            return Optional.empty();
        }

        @Override
        public boolean excludes(String path) {
            return false;
        }

        @Override
        public boolean exists(Path absolute) {
            return false;
        }
    };

    /**
     * The masked text of a file that {@link StoredFile#isSkippedText}; empty if it cannot be had.
     *
     * @param isWanted sees the text first; masking takes time, so a text that it rejects is returned as ""
     */
    Optional<String> skippedText(StoredFile file, Predicate<String> isWanted);

    /** Whether a rule keeps a path out of the index, be there a file or not. */
    boolean excludes(String path);

    /** Whether this machine has anything at a path, in the folder or not. Nothing is read. */
    boolean exists(Path absolute);
}
