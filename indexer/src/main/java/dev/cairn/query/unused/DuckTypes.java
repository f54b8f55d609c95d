package dev.cairn.query.unused;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Guesses whether a type is written for a library that calls its methods, in languages where it need not say so. A type
 * whose methods the folder's own code mostly calls is taken to be the folder's own. For one query.
 */
final class DuckTypes {
    private static final class Tally {
        int called;
        int uncalled;
    }

    private final CatalogReader catalog;
    private final Map<String, Map<String, Tally>> byPlace = new HashMap<>();

    DuckTypes(CatalogReader catalog) {
        this.catalog = catalog;
    }

    boolean mayFitLibrary(Symbol method) {
        String path = method.file().path();
        Tally tally = byPlace.computeIfAbsent(method.isIn("go") ? RelativePaths.parent(path) : path, this::count)
                .get(method.passage().qualifier());
        return tally == null || tally.uncalled > tally.called;
    }

    /** @param place a file or, as a Go type's methods may lie anywhere in its package, a folder */
    private Map<String, Tally> count(String place) {
        Map<String, Tally> tallies = new HashMap<>();
        for (StoredFile file : catalog.filesWithin(place)) {
            if (file.path().equals(place) || RelativePaths.parent(file.path()).equals(place)) {
                List<Symbol> symbols = Symbol.allOf(file, catalog);
                Set<Long> reached = Reach.of(symbols, Reach.into(file, catalog));
                for (Symbol symbol : symbols) {
                    if (symbol.kind().equals("method") && !symbol.name().isEmpty() && symbol.isVisibleOutside()) {
                        Tally tally = tallies.computeIfAbsent(symbol.passage().qualifier(), unused -> new Tally());
                        tally.called += reached.contains(symbol.id()) ? 1 : 0;
                        tally.uncalled += reached.contains(symbol.id()) ? 0 : 1;
                    }
                }
            }
        }
        return tallies;
    }
}
