package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.Texts;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A library with the real worker, whose steps the test takes. */
final class RealStudio implements AutoCloseable {
    static final String NO_MODELS =
            "\"speechModel\": \"off\", \"objectModel\": \"off\", \"visualModel\": \"off\", \"stableSeconds\": 0";

    final Path root;
    final VideoLibrary library;

    final DataDirectory data;
    private final VideoLibraries libraries;

    /** With these members of the "video" section. */
    RealStudio(Path folder, String settings) throws IOException {
        root = Files.createDirectories(folder.resolve("films")).toRealPath();
        data = DataDirectory.from(Map.of(
                "CAIRN_HOME",
                folder.resolve("home").toString(),
                "CAIRN_MODELS",
                System.getenv().getOrDefault("CAIRN_MODELS", "")));
        Path stores = Files.createDirectories(data.indexes().resolve("films"));
        Files.writeString(data.configFile(), "{\"video\": {\"pauses\": false, " + settings + "}}");
        libraries = new VideoLibraries(data, ConfigFile.of(data), WriteGate.OPEN);
        library = libraries.open(root, stores);
    }

    static Path sample(String name) {
        return Path.of(System.getenv("CAIRN_TEST_MEDIA"), name);
    }

    /** Runs the system's ffmpeg in the library's folder. No argument may hold a space. */
    void ffmpeg(String arguments) throws IOException, InterruptedException {
        Process ffmpeg = new ProcessBuilder(("ffmpeg -nostdin -v error -y " + arguments.strip()).split("\\s+"))
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String complaints = Texts.decode(ffmpeg.getInputStream().readAllBytes());
        assertThat(ffmpeg.waitFor()).as(complaints).isZero();
    }

    void enable(Map<String, String> variables) throws IOException {
        library.enable(variables);
        new MediaSource(library, TranscriptIndex.disk(root, data)).list("");
    }

    void finish() {
        while (library.hasWork()) {
            library.step(new Cancellation());
        }
    }

    /** Kills the analysis worker, if one is running. */
    boolean killWorker() {
        List<ProcessHandle> workers = ProcessHandle.current()
                .children()
                .filter(child -> child.info()
                        .commandLine()
                        .orElse("")
                        .contains(data.cache().resolve("worker-analysis").toString()))
                .toList();
        workers.forEach(ProcessHandle::destroyForcibly);
        return !workers.isEmpty();
    }

    VideoStatus record(String path) {
        return library.record(path).orElseThrow();
    }

    MomentsResult find(String query, String path) {
        return find(new MomentsRequest(query, null, 8, path, null, null, null, null, false));
    }

    MomentsResult find(MomentsRequest request) {
        return TranscriptIndex.search(request, library, root, data).result();
    }

    /** Every stored observation and sampled frame of a file. */
    List<String> evidence(String path) {
        VideoStore store = library.contents().orElseThrow().store();
        return store.read(() -> {
            long asset = store.assets().at(path).orElseThrow().id();
            return Stream.concat(
                            store.observations().samples(asset, 0, Integer.MAX_VALUE).stream(),
                            Stream.of(Stage.values())
                                    .flatMap(stage -> store.observations().of(asset, stage).stream())
                                    .map(StoredEvidence::seen))
                    .map(Object::toString)
                    .toList();
        });
    }

    @Override
    public void close() {
        library.close();
        libraries.close();
    }
}
