package dev.cairn.query.unused;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the symbols of a file that have neither an edge nor a role. */
final class Suspects {
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|is|set)(\\p{Lu})(.*)");

    /**
     * A symbol that is dead unless it is mentioned.
     *
     * @param words each counts as a mention of it
     * @param exportLines of its own file, on which none counts
     */
    record Suspect(FolderScope scope, Symbol symbol, Set<String> words, Set<Integer> exportLines) {}

    private Suspects() {}

    /** Stands for a word where it is part of a path. */
    static String asFile(String word) {
        return "/" + word;
    }

    static List<Suspect> in(StoredFile file, FolderScope scope, Roles.Folder folder) {
        List<Symbol> declared = Symbol.allOf(file, scope.catalog());
        if (declared.isEmpty()) {
            return List.of();
        }
        Lines text = new Lines(scope.catalog().text(file.id()));
        ExportLists exports = declared.get(0).isScript() ? ExportLists.in(text) : ExportLists.NONE;
        List<Symbol> symbols = declared.stream().map(exports::applyTo).toList();
        List<Edge> incoming = Reach.into(file, scope.catalog()).stream()
                .filter(edge -> ChunkIds.fileOf(edge.from()) != file.id()
                        || !exports.lines().contains(edge.line()))
                .toList();
        Set<Long> live = Reach.of(symbols, incoming);
        Roles roles = new Roles(folder, file, text);
        symbols.stream().filter(roles::isEntry).flatMap(Symbol::andOwners).forEach(each -> live.add(each.id()));
        // Overloads stand or fall together.
        Set<String> liveNames = symbols.stream()
                .filter(symbol -> live.contains(symbol.id()) || roles.hasRole(symbol))
                .map(symbol -> symbol.passage().symbol())
                .collect(Collectors.toSet());
        boolean isImported = incoming.stream().anyMatch(edge -> ChunkIds.fileOf(edge.from()) != file.id());
        List<Suspect> found = new ArrayList<>();
        for (Symbol symbol : symbols) {
            if (!liveNames.contains(symbol.passage().symbol())) {
                found.add(new Suspect(scope, symbol, wordsFor(symbol, symbols, isImported), exports.lines()));
            }
        }
        return found;
    }

    private static Set<String> wordsFor(Symbol symbol, List<Symbol> all, boolean isImported) {
        Set<String> words = new HashSet<>(Set.of(symbol.name()));
        // Kotlin, templates and expression languages write an accessor as a property.
        Matcher accessor = ACCESSOR.matcher(symbol.name());
        if (symbol.isMember() && symbol.isIn("java", "kotlin", "php") && accessor.matches()) {
            words.add(accessor.group(1).toLowerCase(Locale.ROOT) + accessor.group(2));
        }
        // A file may be loaded by its name, and its default export goes by that.
        if (symbol.isDynamic() && symbol.isVisibleOutside() && (!isImported || symbol.has("default"))) {
            String stem = RelativePaths.stem(symbol.file().path());
            List<String> parts = new ArrayList<>();
            Terms.forEachWord(
                    stem.equals("index")
                            ? RelativePaths.name(
                                    RelativePaths.parent(symbol.file().path()))
                            : stem,
                    parts::add);
            parts.stream()
                    .max(Comparator.comparingInt(String::length))
                    .ifPresent(word -> words.add(symbol.isScript() ? asFile(word) : word));
        }
        // Extension methods are called without their class's name.
        if (symbol.isIn("csharp") && symbol.isType() && symbol.has("static")) {
            all.stream()
                    .filter(member ->
                            member.passage().parent() == symbol.chunk().ordinal())
                    .filter(member -> member.contract().signature().contains("this ") || !member.isCallable())
                    .forEach(member -> words.add(member.name()));
        }
        return words;
    }
}
