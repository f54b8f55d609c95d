package dev.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Finding;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Components;
import dev.cairn.folder.published.ObjectStore;
import dev.cairn.source.disk.Watcher;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.apache.commons.io.FileUtils;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** A real engine on a temporary data directory, with one front on one folder. */
public final class TestEngine implements AutoCloseable {
    public static final String SUBTITLES_ONLY =
            "\"video\": {\"speechModel\": \"off\", \"stableSeconds\": 0, \"pauses\": false}";

    public final Path root;
    public final DataDirectory data;
    private final WriteGate gate;
    private final Watcher.Registrar registrar;
    private Map<String, String> variables = Map.of();
    private Components components = Components.STANDARD;
    private Cairn lent;
    private Cairn cairn;
    private Session session;

    /** The folder is "project" and the data directory "home", under {@code scratch}. Nothing runs before {@link #start}. */
    public TestEngine(Path scratch) {
        this(scratch.resolve("project"), scratch.resolve("home"), WriteGate.OPEN, Watcher.Registrar.SYSTEM);
    }

    public TestEngine(Path root, Path home, WriteGate gate, Watcher.Registrar registrar) {
        this.root = AbsolutePaths.real(root);
        this.data = DataDirectory.at(home);
        this.gate = gate;
        this.registrar = registrar;
        this.root.toFile().mkdirs();
    }

    public TestEngine start() {
        return start(variables);
    }

    public TestEngine start(Map<String, String> variables) {
        this.variables = variables;
        cairn = lent == null ? new Cairn(data, components, gate, registrar) : lent;
        session = cairn.connect(new Access(List.of(root), List.of(), variables, false));
        return this;
    }

    public TestEngine madeOf(Components components) {
        this.components = components;
        return this;
    }

    /** A replica of what is published in a store, with a data directory of its own. */
    public Replica replica(ObjectStore store, Path home) {
        DataDirectory own = DataDirectory.at(home);
        own.prepare();
        return Replica.open(store, own, Map.of(), Duration.ofMillis(50), components);
    }

    public TestEngine restart() {
        close();
        return start(variables);
    }

    /** A front of this running engine on another folder, not yet started. Closing it deletes that folder's index. */
    public TestEngine frontOn(Path folder) {
        TestEngine front = new TestEngine(folder, data.home(), gate, registrar);
        front.lent = cairn;
        front.variables = variables;
        return front;
    }

    public Cairn cairn() {
        return cairn;
    }

    public Session session() {
        return session;
    }

    public TestEngine config(String json) {
        write(data.configFile(), json.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public TestEngine write(String path, String text) {
        return write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public TestEngine write(String path, byte[] bytes) {
        write(root.resolve(path), bytes);
        return this;
    }

    public TestEngine move(String from, String to) throws IOException {
        Files.createDirectories(root.resolve(to).getParent());
        Files.move(root.resolve(from), root.resolve(to), StandardCopyOption.ATOMIC_MOVE);
        return this;
    }

    /** Deletes a file or a folder, if it is there. */
    public TestEngine delete(String path) {
        FileUtils.deleteQuietly(root.resolve(path).toFile());
        return this;
    }

    /** Polls quickly, and is patient enough for a busy machine. */
    public static ConditionFactory await() {
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(Long.getLong("cairn.patience", 180)));
    }

    /** Waits until no work is left. */
    public StatusResult.Folder settle() {
        return await().until(this::status, folder -> folder.state() != FolderState.INDEXING);
    }

    /** Waits until words and edges are final, but not for vectors. */
    public StatusResult.Folder awaitEdges() {
        status();
        session.awaitSearchable(Call.plain());
        return await().until(
                        this::status,
                        folder -> folder.stages().stream()
                                .noneMatch(stage -> stage.name().equals("types") && stage.running()));
    }

    public void releaseMemory() {
        cairn.releaseMemory(root);
    }

    public IndexResult index(IndexRequest request) {
        return session.index(request, Call.plain());
    }

    /** What the doctor finds amiss with, or repairs in, this folder's stores. */
    public List<Finding> doctor(boolean fix) {
        return session.doctor(fix, Call.plain()).stream()
                .filter(finding ->
                        finding.level() != Finding.Level.OK && finding.check().endsWith(root.toString()))
                .toList();
    }

    public StatusResult.Folder status() {
        return session.status(StatusRequest.ALL).folders().get(0);
    }

    public StatusResult.FileStatus status(String path) {
        return session.status(new StatusRequest(null, path, null)).file();
    }

    public SearchResult search(String query) {
        return search(SearchRequest.of(query));
    }

    public SearchResult search(SearchRequest request) {
        return session.search(request, Call.plain()).result();
    }

    public SearchResult exact(String text) {
        return search(literal(text, null, null));
    }

    public static SearchRequest literal(String text, String root, String path) {
        return new SearchRequest(
                text, root, 10_000, 0, path, List.of(), SearchRequest.Tests.INCLUDE, null, null, 0, true, false);
    }

    public static List<String> paths(SearchResult result) {
        return result.results().stream().map(SearchResult.Hit::path).toList();
    }

    /** A person's command in a folder. */
    public Session commandIn(Path folder) {
        return cairn.connect(new Access(List.of(folder), List.of(), variables, true));
    }

    /** Silence, with one subtitle. The name has no extension. */
    public TestEngine recording(String name, String said) {
        // Its length tells it from other recordings.
        int bytes = 48_000 + 2 * Math.floorMod(name.hashCode(), 10_000);
        ByteArrayOutputStream wave = new ByteArrayOutputStream();
        try {
            AudioSystem.write(
                    new AudioInputStream(
                            new ByteArrayInputStream(new byte[bytes]),
                            new AudioFormat(8_000, 16, 1, true, false),
                            bytes / 2),
                    AudioFileFormat.Type.WAVE,
                    wave);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return write(name + ".wav", wave.toByteArray())
                .write(name + ".srt", "1\n00:00:01,000 --> 00:00:02,000\n" + said + "\n");
    }

    /** Analyses the media to the end. {@link #SUBTITLES_ONLY} keeps that from needing a model. */
    public TestEngine analyse() {
        index(new IndexRequest(".", null, null, null, null, true, false, 0, false));
        settle();
        return this;
    }

    public MomentsResult moments(String query) {
        return session.moments(MomentsRequest.of(query), Call.plain()).result();
    }

    public TestEngine commitAll() {
        git("init", "-q");
        git("add", "-A");
        git("-c", "maintenance.auto=false", "commit", "-qm", "Start");
        return this;
    }

    /** The paths of the files that hold a text. */
    public List<String> grep(String text) {
        return paths(exact(text));
    }

    public GraphResult graph(String target, GraphRequest.Relation relation) {
        return session.graph(GraphRequest.of(target, relation), Call.plain()).result();
    }

    public ReadResult read(ReadRequest request) {
        return session.read(request, Call.plain()).result();
    }

    /** The folder that holds this index's stores. */
    public Path stores() {
        try (Stream<Path> folders = Files.list(data.indexes())) {
            String hash = Hashes.content(root.toString()).substring(0, 16);
            return folders.filter(folder -> folder.toString().endsWith(hash))
                    .findFirst()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs git in the folder, and returns what it printed. */
    public String git(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "-c",
                "protocol.file.allow=always"));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command)
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(git.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (Cairn own = lent == null ? cairn : null;
                Session front = session) {
            if (own == null && front != null) {
                front.forget(root);
            }
        } finally {
            cairn = null;
            session = null;
        }
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
