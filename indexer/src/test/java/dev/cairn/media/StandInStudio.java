package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.jobs.MediaServices;
import dev.cairn.media.jobs.ModelSource;
import dev.cairn.media.jobs.WorkerLock;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.MediaAnalyser;
import dev.cairn.media.plan.MediaInfo;
import dev.cairn.media.plan.ObjectNames;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Probe;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Sample;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.plan.VisualScale;
import dev.cairn.media.store.FrameCache;
import dev.cairn.query.moments.MomentFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Libraries with real stores, and stand-ins for the analysers, the clock and the machine. A media file is a script: its
 * duration, then lines of {@code STAGE|start|end|value}, where an object's value is {@code colour|label|confidence}.
 * A frame's is {@code subject|cosine|setup}: how near it is to one of {@link #SUBJECTS}, and which frames look the same.
 */
final class StandInStudio implements MediaAnalyser, ModelSource, AutoCloseable {
    static final double BATCH_SECONDS = 10;

    private static final List<String> SUBJECTS = List.of("sunset", "dog", "car", "nothing");
    private static final int DIMENSIONS = 64;

    final Path root;
    /** Each batch as "file stage checkpoint". */
    final List<String> batches = new CopyOnWriteArrayList<>();

    final Set<Stage> unavailable = EnumSet.noneOf(Stage.class);
    Consumer<Task> duringBatch = task -> {};
    WriteGate gate = WriteGate.OPEN;
    Optional<String> pressure = Optional.empty();
    VideoLibraries libraries;
    VideoLibrary library;

    private final DataDirectory data;
    private volatile Instant now = Instant.parse("2030-01-01T00:00:00Z");

    StandInStudio(Path folder) throws IOException {
        this(Files.createDirectories(folder.resolve("films")).toRealPath(), DataDirectory.at(folder.resolve("home")));
    }

    private StandInStudio(Path root, DataDirectory data) throws IOException {
        this.root = root;
        this.data = data;
        Files.createDirectories(stores());
        restart("");
    }

    /** Moves the folder, and returns a studio on it there, with the same data directory. */
    StandInStudio movedTo(String name) throws IOException {
        return new StandInStudio(Files.move(root, root.resolveSibling(name)), data);
    }

    Path stores() {
        return data.indexes().resolve(root.getFileName());
    }

    /** With these members of the "video" section. */
    void restart(String settings) throws IOException {
        close();
        Files.writeString(data.configFile(), "{\"video\": {" + settings + "}}");
        ConfigFile config = ConfigFile.of(data);
        MediaServices services = new MediaServices(
                VideoSettings.of(config),
                "eng",
                this,
                this,
                new WorkerLock(),
                () -> pressure,
                new FrameCache(data, 1 << 20),
                new StandInClock());
        libraries = new VideoLibraries(config, store -> gate.pass(store), services, this);
        library = libraries.open(root, stores());
    }

