package dev.cairn.query.map;

import dev.cairn.api.Cancellation;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.projection.graph.ModuleGraph;
import dev.cairn.projection.graph.ModuleGraph.Kind;
import dev.cairn.projection.graph.ModuleGraph.Link;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the modules of a map depend on. It numbers modules and files for the {@link ModuleGraph}, and names its answer. */
final class ModuleDependencies {
    private record Located(Path root, String path) {
        String seenFrom(@Nullable Path folder) {
            return root.equals(folder)
                    ? FolderMap.shown(path)
                    : root.resolve(path).toString();
        }
    }

    private final List<Located> modules = new ArrayList<>();
    private final Map<Located, Integer> moduleNumbers = new HashMap<>();
    private final Map<Located, Integer> fileNumbers = new HashMap<>();
    private final List<Integer> moduleOfFile = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private ModuleGraph.Answer answer = new ModuleGraph.Answer(List.of(), List.of());

    /** Numbers follow paths, so that the same content gives the same map. */
    ModuleDependencies(List<FolderMap> folders, Crossings crossings) {
        folders.forEach(folder -> folder.modules.forEach(path -> number(new Located(folder.root(), path))));
        for (FolderMap folder : folders) {
            folder.links.all().stream()
                    .filter(link -> folder.files.scope().contains(link.from()))
                    .forEach(link -> add(folder, link.from(), folder, link.to(), link.kind(), link.sites()));
        }
        if (folders.size() > 1 && !crossings.isEmpty()) {
            folders.forEach(folder -> addCrossings(folder, folders, crossings));
        }
    }

    /** Until this has run, no module depends on any. */
    void aggregate(ModuleGraph graph, Cancellation cancellation) {
        answer = graph.of(modules.size(), moduleOfFile, links, cancellation);
    }

    List<String> of(Path root, String module, Set<Kind> kinds) {
        int number = number(new Located(root, module));
        return answer.dependencies().stream()
                .filter(link -> link.from() == number && kinds.contains(link.kind()))
                .map(link -> modules.get(link.to()).seenFrom(root))
                .distinct()
                .toList();
    }

    /**
     * Each cycle of two, and each longer one that brings in two modules or more.
     *
     * @param root what paths are relative to; null for absolute ones
     */
    List<List<String>> cycles(@Nullable Path root) {
        Set<Integer> covered = new HashSet<>();
        List<List<String>> cycles = new ArrayList<>();
        for (List<Integer> cycle : answer.cycles()) {
            boolean tellsMore = cycle.size() == 2
                    ? cycle.get(0) < cycle.get(1)
                    : cycle.stream().filter(module -> !covered.contains(module)).count() > 1;
            if (tellsMore) {
                covered.addAll(cycle);
                cycles.add(cycle.stream()
                        .map(number -> modules.get(number).seenFrom(root))
                        .toList());
            }
        }
        return cycles;
    }

    private void addCrossings(FolderMap source, List<FolderMap> folders, Crossings crossings) {
        CatalogReader catalog = source.files.scope().catalog();
        for (long chunk : catalog.chunkIds()) {
            String from = source.links.pathOf(ChunkIds.fileOf(chunk));
            if (from == null) {
                continue;
            }
            for (Edge edge : crossings.at(Direction.OUT, catalog, chunk)) {
                Kind kind = FileLinks.kindOf(edge);
                for (FolderMap target : folders) {
                    String to = target.links.pathOf(ChunkIds.fileOf(edge.to()));
                    if (kind != null && to != null) {
                        add(source, from, target, to, kind, 1);
                    }
                }
            }
        }
    }

    private void add(FolderMap source, String from, FolderMap target, String to, Kind kind, int sites) {
        int first = file(source, from);
        int second = file(target, to);
        if (!moduleOfFile.get(first).equals(moduleOfFile.get(second))) {
            // Leftover folders have nothing in common, so a cycle through their module would be none in the code.
            boolean isLoose = kind == Kind.CODE && (source.isLeftover(from) || target.isLeftover(to));
            links.add(new Link(first, second, isLoose ? Kind.LOOSE : kind, sites));
        }
    }

    private int file(FolderMap folder, String path) {
        return fileNumbers.computeIfAbsent(new Located(folder.root(), path), unused -> {
            moduleOfFile.add(number(new Located(folder.root(), folder.moduleOf(path))));
            return moduleOfFile.size() - 1;
        });
    }

    private int number(Located module) {
        return moduleNumbers.computeIfAbsent(module, unused -> {
            modules.add(module);
            return modules.size() - 1;
        });
    }
}
