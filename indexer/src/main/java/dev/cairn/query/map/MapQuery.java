package dev.cairn.query.map;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.EntryPoint;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.projection.graph.ModuleGraph;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The map of some folders. */
public final class MapQuery {
    /** About as many as the default budget describes well. */
    private static final int MODULES = 24;

    private static final int FEWEST_MODULES_PER_FOLDER = 6;
    private static final int MAX_ENTRY_POINTS_PER_ROLE = 30;
    private static final Pattern TOOLING = Pattern.compile("(?:^|/)(?:scripts|tools|seeds?|testing)/");

    private final List<FolderMap> folders;
    private final ModuleDependencies dependencies;

    /**
     * @param mapped each within one of {@code visible}, the folders that the caller sees
     * @param notes is told what the map lacks
     */
    public MapQuery(
            List<FolderScope> mapped,
            List<FolderScope> visible,
            Crossings crossings,
            Supplier<ModuleGraph> graph,
            Cancellation cancellation,
            Consumer<String> notes) {
        int wanted = Math.max(FEWEST_MODULES_PER_FOLDER, MODULES / Math.max(1, mapped.size()));
        this.folders = mapped.stream()
                .map(scope -> new FolderMap(scope, around(scope, visible), wanted, cancellation))
                .toList();
        this.dependencies = new ModuleDependencies(folders, crossings);
        try {
            if (!folders.isEmpty()) {
                dependencies.aggregate(graph.get(), cancellation);
            }
        } catch (CairnException e) {
            cancellation.check();
            notes.accept("The map lacks dependencies and cycles. " + e.getMessage());
        }
    }

    /** In order. Each is described only if it is shown. */
    public List<Supplier<ProjectMap.MapModule>> modules() {
        return folders.stream()
                .flatMap(folder -> folder.modules.stream()
                        .<Supplier<ProjectMap.MapModule>>map(path ->
                                () -> folder.module(path, kinds -> dependencies.of(folder.root(), path, kinds))))
                .toList();
    }

    /** With a page of its modules. */
    public ProjectMap map(List<ProjectMap.MapModule> modules) {
        List<EntryPoint> entries = folders.stream()
                .flatMap(folder -> EntryPoints.of(folder.files).stream())
                .sorted(Comparator.comparing(EntryPoint::role)
                        .thenComparing(
                                entry -> TOOLING.matcher(entry.place().path()).find())
                        .thenComparingLong(entry -> entry.place()
                                .path()
                                .chars()
                                .filter(c -> c == '/')
                                .count())
                        .thenComparing(entry -> entry.place().path()))
                .toList();
        Multiset<ProjectMap.Role> roles = EnumMultiset.create(ProjectMap.Role.class);
        List<ProjectMap.RouteGroup> routes =
                folders.stream().flatMap(folder -> folder.routes().stream()).toList();
        return new ProjectMap(
                folders.stream().map(FolderMap::folder).toList(),
                modules,
                dependencies.cycles(folders.size() == 1 ? folders.get(0).root() : null),
                entries.stream()
                        .filter(entry -> roles.add(entry.role(), 1) < MAX_ENTRY_POINTS_PER_ROLE)
                        .toList(),
                entries.size(),
                folders.stream().flatMap(folder -> folder.models().stream()).toList(),
                routes,
                routes.stream().mapToInt(ProjectMap.RouteGroup::routes).sum());
    }

    private static FolderScope around(FolderScope scope, List<FolderScope> visible) {
        return visible.stream()
                .filter(other -> other.root().equals(scope.root()) && other.contains(scope.within()))
                .findFirst()
                .orElse(scope);
    }
}
