package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.Cairn;
import dev.cairn.TestEngine;
import dev.cairn.admin.StatusReports;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.Mode;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.folder.published.SnapshotStore;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.Embedders;
import dev.cairn.source.disk.Watcher;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens a data directory as each release wrote it. formats/make_fixture.py makes one, with a build of that release. */
class StoredFormatsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");
    private static final FileTime MODIFIED = FileTime.from(Instant.ofEpochSecond(1_700_000_000));
    /** Stands in each of the fixture's secrets. */
    private static final String SECRET = "zqleak";

    @TempDir
    Path scratch;

    static IntStream releasedFormats() {
        return IntStream.of(1);
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void opensWithItsIdsOptionsEvidenceAndEntities(int format) throws IOException {
        try (TestEngine project = unpack(format)) {
            StatusResult.Folder status = project.start().settle();

            assertThat(status.state()).isEqualTo(FolderState.COMPLETE);
            assertThat(status.mode()).isEqualTo(Mode.FULL);
            assertThat(project.status("a.log").excludedBy()).contains("*.log");
            assertThat(project.status("gone.txt").id()).isNotNull();
            assertThat(Shop.idOf(project, "Cart.total")).isEqualTo(Files.readString(scratch.resolve("id.txt")));
            Shop.assertAnswers(project);
            assertThat(project.graph("Payment Gateway", GraphRequest.Relation.ENTITIES)
                            .entities())
                    .singleElement()
                    .satisfies(entity -> assertThat(entity.description()).isEqualTo("Takes charges"))
                    .satisfies(entity -> assertThat(entity.relations()).hasSize(1));
            assertThat(project.search("marzipan").results())
                    .as("found by the purpose that a model wrote")
                    .anyMatch(hit ->
                            hit.path().equals("shop/Cart.java") && hit.matched().contains("words"));
            assertThat(transcript(project, "viagem.wav")).containsExactly("Chegamos a São Paulo.");
            assertThat(project.grep("deadline is Friday")).contains("talk.wav");
            assertThat(project.data.home().resolve("format-version"))
                    .hasContent(String.valueOf(DataDirectory.FORMAT_VERSION));
            assertThat(Json.write(project.moments("merger with Quince"))).doesNotContain("Quince");
            assertThat(project.doctor(false)).isEmpty();
        }
    }

    @Test
    void oldMediaGainsWhatAnEditorNeedsAndAMissingFileKeepsItsLength() throws IOException {
        try (TestEngine project = unpack(1)) {
            project.delete("viagem.wav").start().settle();
            assertThat(project.session().footage("viagem.wav", null))
                    .matches(footage -> footage.estimated() && footage.durationS() > 0);

            assertThat(project.delete("talk.wav").session().footage("talk.wav", null))
                    .matches(footage -> !footage.estimated() && footage.sound().channels() == 1);
        }
    }

    @Test
    void noModelIsAskedAgainForTheVectorOfATranscript() throws IOException {
        try (TestEngine project = unpack(1)) {
            // Only the stored vector ties this sentence to zebras.
            try (Embedders embedders = new Embedders(project.data, ConfigFile.of(project.data));
                    Embedder embedder = embedders.acquire(Map.of());
                    Database video = new Database(project.stores().resolve("video.db"))) {
                float[] zebras = embedder.embedQuery("zebras graze");
                ByteBuffer blob = ByteBuffer.allocate(4 * zebras.length).order(ByteOrder.LITTLE_ENDIAN);
                blob.asFloatBuffer().put(zebras);
                video.update(
                        "REPLACE INTO text_vectors VALUES (?, ?, ?)",
                        embedder.modelId(),
                        Hashes.key("The deadline is Friday."),
                        blob.array());
            }
            project.start().settle();

            assertThat(project.moments("zebras graze").results().get(0).summary())
                    .contains("deadline");
        }
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void aSnapshotOfItsStoresStillServes(int format) throws IOException {
        try (TestEngine project = unpack(format)) {
            FolderStore bucket = new FolderStore(scratch.resolve("bucket"));
            List<SnapshotManifest.Part> parts = new ArrayList<>();
            for (File file : FileUtils.listFiles(project.stores().toFile(), null, true)) {
                String name = project.stores().relativize(file.toPath()).toString();
                if (!name.matches("video.*|folder.json")) {
                    bucket.put(SnapshotStore.key("old", name), file.toPath());
                    parts.add(new SnapshotManifest.Part(
                            name, file.length(), DigestUtils.sha256Hex(Files.readAllBytes(file.toPath()))));
                }
            }
            long catalog;
            try (Database stored = new Database(project.stores().resolve(Catalog.FILE_NAME))) {
                catalog = stored.number("SELECT value FROM counters WHERE name = 'identity'");
            }
            StatusResult.Folder status = new StatusReports(Map.of()).withoutIndex(project.root);
            SnapshotManifest manifest =
                    new SnapshotManifest(1, format, "old", "", null, false, Embedders.BUILT_IN, catalog, status, parts);
            bucket.put(
                    SnapshotStore.key("old", SnapshotStore.MANIFEST),
                    Files.writeString(scratch.resolve("manifest"), Json.write(manifest)));
            bucket.put(
                    SnapshotStore.POINTER,
                    Files.writeString(scratch.resolve("pointer"), Json.write(new SnapshotStore.Pointer(1, "old"))));

            try (Session replica =
                    project.replica(bucket, scratch.resolve("replica")).session()) {
                assertThat(replica.search(SearchRequest.of("sum of what things cost"), Call.plain())
                                .result()
                                .results()
                                .get(0))
                        .satisfies(hit -> assertThat(hit.id()).isEqualTo(Files.readString(scratch.resolve("id.txt"))))
                        .satisfies(hit -> assertThat(hit.matched()).contains("meaning"));
                assertThat(replica.graph(
                                        new GraphRequest("Till.checkOut", null, null, "Cart.total", null, 50, 0),
                                        Call.plain())
                                .result()
                                .edges())
                        .hasSize(1);
                assertThat(replica.graph(GraphRequest.of("Cart.total", GraphRequest.Relation.CALLERS), Call.plain())
                                .result())
                        .satisfies(callers -> assertThat(callers.total()).isOne())
                        .satisfies(
                                callers -> assertThat(callers.mentionsTotal()).isZero());
            }
        }
    }

    @Test
    void evidenceNeedsNoMediaToSurvive() throws IOException {
        try (TestEngine project = unpack(1).delete("talk.wav").start()) {
            assertThat(project.moments("deadline").results().get(0).missing()).isTrue();
            assertThat(transcript(project, "talk.wav"))
                    .containsExactly("The deadline is Friday.", "Run curl -H \"X-Api-Key: [masked]\" to see it.");
        }
    }

    @Test
    void whatWasStoredUnmaskedIsGoneAfterTheFirstStartEvenFromFoldersThatNobodyOpens() throws IOException {
        try (TestEngine project = unpack(1)) {
            Path home = project.data.home();
            project.write("../home/cache/team/0/copy/left-by-a-killed-replica", SECRET);
            assertThat(StoredText.under(home.resolve("indexes"))).contains(SECRET);

            Cairn.open(project.data).close();
            assertThat(StoredText.under(home)).doesNotContain(SECRET);

            project.start().settle();
            assertThat(project.read(ReadRequest.ofPath("settings.py")).text()).isEqualTo("SECRET_KEY = '[masked]'");
            project.close();
            assertThat(StoredText.under(home)).doesNotContain(SECRET);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"video", "catalog", "options"})
    void aFirstStartThatIsCutShortLosesNothingAndIsRepeated(String failing) throws IOException {
        try (TestEngine project = unpack(1)) {
            WriteGate gate = store -> {
                if (store.equals(failing)) {
                    throw new IOException("No space left on device");
                }
            };
            try (TestEngine full = new TestEngine(project.root, project.data.home(), gate, Watcher.Registrar.SYSTEM)) {
                assertThatThrownBy(full::start).hasMessageContaining("No space");
            }

            project.start().settle();
            assertThat(project.graph("Payment Gateway", GraphRequest.Relation.ENTITIES)
                            .entities())
                    .hasSize(1);
            project.close();
            assertThat(StoredText.under(project.data.home())).doesNotContain(SECRET);
        }
    }

    @Test
    void aNewerFormatIsRefusedAndLeftUntouched() throws IOException {
        Path home = Files.createDirectory(scratch.resolve("home"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-x---"));
        Path marker = Files.writeString(home.resolve("format-version"), DataDirectory.FORMAT_VERSION + 1 + "\n");
        Map<String, Object> before = Files.readAttributes(home, "unix:mode,lastModifiedTime");

        assertThatThrownBy(() -> Cairn.open(DataDirectory.at(home))).hasMessageContainingAll("newer", "Upgrade Cairn");

        assertThat(Files.readAttributes(home, "unix:mode,lastModifiedTime")).isEqualTo(before);
        assertThat(home.toFile().list()).containsExactly("format-version");
        assertThat(marker).hasContent(String.valueOf(DataDirectory.FORMAT_VERSION + 1));
    }

    @Test
    void aFolderThatAllUsersShareIsNotMadePrivate() throws IOException {
        Files.setAttribute(scratch, "unix:mode", 01777);

        assertThatThrownBy(() -> Cairn.open(DataDirectory.at(scratch))).hasMessageContaining("shared by all users");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch)))
                .isEqualTo("rwxrwxrwx");
    }

    private static List<String> transcript(TestEngine project, String path) {
        return project.session().video(path, null).transcript().stream()
                .map(VideoStatus.Spoken::text)
                .toList();
    }

    private TestEngine unpack(int format) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(FIXTURES.resolve(format + ".zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = scratch.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
                Files.setLastModifiedTime(file, MODIFIED);
            }
        }
        TestEngine project = new TestEngine(scratch);
        ObjectNode config = Json.read(Files.readString(project.data.configFile()), ObjectNode.class);
        config.withObject("video").put("pauses", false);
        project.config(Json.write(config));
        relocate(project.data, "project", project.root);
        relocate(project.data, "archive", project.root.resolveSibling("archive"));
        return project;
    }

    /** An index names its folder in one file, and in the name of its own folder. */
    private static void relocate(DataDirectory data, String name, Path root) throws IOException {
        Function<String, Path> stores =
                path -> data.indexes().resolve(name + "-" + Hashes.content(path).substring(0, 16));
        Path options = Files.move(stores.apply("/" + name), stores.apply(root.toString()))
                .resolve("folder.json");
        Files.writeString(options, Files.readString(options).replace(Json.write("/" + name), Json.write(root)));
    }
}
