package dev.cairn.query.map;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.projection.graph.ModuleGraph.Kind;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.routes.HandledRoute;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One folder's share of a map. */
final class FolderMap {
    private static final int SYMBOLS_PER_MODULE = 6;
    private static final int FOLDERS_NAMED = 40;
    private static final int COUNTS_SHOWN = 8;
    private static final int MODELS_SHOWN = 16;

    /** Up to so many routes are listed one by one. */
    private static final int FEW_ROUTES = 24;

    final MappedFiles files;
    final FileLinks links;

    /** Their paths, with each folder before what lies in it. */
    final List<String> modules;

    private final FolderScope scope;
    private final ModuleChooser chooser;
    private final Set<String> chosen;
    private final Set<String> split;
    private final Summaries summaries;
    private final CentralSymbols symbols;
    private final ListMultimap<String, StoredFile> filesByModule;
    private final ListMultimap<String, StoredFile> sourcesByModule;

    /** @param visible all that the caller sees of the indexed folder that {@code scope} lies in */
    FolderMap(FolderScope scope, FolderScope visible, int wantedModules, Cancellation cancellation) {
        this.scope = scope;
        this.files = MappedFiles.of(scope);
        this.links = new FileLinks(files, visible, cancellation);
        this.chooser = new ModuleChooser(
                scope.within(), files.sources(), links::usersOf, BuildFolders.of(files), wantedModules);
        this.chosen = chooser.choose();
        this.modules = chosen.stream()
                .sorted(Comparator.comparing(path -> path.replace('/', '\0')))
                .toList();
        this.split = modules.stream()
                .filter(path -> !path.equals(scope.within()))
                .map(path -> moduleOf(RelativePaths.parent(path)))
                .collect(Collectors.toSet());
        this.summaries = new Summaries(files, visible, chosen);
        this.symbols = new CentralSymbols(scope.catalog(), links);
        this.sourcesByModule = Multimaps.index(files.sources(), file -> moduleOf(file.path()));
        Set<String> withSources = sourcesByModule.get(scope.within()).stream()
                .map(file -> topFolder(file.path()))
                .collect(Collectors.toSet());
        this.filesByModule = Multimaps.index(files.all(), file -> {
            String module = moduleOf(file.path());
            return module.equals(scope.within()) && !withSources.contains(topFolder(file.path()))
                    ? topFolder(file.path())
                    : module;
        });
    }

    static String shown(String path) {
        return path.isEmpty() ? "." : path;
    }

    Path root() {
        return scope.root();
    }

    /** For a file outside the mapped folder, the folder at which its path turns off. */
    String moduleOf(String path) {
        String module = path;
        while (!chosen.contains(module) && !RelativePaths.isWithin(scope.within(), module)) {
            String parent = RelativePaths.parent(module);
            if (!scope.contains(path) && RelativePaths.isWithin(scope.within(), parent)) {
                return module;
            }
            module = parent;
        }
        return module;
    }

    /** Whether a file lies in one of the small folders that were left over when its module was split. */
    boolean isLeftover(String path) {
        String module = moduleOf(path);
        return split.contains(module) && !RelativePaths.parent(path).equals(module);
    }

    ProjectMap.Folder folder() {
        return new ProjectMap.Folder(
                scope.root(),
                shown(scope.within()),
                files.all().size(),
                files.all().stream().mapToLong(StoredFile::lines).sum(),
                summaries.of(scope.within()),
                commonest(files.all().stream().map(StoredFile::language)),
                commonest(filesByModule.keys().stream()
                        .filter(path -> !path.equals(scope.within())
                                && modules.stream().noneMatch(module -> RelativePaths.isWithin(module, path)))));
    }

    ProjectMap.MapModule module(String path, Function<Set<Kind>, List<String>> dependencies) {
        return new ProjectMap.MapModule(
                scope.root(),
                shown(path),
                filesByModule.get(path).size(),
                summaries.of(path),
                chooser.foldersIn(path).stream().limit(FOLDERS_NAMED).toList(),
                symbols.of(sourcesByModule.get(path), SYMBOLS_PER_MODULE).stream()
                        .map(chunk -> Places.of(scope, chunk))
                        .toList(),
                dependencies.apply(Set.of(Kind.CODE, Kind.LOOSE)),
                dependencies.apply(Set.of(Kind.REQUEST)),
                dependencies.apply(Set.of(Kind.EVENT)));
    }

    List<Place> models() {
        return Models.of(files, symbols, !routes().isEmpty(), MODELS_SHOWN);
    }

    /** By the module that declares them. */
    List<ProjectMap.RouteGroup> routes() {
        Set<String> sources = files.sources().stream().map(StoredFile::path).collect(Collectors.toSet());
        List<HandledRoute> all = HandledRoute.all(scope).stream()
                .filter(route -> !RouteList.isTests(route))
                .filter(route -> sources.contains(route.route().path()) || sources.contains(route.handlerPath()))
                .toList();
        Map<String, List<HandledRoute>> byModule = all.stream()
                .collect(Collectors.groupingBy(
                        route -> moduleOf(route.route().path()), TreeMap::new, Collectors.toList()));
        return byModule.entrySet().stream()
                .flatMap(module -> (all.size() <= FEW_ROUTES
                                ? RouteGroups.singly(module.getValue())
                                : RouteGroups.of(module.getValue()).stream())
                        .map(group -> new ProjectMap.RouteGroup(
                                scope.root(), shown(module.getKey()), group.getKey(), group.getValue())))
                .toList();
    }

    /** The folder directly in the mapped one that holds a file; the mapped one for its own files. */
    private String topFolder(String path) {
        int end = path.indexOf('/', scope.within().length() + 1);
        return end < 0 ? scope.within() : path.substring(0, end);
    }

    private static Map<String, Integer> commonest(Stream<String> keys) {
        return keys.collect(Collectors.toMap(key -> key, key -> 1, Integer::sum, TreeMap::new)).entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(COUNTS_SHOWN)
                .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
