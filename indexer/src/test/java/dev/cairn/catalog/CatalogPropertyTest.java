package dev.cairn.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.MoreTries;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

/** Compares the catalog with a map, and with a projection that follows it now and then. */
class CatalogPropertyTest {
    /** Neighbours in byte order that a query by folder must tell apart. */
    private static final List<String> PATHS = List.of("a", "a/b", "a/b/c", "a.b", "a0", "a%", "a/é", "😀");

    enum Action {
        PUT,
        SKIP,
        DELETE,
        RENAME,
        PURGE,
        FAILED_PUT,
        REOPEN,
        FOLLOW
    }

    record Step(Action action, String path, String other, String text) {}

    @Provide
    Arbitrary<List<Step>> histories() {
        return Combinators.combine(
                        Arbitraries.oneOf(
                                Arbitraries.just(Action.PUT),
                                Arbitraries.of(Action.class),
                                Arbitraries.of(Action.class)),
                        Arbitraries.of(PATHS),
                        Arbitraries.of(PATHS),
                        Arbitraries.strings().withChars("ab é\n\0'").ofMaxLength(12))
                .as(Step::new)
                .list()
                .ofMinSize(10)
                .ofMaxSize(40);
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 25, seed = "11")
    void holdsWhatWasCommittedAndTellsAProjectionAllOfIt(@ForAll("histories") List<Step> history) throws IOException {
        Path stores = Files.createTempDirectory("catalog");
        try (Model model = new Model(stores)) {
            for (Step step : history) {
                model.applyBesideAnOpenSnapshot(step);
                model.check(step.other());
            }
            model.follow();
        } finally {
            FileUtils.deleteDirectory(stores.toFile());
        }
    }

    private static final class Model implements AutoCloseable {
        private final Path stores;
        private final Map<String, String> texts = new TreeMap<>();
        private final Map<Integer, String> projection = new HashMap<>();
        private Position followed = Position.NOWHERE;
        private boolean diskIsFull;
        private Catalog catalog;

        Model(Path stores) {
            this.stores = stores;
            this.catalog = open();
        }

        /** Snapshots share a cache, through which neither may learn of the other's state. */
        void applyBesideAnOpenSnapshot(Step step) {
            Map<String, String> before = Map.copyOf(texts);
            try (CatalogReader older = catalog.read()) {
                apply(step);
                assertThat(catalog.query(Model::cachedTexts)).isEqualTo(texts);
                assertThat(cachedTexts(older)).isEqualTo(before);
            }
            assertThat(catalog.query(Model::cachedTexts)).isEqualTo(texts);
        }

        private static Map<String, String> cachedTexts(CatalogReader snapshot) {
            return PATHS.stream()
                    .flatMap(path -> snapshot.file(path).stream())
                    .filter(StoredFile::isIndexed)
                    .collect(Collectors.toMap(
                            StoredFile::path, file -> snapshot.lines(file.id()).text()));
        }

        private void apply(Step step) {
            Optional<StoredFile> file = catalog.query(snapshot -> snapshot.file(step.path()));
            switch (step.action()) {
                case PUT -> {
                    catalog.write(writer -> put(writer, step.path(), step.text()));
                    texts.put(step.path(), step.text());
                    file.ifPresent(before -> assertThat(idOf(step.path())).isEqualTo(before.id()));
                }
                case SKIP -> {
                    catalog.write(writer -> writer.putUnread(seen(step.path()), FileState.SKIPPED, "binary"));
                    texts.remove(step.path());
                }
                case DELETE -> {
                    file.ifPresent(known -> catalog.write(writer -> writer.delete(known.id())));
                    texts.remove(step.path());
                }
                case RENAME -> file.filter(StoredFile::isIndexed).ifPresent(known -> rename(known, step.other()));
                case PURGE -> {
                    catalog.write(writer -> writer.purge(Long.MAX_VALUE));
                    catalog.compact();
                }
                case FAILED_PUT -> {
                    diskIsFull = true;
                    assertThatThrownBy(() -> catalog.write(writer -> put(writer, step.path(), step.text())))
                            .hasMessageContaining("nothing was lost");
                    diskIsFull = false;
                }
                case REOPEN -> {
                    catalog.close();
                    catalog = open();
                }
                case FOLLOW -> follow();
            }
        }

        void check(String folder) {
            try (CatalogReader snapshot = catalog.read()) {
                assertThat(snapshot.position()).isEqualTo(catalog.position());
                assertThat(snapshot.filesWithin(folder).stream()
                                .filter(StoredFile::isIndexed)
                                .map(StoredFile::path))
                        .containsExactlyInAnyOrderElementsOf(texts.keySet().stream()
                                .filter(path -> RelativePaths.isWithin(path, folder))
                                .toList());
                for (String path : PATHS) {
                    List<StoredFile> providers = snapshot.filesProviding(Hashes.key(LinkKeys.path(path)));
                    assertThat(providers.stream().map(file -> snapshot.text(file.id())))
                            .containsExactlyElementsOf(
                                    Stream.ofNullable(texts.get(path)).toList());
                    providers.forEach(file -> assertThat(snapshot.chunks(file.id()))
                            .extracting(Chunk::passage)
                            .isEqualTo(passages(new Lines(texts.get(path)))));
                }
                assertThat(snapshot.chunkIds())
                        .hasSize(texts.values().stream()
                                .mapToInt(text -> new Lines(text).count())
                                .sum());
            }
        }

        void follow() {
            try (CatalogReader snapshot = catalog.read()) {
                CatalogReader.Changes changes = snapshot.changesSince(followed);
                if (changes.fromScratch()) {
                    projection.clear();
                }
                changes.files()
                        .forEach(file -> projection.compute(
                                file.id(),
                                (id, old) -> file.isIndexed() ? file.path() + ":" + snapshot.text(id) : null));
                followed = snapshot.position();
            }
            assertThat(projection.values())
                    .containsExactlyInAnyOrderElementsOf(texts.entrySet().stream()
                            .map(entry -> entry.getKey() + ":" + entry.getValue())
                            .toList());
        }

        @Override
        public void close() {
            catalog.close();
        }

        private void rename(StoredFile file, String to) {
            String text = texts.remove(file.path());
            catalog.write(writer -> {
                writer.delete(file.id());
                assertThat(writer.rename(file.id(), to)).isTrue();
                put(writer, to, text);
            });
            texts.put(to, text);
            assertThat(idOf(to)).isEqualTo(file.id());
        }

        private int idOf(String path) {
            return catalog.query(snapshot -> snapshot.file(path)).orElseThrow().id();
        }

        private Catalog open() {
            return new Catalog(stores, store -> {
                if (diskIsFull) {
                    throw new IOException("No space left on device");
                }
            });
        }

        private static void put(CatalogWriter writer, String path, String text) {
            Lines lines = new Lines(text);
            Extraction extraction =
                    new Extraction("text", ContentKind.DOCS, passages(lines), LinkFacts.ofText(text), List.of());
            writer.put(seen(path), new FileContent(path, lines, extraction, false), null);
        }

        private static List<Passage> passages(Lines lines) {
            return IntStream.rangeClosed(1, lines.count())
                    .mapToObj(line -> Passage.ofLines("text", line, line))
                    .toList();
        }

        private static FileFingerprint seen(String path) {
            return new FileFingerprint(path, "", 0, 0, Mode.FULL);
        }
    }
}
