package dev.cairn.folder.dependencies;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.folder.QueryContext;
import dev.cairn.link.Lists;
import dev.cairn.query.FolderScope;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.cite.Part;
import dev.cairn.query.read.ChunkReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the file of a dependency that an id, a citation or a symbol means, and reads it as it is now. For one query. */
final class PackageReader {
    private static final int MAX_NAMESAKES = 8;

    /** A file of a copy that the front may read, and the stored file with its present content. */
    private record Found(InstalledPackage installed, String path, StoredFile file) {
        String citation() {
            return installed.label() + "/" + path;
        }
    }

    private final Packages packages;
    private final Supplier<List<InstalledPackage>> own;
    private final Supplier<List<InstalledPackage>> ofWorktrees;
    private final ReadRequest request;
    private final QueryContext query;

    /** The packages are listed only once it is likely that the request means one. */
    PackageReader(
            Packages packages,
            Supplier<List<InstalledPackage>> own,
            Supplier<List<InstalledPackage>> ofWorktrees,
            ReadRequest request,
            QueryContext query) {
        this.packages = packages;
        this.own = own;
        this.ofWorktrees = ofWorktrees;
        this.request = request;
        this.query = query;
    }

    /** The id follows its symbol through a patch of the file, but not into another version. */
    Optional<ReadResult> byId(long id) {
        return stored(catalog -> catalog.file(ChunkIds.fileOf(id)).filter(StoredFile::isIndexed))
                .flatMap(Function.identity())
                .flatMap(this::copyOf)
                .map(found -> {
                    long now = ChunkIds.first(found.file().id()) | (id & 0xFFFFFFFFL);
                    return read(found, (reader, scope) -> {
                        if (scope.catalog().chunk(now).isEmpty()) {
                            throw ErrorCode.NOT_FOUND.failure(
                                    "Chunk %s is gone: %s has changed. Read that file, or search again.",
                                    ChunkIds.format(id), found.citation());
                        }
                        return reader.readId(ChunkIds.format(now));
                    });
                });
    }

    /** Among the files that are stored, which are all that a reply can have named. */
    Optional<ReadResult> bySymbol(String symbol) {
        List<Found> files = stored(
                        catalog -> catalog.symbolsNamed(symbol.substring(symbol.lastIndexOf('.') + 1)).stream()
                                .filter(chunk -> chunk.passage().symbol().equals(symbol))
                                .map(catalog::fileOf)
                                .distinct()
                                .toList())
                .orElse(List.of())
                .stream()
                .flatMap(file -> copiesOf(StoredPath.of(file), own.get(), false).findFirst().stream())
                .distinct()
                .limit(MAX_NAMESAKES)
                .toList();
        if (files.size() > 1) {
            throw ErrorCode.NOT_FOUND.failure(
                    "No symbol of the project is named `%s`. Dependencies have one in %s. Give one of these as path:%s.",
                    symbol, Texts.listing(Lists.map(files, Found::citation)), symbol);
        }
        return files.stream().findFirst().map(found -> {
            query.note("No symbol of the project is named `%s`, so this is a dependency's.".formatted(symbol));
            return read(found, new Part.Name(symbol));
        });
    }

    /** For name@version/path. Throws if the package is a dependency, and that version or file cannot be read. */
    Optional<ReadResult> byLabel(List<Citation> readings) {
        for (Citation reading : readings) {
            List<Found> copies = own.get().stream()
                    .filter(installed -> reading.path().startsWith(installed.label() + "/"))
                    .flatMap(installed ->
                            find(
                                    installed,
                                    reading.path().substring(installed.label().length() + 1),
                                    true)
                                    .stream())
                    .toList();
            if (copies.stream().map(found -> found.file().id()).distinct().count() > 1) {
                throw ErrorCode.INVALID_ARGUMENT.failure(
                        "%s has copies that differ: %s. Give one of these paths.",
                        reading.path(),
                        Texts.listing(copies.stream()
                                .map(found -> found.installed().base() + "/" + found.path())
                                .distinct()
                                .toList()));
            }
            if (!copies.isEmpty()) {
                return Optional.of(read(copies.get(0), reading.part()));
            }
        }
        String target = request.target().strip();
        List<InstalledPackage> versions = Lists.filter(
                own.get(), installed -> target.startsWith(installed.dependency().name() + "@"));
        if (versions.isEmpty()) {
            return Optional.empty();
        }
        String why = versions.stream()
                .filter(installed -> target.startsWith(installed.label() + "/"))
                .findFirst()
                .map(installed ->
                        installed.trouble().orElse("that package has no such file. Search it with `kind: dependency`."))
                .orElse("the project now depends on %s. Cite that version."
                        .formatted(versions.get(0).label()));
        throw ErrorCode.NOT_FOUND.failure("Cannot read %s: %s", Texts.abbreviate(target, 200), why);
    }

