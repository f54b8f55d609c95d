package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Endpoints;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** All that an index says of its folder, apart from ids and tombstones, as lines that compare well. */
final class IndexContents {
    private static final List<String> EXACT_SEARCHES = List.of("(", "return", "import");

    private IndexContents() {}

    static List<String> of(TestEngine engine) {
        engine.awaitEdges();
        List<String> lines = new ArrayList<>();
        try (Catalog catalog = new Catalog(engine.stores(), WriteGate.OPEN);
                CatalogReader snapshot = catalog.read()) {
            snapshot.filesWithin("").stream()
                    .filter(file -> file.state() != FileState.DELETED)
                    .forEach(file -> describe(file, snapshot, lines));
            snapshot.forEachEdge(edge -> lines.add("edge %s line %d %s %s %s"
                    .formatted(
                            end(edge.from(), snapshot),
                            edge.line(),
                            edge.type(),
                            edge.resolution(),
                            end(edge.to(), snapshot))));
            Endpoints endpoints = snapshot.endpoints();
            endpoints
                    .all()
                    .forEach(each -> lines.add("endpoint %s line %d %s %s"
                            .formatted(
                                    endpoints.pathOf(each), each.line(), each.terms(), end(each.chunk(), snapshot))));
        }
        for (String text : EXACT_SEARCHES) {
            engine.exact(text)
                    .results()
                    .forEach(hit -> lines.add("grep %s %s %s".formatted(text, hit.path(), hit.lines())));
        }
        return lines.stream().sorted().toList();
    }

    /** Of a new index on a copy of the folder. */
    static List<String> ofCleanRebuild(TestEngine engine) {
        try {
            Path copy = Files.createTempDirectory(engine.root.getParent(), "copy");
            FileUtils.copyDirectory(engine.root.toFile(), copy.toFile());
            try (TestEngine clean = engine.frontOn(copy)) {
                return of(clean.start());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void assertClean(TestEngine engine) {
        assertSame(of(engine), ofCleanRebuild(engine));
    }

    /** Fails with the differing lines alone. */
    static void assertSame(List<String> actual, List<String> clean) {
        List<String> differences = new ArrayList<>();
        List<String> missing = new ArrayList<>(clean);
        actual.stream().filter(line -> !missing.remove(line)).forEach(line -> differences.add("extra " + line));
        missing.forEach(line -> differences.add("missing " + line));
        assertThat(differences).as("differences from a clean rebuild").isEmpty();
    }

    private static void describe(StoredFile file, CatalogReader snapshot, List<String> lines) {
        lines.add("file %s %s %s %s %s text %s"
                .formatted(
                        file.path(),
                        file.state(),
                        file.language(),
                        file.reason(),
                        file.hash(),
                        Hashes.key(snapshot.text(file.id()))));
        snapshot.chunks(file.id()).forEach(chunk -> lines.add("chunk %s %s".formatted(file.path(), chunk.passage())));
    }

    private static String end(long id, CatalogReader snapshot) {
        return snapshot.chunk(id)
                .map(chunk -> "%s#%d(%s)"
                        .formatted(
                                snapshot.fileOf(chunk).path(),
                                chunk.ordinal(),
                                chunk.passage().symbol()))
                .orElse("a chunk that is gone");
    }
}