    /** A file that was last written to an hour ago. */
    Path film(String path, double seconds, String... script) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, seconds + "\n" + String.join("\n", script));
        return Files.setLastModifiedTime(file, FileTime.from(now.minusSeconds(3600)));
    }

    void touch(Path file) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(now));
    }

    void pass(Duration time) {
        now = now.plus(time);
    }

    void scan() {
        new MediaSource(library, TranscriptIndex.disk(root, data)).list("");
    }

    void analyse() throws IOException {
        library.enable(Map.of());
        scan();
        finish();
    }

    void step() {
        library.step(new Cancellation());
    }

    void finish() {
        for (int steps = 0; library.hasWork(); steps++) {
            assertThat(steps).as("steps without an end").isLessThan(5_000);
            step();
            pass(Duration.ofSeconds(5));
        }
    }

    Map<String, String> stages(String path) {
        return library.status(path).orElseThrow().stages();
    }

    List<String> transcript(String path) {
        return library.record(path).orElseThrow().transcript().stream()
                .map(VideoStatus.Spoken::text)
                .toList();
    }

    MomentsResult find(String query) {
        return search(MomentsRequest.of(query)).result();
    }

    Reply<MomentsResult> search(MomentsRequest request) {
        MomentFilter.check(request);
        return TranscriptIndex.search(request, library, root, data);
    }

    @Override
    public Probe probe(Path file, Cancellation cancellation) {
        String head = script(file).get(0);
        if (!head.matches("[\\d.]+")) {
            throw new CairnException(ErrorCode.UNREADABLE_FILE, "It is no film.");
        }
        MediaInfo.Picture picture =
                file.toString().endsWith(".wav") ? null : new MediaInfo.Picture("h264", 640, 360, 25);
        return new Probe(new MediaInfo(Double.parseDouble(head), picture, "aac", List.of(), null), null);
    }

    @Override
    public Batch analyse(Task task, Cancellation cancellation) {
        double from = task.from().seconds();
        double to = Math.min(task.info().durationS(), from + BATCH_SECONDS);
        batches.add("%s %s %.0f"
                .formatted(Path.of(task.file()).getFileName(), task.stage().label(), from));
        List<Observation> found = script(Path.of(task.file())).stream()
                .map(line -> line.split("\\|", -1))
                .filter(parts -> parts[0].equals(task.stage().name()))
                .map(parts -> observation(task.stage(), parts))
                .filter(seen -> seen.start() >= from && seen.start() < to)
                .toList();
        duringBatch.accept(task);
        return new Batch(
                new Provenance("stand-in", task.model().name(), "all"),
                found,
                task.stage() == Stage.FRAMES ? List.of(new Sample(from, to, from == 0)) : List.of(),
                to < task.info().durationS() ? ResumePoint.at(to) : null,
                null);
    }

    private static Observation observation(Stage stage, String[] parts) {
        Observation seen = switch (stage) {
            case OBJECTS ->
                Observation.inFrame(
                        EvidenceType.OBJECT,
                        ObjectNames.name(parts[4], parts[3]),
                        Double.valueOf(parts[5]),
                        Observation.Detail.object(parts[4], parts[3], 1, null));
            case CROPS ->
                Observation.inFrame(
                                EvidenceType.OBJECT, parts[3], 0.9, Observation.Detail.object(parts[3], null, 1, null))
                        .with(frame(parts[3], Float.parseFloat(parts[4]), 0));
            case TEXT -> Observation.inFrame(EvidenceType.TEXT, parts[3], 0.9, Observation.Detail.NONE);
            case VISUAL ->
                Observation.inFrame(
                        EvidenceType.VISUAL,
                        "",
                        null,
                        Observation.Detail.frame(
                                frame(parts[3], Float.parseFloat(parts[4]), Integer.parseInt(parts[5]))));
            default ->
                Observation.inFrame(
                        EvidenceType.SPEECH,
                        parts[3],
                        null,
                        Observation.Detail.speech("en", parts.length > 4 ? parts[4] : null));
        };
        return seen.during(Double.parseDouble(parts[1]), Double.parseDouble(parts[2]));
    }

    private static float[] frame(String subject, float cosine, int setup) {
        float[] vector = new float[DIMENSIONS];
        vector[SUBJECTS.indexOf(subject)] = cosine;
        vector[SUBJECTS.size() + setup] = (float) Math.sqrt(1 - cosine * cosine);
        return vector;
    }

    private static List<String> script(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new CairnException(ErrorCode.UNREADABLE_FILE, "It is gone.", e);
        }
    }

    @Override
    public void thumbnail(Path file, double seconds, Path target, Cancellation cancellation) {
        throw new CairnException(ErrorCode.UNREADABLE_FILE, "A script has no pictures.");
    }

    @Override
    public float[] describe(Task.ModelFiles model, String text, Cancellation cancellation) {
        return frame(SUBJECTS.stream().filter(text::contains).findFirst().orElse("nothing"), 1, 0);
    }

    /** A picture's file holds its setup. */
    @Override
    public float[] embed(Task.ModelFiles model, Path file, Double seconds, Cancellation cancellation) {
        return frame("nothing", 0, Integer.parseInt(script(file).get(0)));
    }

    @Override
    public Task.ModelFiles prepare(Stage stage, Map<String, String> variables, Call call) {
        Stage owner = stage == Stage.CROPS ? Stage.VISUAL : stage;
        if (unavailable.contains(owner)) {
            batches.add("download " + owner.label());
            throw new CairnException(ErrorCode.MODEL_UNAVAILABLE, "Run `cairn models download`.");
        }
        return new Task.ModelFiles(owner.label(), "");
    }

    @Override
    public Optional<Task.ModelFiles> installedVisual() {
        return unavailable.contains(Stage.VISUAL) ? Optional.empty() : Optional.of(new Task.ModelFiles("visual", ""));
    }

    @Override
    public VisualScale visualScale() {
        return new VisualScale(false, new VisualScale.Range(0.05, 0.1), new VisualScale.Range(0.65, 0.87));
    }

    @Override
    public Map<String, Long> downloads(Collection<Stage> stages) {
        return stages.contains(Stage.VISUAL) && unavailable.contains(Stage.VISUAL)
                ? Map.of("visual", 1_500_000_000L)
                : Map.of();
    }

    @Override
    public void close() {
        if (library != null) {
            library.close();
        }
    }

    private final class StandInClock extends Clock {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.fixed(now, zone);
        }
    }
}
