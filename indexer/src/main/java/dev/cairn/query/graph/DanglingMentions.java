package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the lines that still name a removed symbol or file. Their edges went with it, so only the text can tell, and
 * what is found is a guess: a name counts in a file that also names its type or module, or lies beside it.
 */
final class DanglingMentions {
    private static final Pattern IMPORT =
            Pattern.compile("\\b(import|from|require|require_relative|include|use|source)\\b");
    private static final Pattern IMPORT_STATEMENT =
            Pattern.compile("\\s*(import|from|use|using|#include|require|require_relative)\\s");
    private static final int MAX_MENTIONS = 2_000;

    private final FolderScope scope;
    private final Map<String, List<Place>> removedByName;

    DanglingMentions(FolderScope scope, Collection<Place> removed) {
        this.scope = scope;
        this.removedByName = removed.stream()
                .collect(Collectors.groupingBy(DanglingMentions::name, LinkedHashMap::new, Collectors.toList()));
    }

    /** By path and line, with the imports last. */
    List<Impact.DanglingMention> find(Cancellation cancellation) {
        Map<StoredFile, List<String>> namesByFile = new TreeMap<>(Comparator.comparing(StoredFile::path));
        for (String name : removedByName.keySet()) {
            cancellation.check();
            MentionFinder.candidates(name, scope).stream()
                    .filter(file -> file.kind() == ContentKind.CODE && scope.contains(file.path()))
                    .forEach(file -> namesByFile
                            .computeIfAbsent(file, unused -> new ArrayList<>())
                            .add(name));
        }
        List<Impact.DanglingMention> found = new ArrayList<>();
        namesByFile.forEach((file, names) -> {
            cancellation.check();
            if (found.size() < MAX_MENTIONS) {
                found.addAll(in(file, names));
            }
        });
        found.sort(Comparator.comparing(mention -> IMPORT_STATEMENT
                .matcher(scope.catalog().lines(ChunkIds.fileOf(mention.chunk())).line(mention.line()))
                .lookingAt()));
        return found;
    }

    private Collection<Impact.DanglingMention> in(StoredFile file, List<String> names) {
        Lines text = scope.catalog().lines(file.id());
        Map<Integer, Impact.DanglingMention> byLine = new TreeMap<>();
        Map<Place, Boolean> visible = new HashMap<>();
        for (String name : names) {
            for (Occurrences.Line occurrence : Occurrences.of(name, file, scope.catalog())) {
                int line = occurrence.number();
                for (Place place : removedByName.getOrDefault(name, List.of())) {
                    boolean counts = place.symbol() == null
                            ? isImport(text.line(line))
                            : visible.computeIfAbsent(place, unused -> canRefer(file, text, place));
                    if (counts) {
                        chunkAt(file, line)
                                .filter(chunk -> !isAccountedFor(chunk, line, name))
                                .ifPresent(chunk ->
                                        byLine.putIfAbsent(line, new Impact.DanglingMention(chunk.id(), line, place)));
                    }
                }
            }
        }
        return byLine.values();
    }

    private static boolean isImport(String line) {
        return IMPORT.matcher(line).find();
    }

    private static boolean canRefer(StoredFile file, Lines text, Place removed) {
        String symbol = Objects.requireNonNull(removed.symbol());
        int dot = symbol.indexOf('.');
        return file.path().equals(removed.path())
                || (dot < 0 && RelativePaths.parent(file.path()).equals(RelativePaths.parent(removed.path())))
                || text.text().contains(dot < 0 ? SoughtName.module(removed.path()) : symbol.substring(0, dot));
    }

    /** Whether the name there declares, or is known to mean, something that exists. */
    private boolean isAccountedFor(Chunk chunk, int line, String name) {
        return (chunk.passage().nameLine() == line && chunk.passage().name().equals(name))
                || scope.catalog().edgesFrom(chunk.id()).stream()
                        .filter(edge -> edge.line() == line && edge.resolution() == Resolution.RESOLVED)
                        .flatMap(edge -> scope.catalog().chunk(edge.to()).stream())
                        .anyMatch(named -> named.passage().name().equals(name)
                                || SoughtName.module(
                                                scope.catalog().fileOf(named).path())
                                        .equals(name));
    }

    private Optional<Chunk> chunkAt(StoredFile file, int line) {
        return scope.catalog().chunks(file.id()).stream()
                .filter(chunk -> chunk.passage().startLine() <= line
                        && line <= chunk.passage().endLine())
                .reduce((outer, inner) -> inner)
                .map(chunk -> GraphTarget.head(scope.catalog(), chunk));
    }

    private static String name(Place removed) {
        String symbol = removed.symbol();
        return symbol == null ? SoughtName.module(removed.path()) : symbol.substring(symbol.lastIndexOf('.') + 1);
    }
}
