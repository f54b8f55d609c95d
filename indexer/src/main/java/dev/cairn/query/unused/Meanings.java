package dev.cairn.query.unused;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.query.unused.Suspects.Suspect;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the graph knows of the words on one file's lines: which declare a symbol, and which are proven to mean one. */
final class Meanings {
    /** The symbols that a word on one line declares or means. */
    final class OfWord {
        private final int line;
        private final List<Symbol> declared;
        private final Set<Symbol> meant;

        private OfWord(int line, List<Symbol> declared, Set<Symbol> meant) {
            this.line = line;
            this.declared = declared;
            this.meant = meant;
        }

        /** @param occurrences how often the line has the word */
        boolean mayBeUseOf(Suspect suspect, int occurrences) {
            Symbol symbol = suspect.symbol();
            if (suspect.scope().catalog().equals(catalog)
                    && symbol.file().id() == file.id()
                    && (isPartOf(symbol) || suspect.exportLines().contains(line))) {
                return false;
            }
            long explained = declared.stream()
                            .filter(other -> !mayStandFor(other, symbol))
                            .count()
                    + meant.stream()
                            .filter(other -> !mayStandFor(other, symbol) && !isTwin(other, symbol))
                            .map(other -> other.kind().equals("constructor")
                                    ? other.passage().qualifier()
                                    : other.passage().symbol() + ".")
                            .distinct()
                            .count();
            return explained < occurrences;
        }

        /** Its own lines, and those of its overloads and of the methods beside it. */
        private boolean isPartOf(Symbol symbol) {
            return covering.get(line).stream()
                    .flatMap(Symbol::andOwners)
                    .anyMatch(outer ->
                            outer.passage().symbol().equals(symbol.passage().symbol()));
        }
    }

    private final StoredFile file;
    private final CatalogReader catalog;
    private final ListMultimap<Integer, Symbol> covering = ArrayListMultimap.create();
    private final ListMultimap<Integer, Edge> edges = ArrayListMultimap.create();

    Meanings(StoredFile file, CatalogReader catalog) {
        this.file = file;
        this.catalog = catalog;
        for (Symbol symbol : Symbol.allOf(file, catalog)) {
            for (int line = symbol.passage().startLine();
                    line <= symbol.passage().extentEndLine();
                    line++) {
                covering.put(line, symbol);
            }
        }
        Reach.outOf(file, catalog).stream()
                .filter(edge -> edge.resolution() == Resolution.RESOLVED && edge.type() != LinkType.OVERRIDES)
                .forEach(edge -> edges.put(edge.line(), edge));
    }

    OfWord of(String word, int line) {
        List<Symbol> declared = covering.get(line).stream()
                .filter(symbol ->
                        symbol.passage().nameLine() == line && symbol.name().equals(word))
                .toList();
        Set<Symbol> meant = edges.get(line).stream()
                .flatMap(edge -> catalog.chunk(edge.to()).stream())
                .filter(chunk -> Symbol.wordOf(chunk.passage().name()).equals(word))
                .flatMap(chunk -> Symbol.of(chunk, catalog).stream())
                .collect(Collectors.toSet());
        return new OfWord(line, declared, meant);
    }

    /** Whether a call of one member may run another of its name, although no edge says so. */
    private static boolean mayStandFor(Symbol other, Symbol suspect) {
        Symbol owner = other.owner();
        return suspect.isMember()
                && !suspect.isPrivate()
                && (suspect.isDynamic()
                        || (owner != null && Set.of("interface", "trait").contains(owner.kind())));
    }

    /** Whether a build may take one for the other, as with a file for each platform. */
    private static boolean isTwin(Symbol other, Symbol suspect) {
        if (!other.passage().symbol().equals(suspect.passage().symbol())) {
            return false;
        }
        if (suspect.isIn("go")) {
            return RelativePaths.parent(other.file().path())
                    .equals(RelativePaths.parent(suspect.file().path()));
        }
        return !(suspect.isScript() || suspect.isIn("python"))
                || firstPart(other).equals(firstPart(suspect));
    }

    private static String firstPart(Symbol symbol) {
        return RelativePaths.name(symbol.file().path()).split("\\.", 2)[0];
    }
}
