package dev.cairn.query.graph;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.FixtureCatalog;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Format;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.registry.DocumentFormats;
import dev.cairn.link.document.DocumentLinker;
import dev.cairn.link.java.JavaLinker;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.WorkingTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A folder's real catalog and graph, filled by the real formats and linkers. */
public final class GraphFixture implements AutoCloseable {
    /** Shared, since a process loads each native library once. */
    public static final DataDirectory DATA =
            DataDirectory.at(Path.of("target", "graph-test-home").toAbsolutePath());

    public final Path root;
    public final Path stores;
    public final Catalog catalog;
    public final EntityStore entities;
    public final FolderGraph graph;

    /** Those of the last request. */
    final List<String> notes = new ArrayList<>();

    final WordIndex words;

    private final GraphQueries queries =
            new GraphQueries((path, text) -> format(path).extract(path, text));
    private final Workers workers = new Workers(1);
    private final List<Format> formats = new ArrayList<>();

    public GraphFixture(Path folder, WriteGate gate) throws IOException {
        root = Files.createDirectories(folder.resolve("project")).toRealPath();
        stores = Files.createDirectories(folder.resolve("it's [the] stores*"));
        catalog = new Catalog(stores, WriteGate.OPEN);
        entities = new EntityStore(stores, catalog, gate);
        graph = new FolderGraph(stores, catalog, DATA, gate);
        words = new WordIndex(stores, catalog, workers, WriteGate.OPEN);
        formats.add(new CodeFormat(DATA, Limits.DEFAULTS));
        formats.addAll(DocumentFormats.all(DATA, ConfigFile.of(DATA)));
    }

    /** Writes and indexes a file, and leaves it to be linked. */
    public List<Chunk> put(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return FixtureCatalog.put(catalog, format(path), path, text);
    }

    public void delete(String path) throws IOException {
        Files.delete(root.resolve(path));
        int id = catalog.query(reader -> reader.file(path).orElseThrow().id());
        catalog.write(writer -> writer.delete(id));
    }

    public void link() {
        FixtureCatalog.link(catalog, new JavaLinker(), new DocumentLinker());
    }

    public void settle() {
        link();
        entities.catchUp(new Cancellation());
        graph.catchUp(new Cancellation());
    }

    public GraphResult expand(String target, Relation relation) {
        return expand(GraphRequest.of(target, relation));
    }

    public GraphResult expand(String target, Relation relation, int depth) {
        return expand(new GraphRequest(target, null, relation, null, depth, 50, 0));
    }

    public GraphResult expand(GraphRequest request) {
        return expandWithin("", request);
    }

    GraphResult expandWithin(String folder, GraphRequest request) {
        link();
        if (request.relation() == GraphRequest.Relation.ENTITIES) {
            entities.catchUp(new Cancellation());
        }
        notes.clear();
        return catalog.query(reader -> queries.expand(
                request,
                List.of(new FolderScope(root, folder, reader, WorkingTree.NONE, words::filesWith)),
                scope -> graph,
                scope -> entities,
                Call.plain(),
                notes::add));
    }

    /** Each as "via name". */
    public List<String> related(Chunk hit, int depth) {
        link();
        return catalog
                .query(reader -> GraphQueries.related(
                                new FolderScope(root, "", reader), entities, List.of(hit), depth, 6)
                        .toList())
                .stream()
                .map(other -> other.via() + " " + Objects.requireNonNullElse(other.symbol(), other.path()))
                .toList();
    }

    /** Each as "from type to", with the resolution unless that is "resolved". */
    public static List<String> edges(GraphResult result) {
        return result.edges().stream()
                .map(edge -> "%s %s %s%s"
                        .formatted(
                                name(edge.from()),
                                edge.type().name().toLowerCase(Locale.ROOT),
                                name(edge.to()),
                                edge.resolution() == Resolution.RESOLVED ? "" : " " + edge.resolution()))
                .toList();
    }

    public static String name(Place place) {
        return Objects.requireNonNullElse(place.symbol(), place.path());
    }

    @Override
    public void close() {
        graph.close();
        entities.close();
        words.close();
        workers.close();
        catalog.close();
    }

    private Format format(String path) {
        return formats.stream().filter(format -> format.reads(path)).findFirst().orElseThrow();
    }
}
