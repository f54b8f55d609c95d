package dev.cairn.admin;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FolderState;
import dev.cairn.api.Mode;
import dev.cairn.api.Problem;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.FileGroup;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.JobRunner;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.media.VideoLibrary;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes index_status. */
public final class StatusReports {
    private static final int MAX_PROBLEMS = 1_000;

    private final Map<String, String> models;

    public StatusReports(Map<String, String> models) {
        this.models = models;
    }

    public StatusResult.Folder withoutIndex(Path folder) {
        boolean exists = Files.isDirectory(folder);
        return new StatusResult.Folder(
                folder,
                exists ? FolderState.NOT_INDEXED : FolderState.MISSING,
                false,
                Mode.SIGNATURE,
                new StatusResult.FileCounts(0, 0, 0),
                0,
                exists ? List.of() : List.of(new Problem(".", "the folder does not exist; check the path")),
                List.of(),
                Map.of(),
                Map.of(),
                models,
                null,
                List.of(),
                null,
                null);
    }

    /** {@code path} narrows the counts to a sub-folder, or adds one file's record. */
    public StatusResult.Folder of(FolderLease lease, String path) {
        FolderIndex index = lease.index();
        index.noticeChanges();
        // Taken first, so that the counts are never older than the state.
        FolderState state = lease.state();
        boolean searchable = index.queue().covers(QueryContext.Need.WORDS) && state != FolderState.MISSING;
        // A folder that a rule leaves out has a record like a file's, which names the rule.
        boolean isFolder = path.isEmpty()
                || (Files.isDirectory(index.root().resolve(path))
                        && !index.tree().excludes(path));
        StatusResult.FileStatus file = isFolder ? null : file(index, path);
        try (CatalogReader catalog = index.stores().catalog().read()) {
            String within = isFolder ? path : "";
            // Media counts as indexed once it is analysed, which only its library knows.
            List<FileGroup> census = catalog.census(within).stream()
                    .filter(group -> !group.language().equals(Transcript.LANGUAGE))
                    .toList();
            List<FileGroup> indexed = census.stream()
                    .filter(group -> group.state() == FileState.INDEXED)
                    .toList();
            VideoLibrary videos = index.stores().videos();
            StatusResult.FileCounts media = within.isEmpty() ? videos.counts() : new StatusResult.FileCounts(0, 0, 0);
            Map<String, String> inUse = new TreeMap<>(models);
            inUse.putAll(videos.models());
            return new StatusResult.Folder(
                    index.root(),
                    state,
                    searchable,
                    mode(index),
                    new StatusResult.FileCounts(
                            count(census, FileState.INDEXED) + media.indexed(),
                            count(census, FileState.SKIPPED) + media.skipped(),
                            count(census, FileState.FAILED) + media.failed()),
                    indexed.stream().mapToLong(FileGroup::chunks).sum(),
                    problems(lease, catalog, within),
                    stages(lease),
                    shares(indexed, group -> group.mode().name().toLowerCase(Locale.ROOT)),
                    shares(indexed, FileGroup::language),
                    inUse,
                    index.describeRun(),
                    Stream.of(index.watcherTrouble().stream(), index.gitTroubles().stream(), videos.notes().stream())
                            .flatMap(notes -> notes)
                            .toList(),
                    file,
                    within.isEmpty() ? videos.media().orElse(null) : null);
        }
    }

    /** The scan's, then those of the jobs that have anything to show. Of two with one name, the one that counts its work. */
    private static List<StatusResult.Stage> stages(FolderLease lease) {
        Map<String, StatusResult.Stage> byName = new LinkedHashMap<>();
        Stream.concat(
                        lease.index().run().stages().stream(),
                        lease.jobs().stream()
                                .map(JobRunner::stage)
                                .filter(stage -> stage.running() || stage.total() > 0))
                .forEach(stage -> byName.merge(
                        stage.name(), stage, (first, other) -> other.total() > first.total() ? other : first));
        return List.copyOf(byName.values());
    }

