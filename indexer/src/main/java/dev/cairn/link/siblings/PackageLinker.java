package dev.cairn.link.siblings;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.link.Link;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.modules.BuildSystem;
import dev.cairn.link.modules.Packages;
import dev.cairn.link.siblings.BorderMatcher.Dependency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links the files of one folder to the packages that it takes from others, as if all lay in one. */
public final class PackageLinker {
    private static final Logger LOG = LoggerFactory.getLogger(PackageLinker.class);

    private static final Map<BuildSystem, Set<String>> EXTENSIONS = Map.of(
            BuildSystem.NODE, Set.of("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte"),
            BuildSystem.PYTHON, Set.of("py", "pyi"),
            BuildSystem.GO, Set.of("go"),
            BuildSystem.CARGO, Set.of("rs"),
            BuildSystem.JVM, Set.of("java", "kt", "scala"),
            BuildSystem.DOTNET, Set.of("cs"));

    /** Their imports spell the package's name. */
    private static final Set<BuildSystem> IMPORTED_BY_NAME = Set.of(BuildSystem.NODE, BuildSystem.GO);

    private final List<Sibling> folders;
    private final List<Dependency> dependencies;
    private final List<Integer> members;
    private final JoinedProject joined;
    private final Map<List<Object>, List<StoredFile>> sources = new HashMap<>();

    /** @param dependencies all of one importer */
    public PackageLinker(List<Sibling> folders, List<Dependency> dependencies) {
        this.folders = folders;
        this.dependencies = dependencies;
        this.members = Stream.concat(
                        Stream.of(dependencies.get(0).importer()),
                        dependencies.stream().map(Dependency::exporter))
                .distinct()
                .toList();
        this.joined = new JoinedProject(Lists.map(members, folders::get));
    }

    /** The versions of all folders that the edges follow from. */
    public List<Sibling.Version> versions() {
        return Lists.map(members, member -> folders.get(member).version());
    }

    /** Only those that are proven: a name alone would tie a folder to whatever lies beside it. */
    public List<Edge> edges(Cancellation cancellation) {
        List<Edge> edges = new ArrayList<>();
        for (StoredFile stored :
                dependencies.stream().flatMap(this::users).distinct().toList()) {
            cancellation.check();
            JoinedProject.File from = joined.file(0, stored);
            for (Link link : links(from)) {
                JoinedProject.File to = (JoinedProject.File) link.toFile();
                if (link.resolution() == Resolution.RESOLVED && !to.passages().isEmpty() && isDeclared(from, to)) {
                    edges.add(new Edge(
                            from.idOf(link.fromPassage()),
                            to.idOf(link.toPassage()),
                            link.type(),
                            link.resolution(),
                            link.line()));
                }
            }
        }
        return edges;
    }

    /** As in the folder's own pass, a file that cannot be linked has no edges. */
    private List<Link> links(ProjectFile file) {
        try {
            return joined.project.link(new GenericLinker(), file).links();
        } catch (CairnException storeFailure) {
            throw storeFailure;
        } catch (RuntimeException | StackOverflowError e) {
            LOG.debug("Linking to other folders failed", e);
            return List.of();
        }
    }

    private boolean isDeclared(JoinedProject.File from, JoinedProject.File to) {
        return to.folder != 0
                && dependencies.stream()
                        .anyMatch(each -> each.exporter() == members.get(to.folder)
                                && isSource(from.stored, each.needed())
                                && isSource(to.stored, each.built()));
    }

    /** The importer's files that name the package, or else something at its top level. */
    private Stream<StoredFile> users(Dependency dependency) {
        List<StoredFile> files = sources(dependency.importer(), dependency.needed());
        CatalogReader exporter = folders.get(dependency.exporter()).catalog();
        List<String> names = IMPORTED_BY_NAME.contains(dependency.built().system())
                ? List.of(RelativePaths.name(dependency.built().name()))
                : sources(dependency.exporter(), dependency.built()).stream()
                        .flatMap(file -> topLevelNames(exporter.chunks(file.id())))
                        .distinct()
                        .limit(files.size())
                        .toList();
        if (names.size() >= files.size()) {
            return files.stream();
        }
        Set<Integer> naming = new HashSet<>();
        names.forEach(name ->
                naming.addAll(folders.get(dependency.importer()).filesNaming().apply(name)));
        return files.stream().filter(file -> naming.contains(file.id()));
    }

    /** With the functions of C#'s static classes, which may extend any type. */
    private static Stream<String> topLevelNames(List<Chunk> chunks) {
        return chunks.stream()
                .map(Chunk::passage)
                .filter(passage -> passage.contract() != null)
                .filter(passage -> passage.parent() < 0
                        || chunks.get(passage.parent()).passage().kind().equals("module")
                        || Objects.requireNonNull(passage.contract())
                                .signature()
                                .contains("(this "))
                .map(Passage::name);
    }

    private List<StoredFile> sources(int folder, Packages.Use module) {
        return sources.computeIfAbsent(
                List.of(folder, module.system(), module.folder()),
                unused -> Lists.filter(
                        folders.get(folder).catalog().filesWithin(module.folder()), file -> isSource(file, module)));
    }

    private static boolean isSource(StoredFile file, Packages.Use module) {
        return file.isIndexed()
                && RelativePaths.isWithin(file.path(), module.folder())
                && EXTENSIONS.getOrDefault(module.system(), Set.of()).contains(RelativePaths.extension(file.path()));
    }
}
