package dev.cairn.query.graph;

import dev.cairn.api.Contract;
import dev.cairn.api.FileRef;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.query.FolderScope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the tests that walks have reached, in the order in which they are offered. */
final class AffectedTests {
    private final EdgeView view;
    private final Map<FileRef, TestCode> files = new HashMap<>();
    private final Set<Place> places = new LinkedHashSet<>();

    /** Those that stand for all of a file, because code outside its tests is affected. */
    private final Set<Place> wholeFiles = new HashSet<>();

    AffectedTests(EdgeView view) {
        this.view = view;
    }

    /** @param line in the chunk; 0 for all of it */
    void offer(long id, int line) {
        Chunk chunk = view.chunk(id);
        if (!view.isTest(id) && !isDecorated(chunk)) {
            return;
        }
        TestCode code = codeOf(id);
        List<Chunk> tests = code.testsOf(chunk);
        tests.forEach(test -> places.add(view.place(test.id())));
        if (!tests.isEmpty() || !view.isTest(id)) {
            return;
        }
        Optional<Place> block = code.blockAt(chunk, line);
        block.ifPresent(places::add);
        if (block.isEmpty() && chunk.passage().contract() == null && code.hasTests()) {
            wholeFiles.add(view.place(id));
            places.add(view.place(id));
        }
    }

    /** The class that a set-up method serves, or the function that holds a local one. */
    Optional<Long> runner(long id) {
        Chunk chunk = view.chunk(id);
        int parent = chunk.passage().parent();
        Chunk outer = parent < 0
                ? null
                : view.scopeOf(id).catalog().chunks(chunk.fileId()).get(parent);
        if (outer != null && TestCode.isCallable(outer)) {
            return Optional.of(outer.id());
        }
        return Optional.ofNullable(view.isTest(id) ? codeOf(id).classSetUpBy(chunk) : null)
                .map(Chunk::id);
    }

    /** A whole file is listed once, and only if none of its tests is. */
    List<Place> list() {
        Set<FileRef> listed = new HashSet<>();
        places.stream().filter(place -> !wholeFiles.contains(place)).forEach(place -> listed.add(place.file()));
        return places.stream()
                .filter(place -> !wholeFiles.contains(place) || listed.add(place.file()))
                .toList();
    }

    int size() {
        return places.size();
    }

    /** Rust's tests lie among the code that they test. */
    private static boolean isDecorated(Chunk chunk) {
        Contract contract = chunk.passage().contract();
        return contract != null && contract.decorators().stream().anyMatch(decorator -> decorator.startsWith("#["));
    }

    private TestCode codeOf(long id) {
        FolderScope scope = view.scopeOf(id);
        return files.computeIfAbsent(
                new FileRef(scope.root(), view.path(id)), unused -> new TestCode(scope, ChunkIds.fileOf(id)));
    }
}
