package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of index_status.
 *
 * @param file when one file was asked about; its folder holds it too
 */
public record StatusResult(List<Folder> folders, @Nullable FileStatus file) {
    /**
     * One folder.
     *
     * @param searchable whether words and graph cover the whole scan; the edges of frameworks may still follow
     * @param problems failures first, then what was skipped; at most 1,000
     * @param modes files per embedding mode
     * @param models the model that each job uses, by the job's name
     * @param notes whole sentences, such as that the watcher fell back to scanning
     * @param media null for a folder without video or audio files, and on a replica
     */
    public record Folder(
            Path root,
            FolderState state,
            boolean searchable,
            Mode mode,
            FileCounts files,
            long chunks,
            List<Problem> problems,
            List<Stage> stages,
            Map<String, Share> modes,
            Map<String, Share> languages,
            Map<String, String> models,
            @Nullable Run lastRun,
            List<String> notes,
            @Nullable FileStatus file,
            @Nullable Media media) {
        public Folder withNotes(List<String> others) {
            return new Folder(
                    root,
                    state,
                    searchable,
                    mode,
                    files,
                    chunks,
                    problems,
                    stages,
                    modes,
                    languages,
                    models,
                    lastRun,
                    others,
                    file,
                    media);
        }
    }

    /** Files by what became of them. */
    public record FileCounts(int indexed, int skipped, int failed) {}

    /**
     * A folder's video and audio files.
     *
     * @param started whether anyone has asked for their analysis
     * @param waiting how many are not analysed yet; they are among the files that count as skipped
     * @param downloads the bytes that analysis may still fetch, by the model's name
     * @param download the one that is going on, in bytes
     */
    public record Media(
            boolean started,
            int waiting,
            Map<String, Long> downloads,
            @Nullable Progress download) {}

    /** How many files, and their average size. */
    public record Share(int files, long averageBytes) {}

    /**
     * One stage of the work.
     *
     * @param elapsedMs spent on it since the last run began
     * @param error why it is being tried again
     */
    public record Stage(
            String name,
            boolean running,
            long done,
            long total,
            long elapsedMs,
            @Nullable String error) {}

    /**
     * A scan and its jobs. Times are ISO 8601, and counts are of files.
     *
     * @param embedded how many texts a model embedded since the run began
     */
    public record Run(
            String id,
            String startedAt,
            @Nullable String finishedAt,
            long elapsedMs,
            int scanned,
            int changed,
            int renamed,
            int deleted,
            long embedded) {}

    /**
     * One file. For one that is not indexed, {@code excludedBy} or {@code problem} says why.
     *
     * @param stale whether the disk has changed since it was indexed
     * @param pendingGraph whether its edges are still being resolved
     */
    public record FileStatus(
            String path,
            @Nullable String id,
            @Nullable String hash,
            @Nullable String language,
            @Nullable Integer lines,
            @Nullable Mode mode,
            @Nullable String indexedAt,
            @Nullable String verifiedAt,
            boolean stale,
            boolean pendingGraph,
            boolean deleted,
            int chunks,
            @Nullable String excludedBy,
            @Nullable String problem,
            @Nullable VideoStatus video) {}
}
