package dev.cairn.folder.dependencies;

import dev.cairn.api.CairnException;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.folder.Folder;
import dev.cairn.folder.QueryContext;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.link.CatalogProject;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.graph.LibraryCall;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links a target's file again with its libraries in view, and keeps the calls that lead into them. Used once. */
final class LibraryCallees {
    private static final Logger LOG = LoggerFactory.getLogger(LibraryCallees.class);
    private static final Duration TIME = Duration.ofSeconds(20);
    private static final int MOST_REASONS = 3;

    private final Packages packages;
    private final InstalledPackages installed;
    private final Folder folder;
    private final FolderScope scope;
    private final QueryContext query;

    LibraryCallees(
            Packages packages, InstalledPackages installed, Folder folder, FolderScope scope, QueryContext query) {
        this.packages = packages;
        this.installed = installed;
        this.folder = folder;
        this.scope = scope;
        this.query = query;
    }

    /** A failure here leaves the project's own callees standing. */
    List<LibraryCall> from(List<Chunk> callers) {
        Map<Integer, List<Chunk>> byFile =
                callers.stream().collect(Collectors.groupingBy(Chunk::fileId, LinkedHashMap::new, Collectors.toList()));
        try {
            return packages.withRepair(() -> byFile.values().stream()
                    .flatMap(inFile -> fromOneFile(inFile).stream())
                    .toList());
        } catch (RuntimeException | StackOverflowError e) {
            query.call().cancellation().check();
            LOG.warn("Cannot follow calls into the dependencies of {}", scope.root(), e);
            query.note("Calls into dependencies are left out: " + Secrets.mask("", CairnException.describe(e)));
            return List.of();
        }
    }

    private List<LibraryCall> fromOneFile(List<Chunk> callers) {
        StoredFile file = scope.catalog().fileOf(callers.get(0));
        Optional<LibraryLinker> linker = PackageManagers.LINKERS.stream()
                .filter(one -> one.links(file.language()))
                .findFirst();
        if (linker.isEmpty()) {
            return List.of();
        }
        long deadline = query.deadlineIn(TIME);
        List<StoredLibrary> libraries = Lists.map(
                installed.of(folder, ecosystem -> ecosystem.serves(file.language())),
                found -> new StoredLibrary(found, packages, query.call().cancellation(), deadline));
        installed.noteMalformed(scope.root(), file.path());
        if (libraries.isEmpty()) {
            return List.of();
        }
        Project project =
                new CatalogProject(Objects.toString(scope.root().getFileName(), ""), scope.catalog()).project();
        LibraryLinker.Calls calls = linker.get()
                .link(Objects.requireNonNull(project.file(file.path())), project, List.<Library>copyOf(libraries));

        List<Chunk> chunks = scope.catalog().chunks(file.id());
        Set<Chunk> wanted = Set.copyOf(callers);
        noteOmissions(
                libraries,
                calls.unread().stream()
                        .filter(site -> wanted.contains(head(chunks, site.fromPassage())))
                        .map(LibraryLinker.Unread::library));
        return calls.calls().stream()
                .filter(call -> wanted.contains(head(chunks, call.fromPassage())))
                .map(call ->
                        new LibraryCall(head(chunks, call.fromPassage()), call.line(), call.resolution(), end(call)))
                .distinct()
                .sorted(Comparator.comparing(LibraryCall::resolution).thenComparingInt(LibraryCall::line))
                .toList();
    }

    private static Place end(LibraryLinker.Call call) {
        InstalledPackage library = ((StoredLibrary) call.library()).installed;
        StoredLibrary.Entry file = (StoredLibrary.Entry) call.toFile();
        return Places.of(library.base(), file.stored(), head(file.chunks(), call.toPassage()))
                .inDependency(library.label(), library.base(), file.path());
    }

    private void noteOmissions(List<StoredLibrary> libraries, Stream<Library> called) {
        if (libraries.stream().anyMatch(StoredLibrary::wasLate)) {
            query.note(
                    "Dependencies were still being indexed when time ran out, so calls into them are missing. Ask again to go on.");
        }
        List<InstalledPackage> troubled = Stream.concat(
                        called.map(library -> ((StoredLibrary) library).installed),
                        libraries.stream().map(library -> library.installed).filter(InstalledPackage::hasSource))
                .filter(library -> library.trouble().isPresent())
                .distinct()
                .toList();
        troubled.stream()
                .limit(MOST_REASONS)
                .forEach(library -> library.trouble().ifPresent(query::note));
        if (!troubled.isEmpty()) {
            installed.listAgainNextTime();
        }
        if (troubled.size() > MOST_REASONS) {
            query.note("Also called and not read: %s."
                    .formatted(Texts.listing(troubled.stream()
                            .skip(MOST_REASONS)
                            .map(InstalledPackage::label)
                            .toList())));
        }
        List<String> unread =
                libraries.stream().flatMap(library -> library.unread().stream()).toList();
        if (!unread.isEmpty()) {
            query.note("Calls are not followed into %s.".formatted(Texts.listing(unread, 2)));
        }
    }

    /** The chunk itself, or the one that it continues. */
    private static Chunk head(List<Chunk> chunks, int ordinal) {
        Passage passage = chunks.get(ordinal).passage();
        return passage.continuation() && passage.parent() >= 0 ? head(chunks, passage.parent()) : chunks.get(ordinal);
    }
}
