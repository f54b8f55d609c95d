package dev.cairn.query.unused;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Contract;
import dev.cairn.api.Place;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.Places;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The relation `unused`. */
public final class UnusedQuery {
    /**
     * By folder, path and line.
     *
     * @param folder the target argument: a folder or a file, or "" for all
     * @param notes is told what makes the answer less sure
     */
    public List<Place> find(
            List<FolderScope> scopes, String folder, Cancellation cancellation, Consumer<String> notes) {
        Multiset<String> words = HashMultiset.create();
        for (FolderScope scope : scopes) {
            if (scope.catalog().countIn(LinkState.PENDING) + scope.catalog().countIn(LinkState.ROUGH) > 0) {
                notes.accept("References are still being resolved, so this list may change.");
            }
            for (StoredFile file : scope.catalog().indexedFiles()) {
                cancellation.check();
                Terms.forEachWord(scope.catalog().text(file.id()), words::add);
            }
        }
        List<Place> found = new ArrayList<>();
        for (PathArgument.Located place : PathArgument.candidates(folder, scopes)) {
            CatalogReader catalog = place.scope().catalog();
            Set<Long> reached = new HashSet<>();
            catalog.forEachEdge(edge -> reached.add(edge.to()));
            catalog.endpoints().all().forEach(endpoint -> reached.add(endpoint.chunk()));
            catalog.filesWithin(place.path()).stream()
                    .filter(file -> place.scope().contains(file.path()) && !TestPaths.isTest(file.path()))
                    .flatMap(file -> catalog.chunks(file.id()).stream())
                    .filter(chunk -> !reached.contains(chunk.id())
                            && hasNoRole(chunk.passage())
                            && words.count(chunk.passage().name()) == 1)
                    .forEach(chunk -> found.add(Places.of(place.scope(), chunk)));
        }
        return found;
    }

    private static boolean hasNoRole(Passage passage) {
        Contract contract = passage.contract();
        return contract != null
                && contract.decorators().isEmpty()
                && passage.kind().equals("function")
                && !passage.name().equals("main");
    }
}