    private static Mode mode(FolderIndex index) {
        try {
            return index.policy().folderMode();
        } catch (CairnException reportedAsProblem) {
            return Mode.SIGNATURE;
        }
    }

    private static List<Problem> problems(FolderLease lease, CatalogReader catalog, String within) {
        Stream<Problem> ofScan = Stream.ofNullable(lease.index().queue().failure())
                .map(failure -> new Problem(".", failure.getMessage()));
        Stream<Problem> retried = lease.jobs().stream()
                .map(JobRunner::stage)
                .filter(stage -> stage.error() != null)
                .map(stage -> new Problem(".", "%s, being retried: %s".formatted(stage.name(), stage.error())));
        Stream<Problem> ofJobs = lease.jobs().stream().flatMap(runner -> runner.job().problems().stream());
        return Stream.of(ofScan, retried, ofJobs, catalog.problems(within, MAX_PROBLEMS).stream())
                .flatMap(some -> some)
                .limit(MAX_PROBLEMS)
                .toList();
    }

    private static StatusResult.FileStatus file(FolderIndex index, String path) {
        Optional<VideoStatus> video = index.stores().videos().status(path);
        String rule = index.policy().newScanner().exclusion(path).orElse(null);
        if (video.isPresent() && rule == null) {
            return new StatusResult.FileStatus(
                    path,
                    null,
                    null,
                    "video",
                    null,
                    null,
                    null,
                    null,
                    false,
                    false,
                    video.get().missing(),
                    0,
                    null,
                    null,
                    video.get());
        }
        Optional<StoredFile> stored = index.stores().catalog().query(catalog -> catalog.file(path));
        boolean exists = Files.exists(index.root().resolve(path), LinkOption.NOFOLLOW_LINKS);
        if (stored.isEmpty() || rule != null) {
            if (rule == null && !exists) {
                throw ErrorCode.NOT_FOUND.failure(
                        "%s does not exist in %s, and is not in its index. Check the path.", path, index.root());
            }
            return new StatusResult.FileStatus(
                    path, null, null, null, null, null, null, null, rule == null, false, false, 0, rule, null, null);
        }
        StoredFile file = stored.get();
        return of(
                file,
                file.isIndexed() ? index.tree().isStale(file) : file.state() == FileState.DELETED && exists,
                file.linkState() != LinkState.FINAL);
    }

    public static StatusResult.FileStatus of(StoredFile file, boolean stale, boolean linking) {
        boolean indexed = file.isIndexed();
        return new StatusResult.FileStatus(
                file.path(),
                HexFormat.of().toHexDigits(file.id()),
                file.hash().isEmpty() ? null : file.hash(),
                file.language().isEmpty() ? null : file.language(),
                indexed ? file.lines() : null,
                indexed ? file.mode() : null,
                Instant.ofEpochMilli(file.indexedAtMillis()).toString(),
                Instant.ofEpochMilli(file.verifiedAtMillis()).toString(),
                stale,
                linking,
                file.state() == FileState.DELETED,
                file.chunks(),
                null,
                file.reason(),
                null);
    }

    private static int count(List<FileGroup> census, FileState state) {
        return census.stream()
                .filter(group -> group.state() == state)
                .mapToInt(FileGroup::files)
                .sum();
    }

    private static Map<String, StatusResult.Share> shares(List<FileGroup> census, Function<FileGroup, String> key) {
        Map<String, StatusResult.Share> shares = new TreeMap<>();
        census.stream().collect(Collectors.groupingBy(key)).forEach((name, groups) -> {
            int files = groups.stream().mapToInt(FileGroup::files).sum();
            shares.put(
                    name,
                    new StatusResult.Share(
                            files, groups.stream().mapToLong(FileGroup::bytes).sum() / files));
        });
        return shares;
    }
}
