package dev.cairn.media;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Finding;
import dev.cairn.api.Footage;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.BackgroundJob;
import dev.cairn.media.jobs.MediaFiles;
import dev.cairn.media.jobs.Scheduler;
import dev.cairn.media.plan.MediaAnalyser;
import dev.cairn.media.plan.MediaInfo;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.FrameCache;
import dev.cairn.media.store.VideoStore;
import dev.cairn.model.chat.Chat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One folder's videos and recordings. They are listed from the first scan on, and analysed once it is enabled. */
public final class VideoLibrary implements BackgroundJob, AutoCloseable {
    static final String DATABASE = "video.db";
    private static final String ENABLED = "video-enabled";

    /** More media than this will not be analysed while a query waits. */
    private static final double WORTH_WAITING_SECONDS = 240;

    /** What exists only for a folder that has had media. */
    record Contents(VideoStore store, Scheduler scheduler, LibraryReport report) {}

    private final Path root;
    private final Path stores;
    private final VideoLibraries shared;
    private final MediaFiles files;
    private volatile @Nullable Contents contents;
    private volatile boolean enabled;
    private volatile boolean awaitsScan;
    private volatile Map<String, String> variables = Map.of();
    private volatile Consumer<String> onChange = path -> {};

    VideoLibrary(Path root, Path stores, VideoLibraries shared) {
        this.root = root;
        this.stores = stores;
        this.shared = shared;
        this.files = new MediaFiles(root);
        enabled = Files.exists(stores.resolve(ENABLED));
        if (Files.exists(stores.resolve(DATABASE))) {
            create();
        }
    }

    private synchronized Contents create() {
        Contents made = contents;
        if (made == null) {
            VideoStore store = new VideoStore(stores.resolve(DATABASE), shared.gate());
            try {
                made = new Contents(
                        store,
                        new Scheduler(root, stores, store, shared.services(), enabled, path -> onChange.accept(path)),
                        new LibraryReport(root, store, shared.services()));
            } catch (RuntimeException e) {
                store.close();
                throw e;
            }
            contents = made;
            offer(variables);
        }
        return made;
    }

    /**
     * Tells it of all the media at or under a path; "" is the whole folder. Call it for changed subtitle files too.
     *
     * @param excluded whether a rule keeps a path out, be there a file or not
     */
    void scanned(String within, List<String> mediaPaths, Predicate<String> excluded) {
        // A request that comes during this scan is left for the next.
        boolean asked = awaitsScan;
        if (contents != null || !mediaPaths.isEmpty()) {
            create().scheduler().scanned(within, mediaPaths, excluded.or(this::isNoLongerMedia), asked);
        }
        if (asked && within.isEmpty()) {
            awaitsScan = false;
        }
    }

    private boolean isNoLongerMedia(String path) {
        return !isMedia(path) && !MediaFiles.isSubtitles(path);
    }

    /** The listener hears the path of each file whose transcript analysis has changed. */
    public void onChange(Consumer<String> listener) {
        onChange = listener;
    }

    /** Empty for a folder that has had no media. */
    public Optional<Pictures> pictures() {
        return contents().map(present -> new Pictures(this, present.store(), shared));
    }

    /** The files at or under a path that are on the disk, and still to be analysed. */
    public List<String> unanalysed(String within) {
        return contents().map(present -> present.report().unanalysed(within)).orElse(List.of());
    }

    boolean isMedia(String path) {
        return shared.isMedia(path) && !files.isCode(path);
    }

    /** Whether a video or recording is on the disk at a path. */
    public boolean hasMediaAt(String path) {
        return isMedia(path) && files.stamp(path).isPresent();
    }

    MediaFiles files() {
        return files;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /**
     * Someone asks for analysis: it is remembered, advances whatever the machine is doing, and takes up cancelled and
     * failed jobs again. That covers what the next whole scan finds.
     */
    public synchronized void enable(Map<String, String> frontVariables) {
        mark(true);
        awaitsScan = true;
        offer(frontVariables);
        contents().ifPresent(present -> present.scheduler().enable());
    }

    /** Hands over a front's download and provider settings, which stay in memory. Starts nothing that was not due. */
    public synchronized void offer(Map<String, String> frontVariables) {
        variables = Map.copyOf(frontVariables);
        if (shared.services().settings().describe()) {
            Chat.of(shared.config(), variables)
                    .ifPresent(chat -> contents()
                            .ifPresent(present -> present.scheduler()
                                    .describeWith(chat.endpoint().model())));
        }
    }

    /** Stops analysing. What was found stays searchable. */
    public synchronized void disable() {
        mark(false);
        contents().ifPresent(present -> present.scheduler().disable());
    }

    private void mark(boolean on) {
        try {
            if (on) {
                Files.write(Files.createDirectories(stores).resolve(ENABLED), new byte[0]);
            } else {
                Files.deleteIfExists(stores.resolve(ENABLED));
            }
            enabled = on;
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot write in %s (%s). Check that its disk has room and is writable.",
                    stores,
                    CairnException.describe(e));
        }
    }

    /** Puts the files at or under a path ahead of all others. */
    public void request(String path) {
        contents().ifPresent(present -> present.scheduler().request(path));
    }

