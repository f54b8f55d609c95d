package dev.cairn.query.map;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.projection.graph.ModuleGraph.Kind;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which of the product's files depend on which. Guesses and the edges of tests do not count. */
final class FileLinks {
    record FileLink(String from, String to, Kind kind, int sites) {}

    private record Pair(int from, int to, Kind kind) {}

    private final Map<Integer, StoredFile> counted = new HashMap<>();
    private final Multiset<Pair> sites = HashMultiset.create();
    private final Multiset<Integer> users = HashMultiset.create();
    private final Multiset<Integer> used = HashMultiset.create();

    /** @param visible all that the caller sees of the folder that the files are in */
    FileLinks(MappedFiles files, FolderScope visible, Cancellation cancellation) {
        files.sources().forEach(file -> counted.put(file.id(), file));
        if (!visible.within().equals(files.scope().within())) {
            visible.catalog().filesWithin(visible.within()).stream()
                    .filter(file -> file.isIndexed() && !files.scope().contains(file.path()))
                    .filter(file -> MappedFiles.isProgram(file) && !TestPaths.isTest(file.path()))
                    .forEach(file -> counted.put(file.id(), file));
        }
        visible.catalog().forEachEdge(edge -> {
            cancellation.check();
            Kind kind = kindOf(edge);
            if (kind != null && counts(edge)) {
                sites.add(new Pair(ChunkIds.fileOf(edge.from()), ChunkIds.fileOf(edge.to()), kind));
            }
        });
        for (Pair pair : sites.elementSet()) {
            users.add(pair.to());
            used.add(pair.from());
        }
    }

    /** Whether an edge is a proven dependency of one file on another. */
    boolean counts(Edge edge) {
        int from = ChunkIds.fileOf(edge.from());
        int to = ChunkIds.fileOf(edge.to());
        StoredFile source = counted.get(from);
        // A Go type fits an interface without knowing of it.
        return from != to
                && kindOf(edge) != null
                && source != null
                && counted.containsKey(to)
                && !(edge.type() == LinkType.IMPLEMENTS && source.language().equals("go"));
    }

    /** In the order of their paths. */
    List<FileLink> all() {
        return sites.entrySet().stream()
                .map(each -> new FileLink(
                        Objects.requireNonNull(pathOf(each.getElement().from())),
                        Objects.requireNonNull(pathOf(each.getElement().to())),
                        each.getElement().kind(),
                        each.getCount()))
                .sorted(Comparator.comparing(FileLink::from).thenComparing(FileLink::to))
                .toList();
    }

    /** How many files depend on one. */
    int usersOf(StoredFile file) {
        return users.count(file.id());
    }

    int usedBy(StoredFile file) {
        return used.count(file.id());
    }

    /** Null for a file that does not count. */
    @Nullable
    String pathOf(int file) {
        StoredFile stored = counted.get(file);
        return stored == null ? null : stored.path();
    }

    /** Null for a guess, and for an injection, which is there so that its two ends need not know each other. */
    static @Nullable Kind kindOf(Edge edge) {
        if (edge.resolution() == Resolution.NAME_ONLY) {
            return null;
        }
        return switch (edge.type()) {
            case CALLS, USES, IMPORTS, EXTENDS, IMPLEMENTS -> Kind.CODE;
            case REQUESTS -> Kind.REQUEST;
            case DELIVERS -> Kind.EVENT;
            case OVERRIDES, INJECTS, LINK, WIKILINK, NAMES, DOCUMENTS -> null;
        };
    }
}
