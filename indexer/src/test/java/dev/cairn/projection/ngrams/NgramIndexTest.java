package dev.cairn.projection.ngrams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.query.graph.GraphFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NgramIndexTest {
    private static final Cancellation NEVER = new Cancellation();
    private static final List<String> ALL = List.of("a.txt", "b.txt", "c.txt");

    @TempDir
    Path scratch;

    private final Workers workers = new Workers(2);
    private GraphFixture folder;
    private NgramIndex index;
    private boolean full;

    @BeforeEach
    void open() throws IOException {
        folder = new GraphFixture(scratch, WriteGate.OPEN);
        folder.put("a.txt", "Ripe LEMONS");
        folder.put("b.txt", "ripe apples");
        folder.put("c.txt", "sour cherries");
        index = indexIn(folder.stores);
    }

    @AfterEach
    void close() {
        index.close();
        folder.close();
        workers.close();
    }

    @Test
    void choosesOnlyTheFilesThatMayHoldTheText() {
        assertThat(chosen("lemons")).isEqualTo(ALL);
        index.catchUp(NEVER);

        assertThat(chosen("lemons")).containsExactly("a.txt");
        assertThat(chosen("plums")).isEmpty();
        assertThat(chosen("le")).containsExactly("a.txt", "b.txt");
        assertThat(chosen("ons")).containsExactly("a.txt");
        assertThat(chosen("es")).containsExactly("b.txt", "c.txt");
        assertThat(chosen("l")).isEqualTo(ALL);
        RequiredText fruit = RequiredText.any(List.of(RequiredText.literal("apple"), RequiredText.literal("cherr")));
        assertThat(chosen(fruit)).containsExactly("b.txt", "c.txt");
        assertThat(chosen(RequiredText.all(List.of(fruit, RequiredText.literal("ripe")))))
                .containsExactly("b.txt");
        assertThat(chosen(RequiredText.any(List.of(fruit, RequiredText.literal("l")))))
                .isEqualTo(ALL);
    }

    @Test
    void takesMoreAlternativesThanLuceneHasClauses() {
        index.catchUp(NEVER);
        for (int count : List.of(300, 3_000)) {
            Stream<String> absent = IntStream.range(0, count).mapToObj(i -> i + " bananas");
            assertThat(chosen(RequiredText.any(Stream.concat(absent, Stream.of("apples"))
                            .map(RequiredText::literal)
                            .toList())))
                    .contains("b.txt");
        }
    }

    @Test
    void followsASnapshotWhetherItIsBehindOrAhead() throws IOException {
        index.catchUp(NEVER);
        try (CatalogReader before = folder.catalog.read()) {
            folder.put("b.txt", "more lemons");
            assertThat(chosen("lemons")).containsExactly("a.txt", "b.txt");

            folder.delete("a.txt");
            index.catchUp(NEVER);
            assertThat(chosen("ripe")).isEmpty();
            assertThat(chosen(RequiredText.literal("ripe"), before)).containsExactly("a.txt", "b.txt");
        }
    }

    @Test
    void isRightBetweenSlicesThoughFilesChangeAndItRestarts() throws IOException {
        index.step(NEVER);
        assertThat(index.hasWork()).isTrue();
        assertThat(chosen("cherries")).containsExactly("b.txt", "c.txt");

        folder.put("c.txt", "sour lemons");
        index.step(NEVER);
        assertThat(chosen("lemons")).containsExactly("a.txt", "c.txt");

        index.close();
        index = indexIn(folder.stores);
        index.step(NEVER);
        assertThat(index.hasWork()).isFalse();
        assertThat(chosen("sour lemons")).containsExactly("c.txt");
    }

    @Test
    void anOlderSnapshotFindsATextThatWasReplacedBetweenSlices() throws IOException {
        index.step(NEVER);
        try (CatalogReader before = folder.catalog.read()) {
            folder.put("c.txt", "sour lemons");
            index.step(NEVER);
            index.step(NEVER);

            assertThat(chosen(RequiredText.literal("cherries"), before)).containsExactly("c.txt");
        }
    }

    @Test
    void countsItsProgressInFiles() {
        index.step(NEVER);
        assertThat(index.progress()).isEqualTo(new Progress("ngrams", 1, 3));

        index.catchUp(NEVER);
        assertThat(index.progress()).isEqualTo(new Progress("ngrams", 3, 3));
    }

    @Test
    void endsARebuildThoughItsSlicesLieBeforePurgedChanges() throws IOException {
        folder.delete("c.txt");
        folder.catalog.write(writer -> writer.purge(Long.MAX_VALUE));
        index.step(NEVER);
        index.step(NEVER);

        assertThat(index.hasWork()).isFalse();
        assertThat(chosen("apples")).containsExactly("b.txt");
    }

    @Test
    void aFailedWriteLosesNothing() throws IOException {
        index.catchUp(NEVER);
        folder.put("c.txt", "lemons");
        full = true;
        assertThatThrownBy(() -> index.step(NEVER)).hasMessageContaining("No space left");
        assertThat(chosen("lemons")).containsExactly("a.txt", "c.txt");

        full = false;
        index.catchUp(NEVER);
        assertThat(chosen("cherries")).isEmpty();
    }

    @Test
    void damageIsReportedAndThenRebuiltAndChangesNoAnswer() throws IOException {
        index.catchUp(NEVER);
        assertThat(index.verify()).isEmpty();
        try (Stream<Path> files = Files.list(folder.stores.resolve(NgramIndex.NAME))) {
            for (Path file :
                    files.filter(file -> file.toString().endsWith(".cfs")).toList()) {
                byte[] bytes = Files.readAllBytes(file);
                bytes[bytes.length / 2] ^= 1;
                Files.write(file, bytes);
            }
        }
        assertThat(index.verify()).isNotEmpty();
        assertThat(chosen("lemons")).isEqualTo(ALL);

        index.catchUp(NEVER);
        assertThat(chosen("lemons")).containsExactly("a.txt");
    }

    @Test
    void isRebuiltIfDeletedWhileOpen() throws IOException {
        index.catchUp(NEVER);
        assertThat(chosen("lemons")).containsExactly("a.txt");
        FileUtils.deleteDirectory(folder.stores.resolve(NgramIndex.NAME).toFile());
        folder.put("c.txt", "lemons");
        index.catchUp(NEVER);

        assertThat(chosen("lemons")).containsExactly("a.txt", "c.txt");
        assertThat(index.verify()).isEmpty();
    }

    @Test
    void aCopyIsUpToDateAndHasNoDeletedFile() throws IOException {
        index.catchUp(NEVER);
        folder.delete("a.txt");
        index.catchUp(NEVER);
        Path copy = scratch.resolve("copy");
        index.copyTo(copy);
        index.close();
        index = indexIn(copy);

        assertThat(index.hasWork()).isFalse();
        assertThat(chosen("ripe")).containsExactly("b.txt");
        try (FSDirectory directory = FSDirectory.open(copy.resolve(NgramIndex.NAME));
                DirectoryReader reader = DirectoryReader.open(directory)) {
            assertThat(reader.maxDoc()).isEqualTo(2);
        }
    }

    /** With one file in a slice. */
    private NgramIndex indexIn(Path stores) {
        WriteGate disk = store -> {
            if (full) {
                throw new IOException("No space left on device");
            }
        };
        return new NgramIndex(stores, folder.catalog, workers, disk, 1);
    }

    private List<String> chosen(String literal) {
        return chosen(RequiredText.literal(literal));
    }

    private List<String> chosen(RequiredText required) {
        return folder.catalog.query(snapshot -> chosen(required, snapshot));
    }

    private List<String> chosen(RequiredText required, CatalogReader snapshot) {
        Optional<Set<Integer>> ids = index.filesWith(required, snapshot);
        return snapshot.indexedFiles().stream()
                .filter(file -> ids.isEmpty() || ids.get().contains(file.id()))
                .map(StoredFile::path)
                .toList();
    }
}
