package dev.cairn.link;

import com.google.common.base.Suppliers;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.DeclaredSymbol;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Facts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Links files against one snapshot of the catalog, on one thread. */
public final class CatalogProject {
    /** A file's edges and endpoints, and the keys and the ids of the texts that they were drawn from. */
    public record Resolved(List<Edge> edges, List<Endpoint> endpoints, long[] dependencies, List<Integer> textsRead) {}

    private final CatalogReader catalog;
    private final Map<Integer, Entry> entries = new HashMap<>();
    private final Project project;
    private final DecodedFiles decoded;

    public CatalogProject(String folderName, CatalogReader catalog) {
        this(folderName, catalog, new DecodedFiles());
    }

    CatalogProject(String folderName, CatalogReader catalog, DecodedFiles decoded) {
        this.decoded = decoded;
        this.catalog = catalog;
        this.project = new Project(folderName, key -> Lists.map(catalog.filesProviding(key), this::entry));
    }

    /** For look-ups that link nothing. */
    public Project project() {
        return project;
    }

    public boolean isDeferredBy(Linker linker, StoredFile file) {
        return linker.defers(entry(file), project);
    }

    public Resolved link(Linker linker, StoredFile file) {
        Entry source = entry(file);
        Project.Linked linked = project.link(linker, source);
        List<Edge> edges = linked.links().stream()
                .filter(link -> link.toFile().hasPassages())
                .map(link -> new Edge(
                        source.idOf(link.fromPassage()),
                        ((Entry) link.toFile()).idOf(link.toPassage()),
                        link.type(),
                        link.resolution(),
                        link.line(),
                        linker.id()))
                .toList();
        List<Endpoint> endpoints = Lists.map(
                linked.ends(),
                end -> new Endpoint(end.terms(), file.id(), end.line(), idOf(end.code()), idOf(end.subject())));
        return new Resolved(
                edges,
                endpoints,
                linked.dependencies(),
                Lists.map(linked.textsRead(), read -> ((Entry) read).file.id()));
    }

    private static long idOf(LinkEnd.@Nullable Target target) {
        return target == null ? 0 : ((Entry) target.file()).idOf(target.passage());
    }

    private Entry entry(StoredFile file) {
        return entries.computeIfAbsent(file.id(), unused -> new Entry(file));
    }

    private final class Entry implements ProjectFile {
        private final StoredFile file;
        private final Supplier<long[]> ids;
        private final Supplier<List<Passage>> passages;

        Entry(StoredFile file) {
            this.file = file;
            this.ids = Suppliers.memoize(() -> decoded.headIds(file, catalog));
            this.passages = Suppliers.memoize(() -> Lists.map(catalog.chunks(file.id()), Chunk::passage));
        }

        long idOf(int ordinal) {
            return ids.get()[ordinal];
        }

        @Override
        public List<DeclaredSymbol> symbolsNamed(String name) {
            return catalog.symbolsNamed(file.id(), name);
        }

        @Override
        public boolean hasPassages() {
            return file.chunks() > 0;
        }

        @Override
        public String path() {
            return file.path();
        }

        @Override
        public String language() {
            return file.language();
        }

        @Override
        public ContentKind kind() {
            return file.kind();
        }

        @Override
        public String hash() {
            return file.hash();
        }

        @Override
        public List<Passage> passages() {
            return passages.get();
        }

        @Override
        public byte[] facts() {
            return catalog.facts(file.id());
        }

        @Override
        public @Nullable Facts codeFacts() {
            return decoded.facts(file, catalog);
        }

        @Override
        public String text() {
            return catalog.text(file.id());
        }
    }
}
