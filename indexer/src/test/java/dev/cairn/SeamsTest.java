package dev.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.admin.Publisher;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Finding;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.Session;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.folder.Components;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.folder.published.SnapshotManifest;
import dev.cairn.folder.published.SnapshotStore;
import dev.cairn.projection.FileProjection;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new source and a new projection are one class and one line each, and the engine does the rest. */
class SeamsTest {
    private static final Call CALL = Call.plain();

    /** Notes that are on no disk. */
    private record Inbox(Map<String, String> notes) implements Source {
        @Override
        public List<Item> list(String within) {
            return notes.keySet().stream()
                    .filter(path -> RelativePaths.isWithin(path, within))
                    .flatMap(path -> item(path).stream())
                    .toList();
        }

        @Override
        public Optional<Item> item(String path) {
            return Optional.ofNullable(notes.get(path))
                    .map(text -> new Item(path, Hashes.key(text), text.length(), false, (Item.Bytes)
                            limit -> text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** Each file's number of lines, in one JSON file. */
    private static final class LineCounts extends FileProjection {
        record Saved(Position position, Map<Integer, Integer> lines) {}

        private final Path file;

        LineCounts(FolderStores stores) {
            super(stores.catalog());
            this.file = stores.folder().resolve("lines/counts.json");
        }

        static Saved read(Path file) {
            try {
                return Json.read(Files.readString(file), Saved.class);
            } catch (IOException absent) {
                return new Saved(Position.NOWHERE, Map.of());
            }
        }

        @Override
        public String name() {
            return "lines";
        }

        @Override
        protected synchronized Position applied() {
            return read(file).position();
        }

        @Override
        protected void apply(CatalogReader snapshot, CatalogReader.Changes changes, Cancellation cancellation) {
            Map<Integer, Integer> lines =
                    new HashMap<>(changes.fromScratch() ? Map.of() : read(file).lines());
            changes.files()
                    .forEach(changed ->
                            lines.compute(changed.id(), (id, old) -> changed.isIndexed() ? changed.lines() : null));
            Uncheck.run(() -> FileUtils.write(
                    file.toFile(), Json.write(new Saved(snapshot.position(), lines)), StandardCharsets.UTF_8));
        }

        @Override
        public synchronized List<String> verify() {
            int files = catalog.query(CatalogReader::indexedFiles).size();
            return hasWork() || read(file).lines().size() == files ? List.of() : List.of("it counts other files");
        }

        @Override
        public synchronized void reset() {
            FileUtils.deleteQuietly(file.toFile());
        }

        @Override
        public synchronized void copyTo(Path stores) throws IOException {
            FileUtils.copyFile(
                    file.toFile(), stores.resolve("lines/counts.json").toFile());
        }
    }

    private final Map<String, String> notes =
            new ConcurrentHashMap<>(Map.of("inbox/monday.md", "# Monday\n\nOrder more marzipan.\n"));

    @TempDir
    Path scratch;

    private TestEngine project;

    @BeforeEach
    void start() {
        Components components = Components.STANDARD
                .withSource((stores, disk) -> new Inbox(notes))
                .withProjection((stores, services) -> new LineCounts(stores));
        project = new TestEngine(scratch)
                .madeOf(components)
                .write("cart.py", "def total():\n    return 42\n")
                .start();
        project.settle();
    }

    @AfterEach
    void stop() {
        project.close();
    }

    @Test
    void theSourceIsSearchedKeptFreshAndRuledLikeTheDisk() {
        assertThat(project.grep("marzipan")).containsExactly("inbox/monday.md");

        notes.put("inbox/monday.md", "Order less marzipan.\n");
        assertThat(project.search("marzipan").results().get(0).snippet()).isEqualTo("Order less marzipan.");

        assertThat(project.write(".cairnignore", "inbox/*.md\n").grep("marzipan"))
                .isEmpty();
    }

    @Test
    void theProjectionCatchesUpWithEditsAndAfterARestart() {
        assertThat(counts(project.stores())).containsExactlyInAnyOrder(2, 3);

        project.write("cart.py", "a = 1\n").settle();
        assertThat(counts(project.stores())).containsExactlyInAnyOrder(1, 3);

        project.close();
        notes.clear();
        project.start().settle();
        assertThat(counts(project.stores())).containsExactly(1);
    }

    @Test
    void theDoctorChecksAndRepairsTheProjection() throws IOException {
        assertThat(project.doctor(false)).isEmpty();
        Path file = project.stores().resolve("lines/counts.json");
        Files.writeString(
                file, Json.write(new LineCounts.Saved(LineCounts.read(file).position(), Map.of())));

        assertThat(project.doctor(false)).extracting(Finding::check).containsExactly("lines of " + project.root);
        assertThat(project.doctor(true)).extracting(Finding::level).containsExactly(Finding.Level.FIXED);
        assertThat(counts(project.stores())).containsExactlyInAnyOrder(2, 3);
    }

    @Test
    void bothArePublished() {
        Path bucket = scratch.resolve("bucket");
        SnapshotManifest manifest = new Publisher(new FolderStore(bucket), project.data)
                .publish(project.session(), project.root, false, CALL);

        assertThat(counts(bucket.resolve(SnapshotStore.key(manifest.snapshot(), ""))))
                .containsExactlyInAnyOrder(2, 3);
        try (Session replica = project.replica(new FolderStore(bucket), scratch.resolve("replica"))
                .session()) {
            assertThat(replica.read(ReadRequest.ofPath("inbox/monday.md"), CALL)
                            .result()
                            .text())
                    .contains("marzipan");
        }
    }

    private static Collection<Integer> counts(Path stores) {
        return LineCounts.read(stores.resolve("lines/counts.json")).lines().values();
    }
}