    /** Cancels every job that has not ended. {@link #enable} and {@link #request} take them up again. */
    public void cancel() {
        awaitsScan = false;
        contents().ifPresent(present -> present.scheduler().cancel());
    }

    /** Whether cancelled jobs are left. */
    public boolean isCancelled() {
        return enabled
                && contents()
                        .filter(present -> present.report().hasCancelledJobs())
                        .isPresent();
    }

    @Override
    public boolean hasWork() {
        return contents().filter(present -> present.scheduler().hasWork()).isPresent();
    }

    @Override
    public void step(Cancellation cancellation) {
        if (hasWork()) {
            create().scheduler().step(variables, cancellation);
        }
    }

    /** Waits, with progress, for analysis that will soon end. */
    public void awaitAnalysis(long deadlineNanos, Call call) {
        while (hasWork() && System.nanoTime() - deadlineNanos < 0 && secondsLeft() <= WORTH_WAITING_SECONDS) {
            call.progress().accept(progress());
            call.cancellation().pause(Duration.ofMillis(200));
        }
    }

    /** A run that nobody asked for may be paused for hours. */
    private double secondsLeft() {
        VideoStore store = create().store();
        return store.read(() -> store.runs().isAskedFor()
                ? store.assets().waiting().stream().mapToDouble(Asset::duration).sum()
                : Double.MAX_VALUE);
    }

    /** In jobs. */
    @Override
    public Progress progress() {
        return contents().map(present -> present.report().progress()).orElse(new Progress("video", 0, 0));
    }

    @Override
    public List<Problem> problems() {
        return contents()
                .filter(present -> enabled)
                .map(present -> present.report().problems())
                .orElse(List.of());
    }

    /** Whole sentences for the folder's status. None makes it partial. */
    public List<String> notes() {
        return contents()
                .map(present ->
                        present.report().notes(enabled, present.scheduler().activity()))
                .orElse(List.of());
    }

    /** Empty for a folder that has no media. */
    public Optional<StatusResult.Media> media() {
        return contents()
                .map(present ->
                        present.report().media(enabled, present.scheduler().download()));
    }

    /** The files on the disk: analysed, not analysed yet, and failed. */
    public StatusResult.FileCounts counts() {
        return contents().map(present -> present.report().counts()).orElse(new StatusResult.FileCounts(0, 0, 0));
    }

    /** The model of each stage that has one, by names such as "video_speech". Empty until there is something to analyse. */
    public Map<String, String> models() {
        return contents()
                .filter(present -> enabled)
                .map(present -> present.report().models())
                .orElse(Map.of());
    }

    /** Empty if the path is no media file of this folder. */
    public Optional<VideoStatus> status(String path) {
        return contents().flatMap(present -> present.report().status(path, false));
    }

    /** Like {@link #status}, with the transcript. */
    public Optional<VideoStatus> record(String path) {
        return contents().flatMap(present -> present.report().status(path, true));
    }

    /** Empty if the path is no media file of this folder. A file that waits for its metadata stage is read now. */
    public Optional<Footage> footage(String path) {
        return contents()
                .flatMap(present ->
                        present.store().read(() -> present.store().assets().at(path)))
                .map(asset -> {
                    MediaInfo stored = asset.info();
                    MediaInfo info = stored != null
                                    && (stored.footage() != null
                                            || files.stamp(path).isEmpty())
                            ? stored
                            : shared.queries()
                                    .probe(files.resolve(path), new Cancellation())
                                    .info();
                    return Objects.requireNonNullElseGet(info.footage(), info::estimateFootage);
                });
    }

    /** The doctor's findings; none for a folder without media. */
    public List<Finding> check() {
        return contents().map(present -> present.report().findings(enabled)).orElse(List.of());
    }

    /** The picture at a time, as a JPEG of at most 640 pixels a side. */
    public byte[] frame(String path, double seconds) {
        Asset asset = contents()
                .flatMap(present ->
                        present.store().read(() -> present.store().assets().at(path)))
                .filter(found -> files.stamp(path).isPresent())
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "%s is no video in %s now. Give a path that find_video_moments or index_status shows.",
                        path, root));
        MediaAnalyser worker = shared.queries();
        MediaInfo info = asset.info() != null
                ? asset.info()
                : worker.probe(files.resolve(path), new Cancellation()).info();
        if (info.picture() == null) {
            throw ErrorCode.INVALID_ARGUMENT.failure("%s has sound only. Ask for its transcript instead.", path);
        }
        if (!(seconds >= 0 && seconds <= info.durationS())) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s lasts %s seconds. Give a time from 0 to that.", path, info.durationS());
        }
        FrameCache cache = shared.services().frames();
        Path cached = cache.folder(stores, asset).resolve("small-%d.jpg".formatted(Math.round(seconds * 1000)));
        cache.trimSoon();
        try {
            if (!Files.exists(cached) || !files.stamp(path).equals(Optional.of(asset.stamp()))) {
                worker.thumbnail(files.resolve(path), seconds, cached, new Cancellation());
            }
            return Files.readAllBytes(cached);
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e, "Cannot read the frame %s (%s). Try again.", cached, CairnException.describe(e));
        }
    }

    Optional<Contents> contents() {
        return Optional.ofNullable(contents);
    }

    /** Call it once no step is running. */
    @Override
    public void close() {
        contents().ifPresent(present -> present.store().close());
    }
}
