package dev.cairn.folder.dependencies;

import dev.cairn.api.CairnException;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.folder.Dependencies;
import dev.cairn.folder.Folder;
import dev.cairn.folder.FolderSelector;
import dev.cairn.folder.QueryContext;
import dev.cairn.link.Lists;
import dev.cairn.query.FolderScope;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.graph.LibraryCall;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The dependencies of the folders on this machine's disk, as far as one front may see them. */
record LiveDependencies(Packages packages, FolderAccess access, FolderSelector selector, RecentListings recent)
        implements Dependencies {
    private static final Pattern SYMBOL = Pattern.compile("[\\p{L}\\p{N}_$.]+");

    @Override
    public SearchResult search(SearchRequest request, List<Folder> folders, QueryContext query) {
        // A search claims to cover all that is installed.
        recent.clear();
        return withPackages(query, installed -> {
            List<InstalledPackage> found = installed.of(folders);
            folders.forEach(folder -> installed.noteMalformed(folder.stores().root(), folder.within()));
            return new PackageSearch(packages, request, query).run(found);
        });
    }

    @Override
    public List<LibraryCall> calls(Folder folder, FolderScope scope, List<Chunk> callers, QueryContext query) {
        try (InstalledPackages installed = new InstalledPackages(access, recent, query::note)) {
            return new LibraryCallees(packages, installed, folder, scope, query).from(callers);
        }
    }

    @Override
    public Optional<ReadResult> read(ReadRequest request, List<Folder> folders, QueryContext query) {
        Optional<String> id = Citation.idIn(request.target());
        List<Citation> readings = Citation.readings(request.target());
        return withReader(request, folders, query, reader -> {
            if (id.isPresent()) {
                return reader.byId(ChunkIds.parse(id.get()).orElseThrow());
            }
            Optional<ReadResult> onDisk = readings.stream()
                    .flatMap(reading -> filesAt(reading.path(), folders)
                            .flatMap(file -> reader.byPlace(file, reading.part()).stream()))
                    .findFirst();
            return onDisk.isEmpty() && readings.stream().anyMatch(Citation::isLabelled)
                    ? reader.byLabel(readings)
                    : onDisk;
        });
    }

    @Override
    public Optional<ReadResult> readSymbol(ReadRequest request, List<Folder> folders, QueryContext query) {
        String name = request.target().strip();
        return SYMBOL.matcher(name).matches()
                ? withReader(request, folders, query, reader -> reader.bySymbol(name))
                : Optional.empty();
    }

    @Override
    public ReadRequest outOfPackage(ReadRequest request, QueryContext query) {
        Optional<Path> given = Optional.ofNullable(request.root())
                .flatMap(LiveDependencies::parse)
                .filter(Path::isAbsolute)
                .map(AbsolutePaths::real)
                .filter(root -> access.mayRead(root) && isInNoIndex(root));
        if (given.isEmpty()) {
            return request;
        }
        Path base = given.get();
        return withPackages(
                query,
                installed -> installed.of(select(access.indexedRoots(), query)).stream()
                        .filter(found -> found.hasSource() && found.base().equals(base))
                        .findFirst()
                        .map(found -> {
                            String path = request.path();
                            boolean isWhole = path == null
                                    || path.startsWith("/")
                                    || path.startsWith(found.dependency().name() + "@");
                            return request.at(found.project().toString(), isWhole ? path : base + "/" + path);
                        })
                        .orElse(request));
    }

    private boolean isInNoIndex(Path path) {
        List<Path> roots = access.indexedRoots();
        return !roots.contains(path)
                && roots.stream()
                        .allMatch(root -> path.startsWith(root)
                                ? access.rulesOf(root)
                                        .exclusion(root.relativize(path).toString())
                                        .isPresent()
                                : !root.startsWith(path));
    }

    /** The files, and the entries of source jars, that a path may mean. */
    private Stream<Path> filesAt(String path, List<Folder> folders) {
        return parse(path).stream()
                .flatMap(given -> folders.stream()
                        .flatMap(folder -> Stream.of("", folder.within())
                                .map(within ->
                                        folder.stores().root().resolve(within).resolve(given))))
                .map(AbsolutePaths::real)
                .distinct()
                .filter(file -> access.mayRead(file)
                        && (Files.isRegularFile(file) || file.toString().contains(".jar/")));
    }

    private static Optional<Path> parse(String path) {
        try {
            return Optional.of(AbsolutePaths.parse(path));
        } catch (CairnException noPath) {
            return Optional.empty();
        }
    }

    private Optional<ReadResult> withReader(
            ReadRequest request,
            List<Folder> folders,
            QueryContext query,
            Function<PackageReader, Optional<ReadResult>> use) {
        List<Path> own = Lists.map(folders, folder -> folder.stores().root());
        Supplier<List<Folder>> others = () -> request.root() == null
                ? select(Lists.filter(access.indexedRoots(), root -> !own.contains(root)), query)
                : List.of();
        return withPackages(
                query,
                installed -> use.apply(new PackageReader(
                        packages, () -> installed.of(folders), () -> installed.of(others.get()), request, query)));
    }

    private List<Folder> select(List<Path> roots, QueryContext query) {
        return roots.stream()
                .filter(Files::isDirectory)
                .flatMap(root -> selector.select(root.toString(), query).folders().stream())
                .toList();
    }

    private <T> T withPackages(QueryContext query, Function<InstalledPackages, T> use) {
        try (InstalledPackages installed = new InstalledPackages(access, recent, query::note)) {
            return packages.withRepair(() -> use.apply(installed));
        } catch (CairnException e) {
            recent.clear();
            throw e;
        }
    }
}
