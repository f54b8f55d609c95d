package dev.cairn.folder.published;

import dev.cairn.api.StatusResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot holds, as its manifest.json says.
 *
 * @param indexFormat the version of the stores' own formats
 * @param publishedAt ISO 8601
 * @param commit null if the folder was in no git repository
 * @param dirty whether its files differed from that commit
 * @param catalog the random number that names its catalog
 * @param status the folder's on the publisher's machine
 */
public record SnapshotManifest(
        int format,
        int indexFormat,
        String snapshot,
        String publishedAt,
        @Nullable String commit,
        boolean dirty,
        String embeddingModel,
        long catalog,
        StatusResult.Folder status,
        List<Part> files) {
    /** One file, by its path among the stores. */
    public record Part(String name, long bytes, String sha256) {}

    public long totalBytes() {
        return files.stream().mapToLong(Part::bytes).sum();
    }

    /** As in "snapshot 20260301-101500-9f2c41d7 of commit 3b18e5…". */
    public String describe() {
        return "snapshot " + snapshot + (commit == null ? "" : " of commit " + commit)
                + (dirty ? " with uncommitted changes" : "");
    }
}
