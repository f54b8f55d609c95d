package dev.cairn.folder;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.history.FolderHistory;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.query.FolderScope;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One folder, live or published, as one query uses it. For one thread. */
public interface Folder {
    FolderStores stores();

    /** The sub-folder that results must lie in; "" for all. */
    String within();

    /** The caller closes its catalog. */
    FolderScope snapshot();

    /** Those that the front's model can search, if there are any. It notes in the reply what is amiss with them. */
    Optional<FolderVectors> vectors();

    /** Whether its checkout and its media are at hand. What follows matters only if they are. */
    boolean isLive();

    /** The rest of a sentence on a path that its catalog does not have. */
    String whyAbsent(String path);

    /** Whether a file of the last snapshot must not be cited, because it has changed or a rule now covers it. */
    default boolean isStale(StoredFile file) {
        return false;
    }

    /** Indexes some paths again. False if the index cannot be written, as on a full disk. */
    default boolean refresh(Set<String> paths) {
        return true;
    }

    /** After a query has failed: whether its stores are being replaced, so that another attempt is worthwhile. */
    default boolean isLost(CairnException failure) {
        return false;
    }

    /** Starts the analysis of its media unless that was started before, and waits for what will soon be searchable. */
    default void analyseMedia() {}

    /** Its commits, which a published folder does not have. */
    default FolderHistory history() {
        throw ErrorCode.UNSUPPORTED.failure(
                "A shared snapshot holds no history. Ask a server of your own, on a clone of the repository.");
    }

    /** The top of the git repository around it. */
    default Optional<Path> repository() {
        return Optional.empty();
    }

    /** What lies in it, is left out by no rule of the user's, and is not in its catalog. */
    default Omissions omissions() {
        return new Omissions(List.of(), List.of(), List.of());
    }

    /**
     * @param folders worktrees, environments and builds' output
     * @param media the files that are still to be analysed
     * @param notes whole sentences on what git could not tell
     */
    record Omissions(List<Path> folders, List<String> media, List<String> notes) {}
}
