package dev.cairn.projection.graph;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FileGroup;
import dev.cairn.link.Lists;
import dev.cairn.link.siblings.Border;
import dev.cairn.link.siblings.BorderMatcher;
import dev.cairn.link.siblings.BorderMatcher.Dependency;
import dev.cairn.link.siblings.PackageLinker;
import dev.cairn.link.siblings.Sibling;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The edges between the snapshots of some folders, for one query. Packages are linked only when a walk may meet them. */
public final class Join implements Crossings {
    private static final Logger LOG = LoggerFactory.getLogger(Join.class);

    /** Their graph is built within the call, which so takes a few seconds at most. */
    private static final int MAX_CHUNKS_FOR_KUZU = 50_000;

    /** Edges by their ends. */
    private record Edges(ListMultimap<Long, Edge> byFrom, ListMultimap<Long, Edge> byTo) {
        Edges(List<Edge> all) {
            this(Multimaps.index(all, Edge::from), Multimaps.index(all, Edge::to));
        }

        List<Edge> at(Direction direction, long chunk) {
            return (direction == Direction.OUT ? byFrom : byTo).get(chunk);
        }
    }

    /** @param dependencies by importer */
    private record Matched(Edges edges, Map<Integer, List<Dependency>> dependencies) {}

    private record MatchOf(List<Sibling.Version> folders) {}

    private record ImportsOf(List<Sibling.Version> folders) {}

    private final FolderJoins joins;
    private final List<Sibling> folders;
    private final List<CatalogReader> catalogs;
    private final Cancellation cancellation;
    private final Consumer<String> notes;
    private final Supplier<Matched> matched = Suppliers.memoize(this::matchOrNote);
    private final Map<Integer, Edges> imports = new HashMap<>();

    Join(FolderJoins joins, List<Sibling> folders, Cancellation cancellation, Consumer<String> notes) {
        this.joins = joins;
        this.folders = folders;
        this.catalogs = Lists.map(folders, Sibling::catalog);
        this.cancellation = cancellation;
        this.notes = notes;
    }

    @Override
    public List<Edge> at(Direction direction, CatalogReader catalog, long chunk) {
        int folder = catalogs.indexOf(catalog);
        List<Edge> edges = new ArrayList<>(matched.get().edges().at(direction, chunk));
        matched.get().dependencies().forEach((importer, all) -> {
            if (direction == Direction.OUT
                    ? importer == folder
                    : all.stream().anyMatch(each -> each.exporter() == folder)) {
                edges.addAll(importsOf(importer).at(direction, chunk));
            }
        });
        return edges;
    }

    @Override
    public boolean isEmpty() {
        return matched.get().edges().byFrom().isEmpty()
                && matched.get().dependencies().isEmpty();
    }

    @Override
    public <T> Optional<T> ask(Function<WholeGraph, T> question) {
        CatalogGraph hops = new CatalogGraph(catalogs, this);
        List<Edge> crossing = Stream.concat(
                        Stream.of(matched.get().edges()),
                        matched.get().dependencies().keySet().stream().map(this::importsOf))
                .flatMap(edges -> edges.byFrom().values().stream())
                .toList();
        // A folder that no edge enters or leaves is on no path between folders.
        Set<CatalogReader> touched = crossing.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .map(hops::catalogOf)
                .collect(Collectors.toSet());
        List<CatalogReader> joined = Lists.filter(catalogs, touched::contains);
        long chunks = joined.stream()
                .flatMap(catalog -> catalog.census("").stream())
                .mapToLong(FileGroup::chunks)
                .sum();
        if (joined.isEmpty() || chunks > MAX_CHUNKS_FOR_KUZU) {
            return Optional.empty();
        }
        try {
            return Optional.of(joins.ask(
                    versions(),
                    new KuzuRows.Content(joined, crossing),
                    cancellation,
                    graph -> question.apply(graph.at(hops, joined.get(0), cancellation))));
        } catch (IOException | UncheckedIOException | CairnException e) {
            cancellation.check();
            LOG.warn("Cannot build the graph of several folders: {}", CairnException.describe(e));
            return Optional.empty();
        }
    }

    private Matched matchOrNote() {
        try {
            return joins.remember(new MatchOf(versions()), this::match);
        } catch (CairnException e) {
            cancellation.check();
            notes.accept("Edges between folders are left out. " + e.getMessage());
            return new Matched(new Edges(List.of()), Map.of());
        }
    }

    private Matched match() {
        BorderMatcher matcher = new BorderMatcher(
                Lists.map(folders, folder -> joins.remember(folder.version(), () -> Border.of(folder))));
        List<Integer> numbers = IntStream.range(0, folders.size()).boxed().toList();
        SetMultimap<KeyJoin.Want, Integer> offering = joins.run(
                new KeyJoin(Lists.map(numbers, matcher::wanted), Lists.map(numbers, matcher::offered)), cancellation);
        Map<List<Integer>, Boolean> repeats = new HashMap<>();
        BorderMatcher.Partners partners = (folder, key) -> Sets.filter(
                offering.get(new KeyJoin.Want(folder, key)),
                other -> !repeats.computeIfAbsent(
                        List.of(folder, other), unused -> folders.get(folder).repeats(folders.get(other))));
        return new Matched(
                new Edges(matcher.edges(partners)),
                matcher.dependencies(partners).stream().collect(Collectors.groupingBy(Dependency::importer)));
    }

    private Edges importsOf(int importer) {
        return imports.computeIfAbsent(importer, unused -> {
            PackageLinker linker = new PackageLinker(
                    folders, Objects.requireNonNull(matched.get().dependencies().get(importer)));
            return joins.remember(new ImportsOf(linker.versions()), () -> new Edges(linker.edges(cancellation)));
        });
    }

    private List<Sibling.Version> versions() {
        return Lists.map(folders, Sibling::version);
    }
}