    /** For a real path, which may lead into an archive. */
    Optional<ReadResult> byPlace(Path file, Part part) {
        return own.get().stream()
                .filter(installed -> installed.hasSource() && file.startsWith(installed.base()))
                .flatMap(installed ->
                        find(installed, installed.base().relativize(file).toString(), true).stream())
                .findFirst()
                .map(found -> read(found, part));
    }

    private <T> Optional<T> stored(Function<CatalogReader, T> lookUp) {
        return packages.store.existingCatalog().map(catalog -> catalog.query(lookUp));
    }

    /** The copy that still has this content is the one that the id came from. */
    private Optional<Found> copyOf(StoredFile file) {
        StoredPath stored = StoredPath.of(file);
        Predicate<Found> isSame = found -> found.file().id() == file.id();
        List<Found> copies = copiesOf(stored, own.get(), true).toList();
        return copies.stream()
                .filter(isSame)
                .findFirst()
                .or(() -> copiesOf(stored, ofWorktrees.get(), false)
                        .filter(isSame)
                        .findFirst())
                .or(() -> copies.stream().findFirst())
                .or(() -> refuse(stored));
    }

    /** Throws if the project depends on the file's package, and that cannot be read. Of other packages it tells nothing. */
    private Optional<Found> refuse(StoredPath stored) {
        own.get().stream()
                .filter(installed -> stored.isOf(installed.dependency()))
                .flatMap(installed -> installed.trouble().stream())
                .findFirst()
                .ifPresent(why -> {
                    throw ErrorCode.NOT_FOUND.failure("This id is of a dependency that cannot be read. %s", why);
                });
        return Optional.empty();
    }

    private Stream<Found> copiesOf(StoredPath stored, List<InstalledPackage> all, boolean refuses) {
        return all.stream()
                .filter(installed -> stored.isOf(installed.dependency()))
                .flatMap(installed -> find(installed, stored.path(), refuses).stream());
    }

    /** If {@code refuses}, a file that is there and cannot be read is an error. */
    private Optional<Found> find(InstalledPackage installed, String path, boolean refuses) {
        if (installed.item(path).isEmpty()) {
            return Optional.empty();
        }
        PackageFile file = installed
                .exclusion(path)
                .<PackageFile>map(rule ->
                        new PackageFile.Refused("left out by %s. Change that rule to read it".formatted(rule), false))
                .or(() -> packages.index(installed, path, query.call().cancellation()))
                .orElse(null);
        if (refuses && file instanceof PackageFile.Refused refused) {
            throw ErrorCode.NOT_INDEXED.failure(
                    "Cannot read %s/%s: it is %s.", installed.label(), path, refused.reason());
        }
        return file instanceof PackageFile.Known known
                ? Optional.of(new Found(installed, path, known.file()))
                : Optional.empty();
    }

    private ReadResult read(Found found, Part part) {
        return read(found, (reader, scope) -> reader.read(new CitedFile(scope, found.file(), part)));
    }

    private ReadResult read(Found found, BiFunction<ChunkReader, FolderScope, ReadResult> reading) {
        try (CatalogReader catalog = packages.store.open().catalog().read()) {
            FolderScope scope = new FolderScope(found.installed().base(), "", catalog);
            return reading.apply(new ChunkReader(request, List.of(scope), file -> "", note -> {}), scope)
                    .inDependency(found.installed().label(), found.path());
        } catch (CairnException e) {
            throw e.code() == ErrorCode.STORE_FAILURE
                    ? e
                    : new CairnException(
                            e.code(), e.getMessage().replace(found.file().path(), found.citation()), e);
        }
    }
}
