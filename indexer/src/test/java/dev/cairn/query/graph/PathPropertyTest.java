package dev.cairn.query.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Mode;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares paths on random graphs with a plain breadth-first search over every edge that dispatch adds. */
class PathPropertyTest {
    private static final List<String> FOLDERS = List.of("a", "a-b", "a/test", "b");
    private static final int METHODS = 6;
    private static final int PLAIN_LINE = 1;
    private static final int SUPER_LINE = 2;
    private static final int NO_PATH = Integer.MAX_VALUE;

    /** Between methods, by their numbers. Method n is in file n / METHODS, and -1 is one that is gone. */
    private record Link(int from, int to, LinkType type, Resolution resolution, int line) {}

    private final Map<Integer, List<Link>> withDispatch = new HashMap<>();

    /** The largest graph has a hub with more edges than Kuzu reads in one batch. */
    @ParameterizedTest
    @CsvSource({"1, 4, 40", "2, 8, 70", "3, 8, 200", "4, 20, 200", "5, 60, 900", "6, 500, 12000"})
    void pathsAreShortestSurestAndRepeatable(long seed, int files, int edges, @TempDir Path temporary)
            throws IOException {
        Random random = new Random(seed);
        List<Link> links = IntStream.range(0, edges)
                .mapToObj(unused -> link(random, files * METHODS))
                .toList();
        addDispatch(links);
        int found = 0;
        try (GraphFixture kuzu = fill(temporary.resolve("kuzu"), files, links);
                GraphFixture twin = fill(temporary.resolve("twin"), files, links);
                GraphFixture catalog = fill(temporary.resolve("catalog"), files, links)) {
            catalog.graph.close();
            for (int round = 0; round < 30; round++) {
                String within = round % 3 == 0 ? "a" : "";
                List<Integer> inside = IntStream.range(0, files)
                        .filter(file -> isWithin(file * METHODS, within))
                        .boxed()
                        .toList();
                List<Integer> starts = target(random, inside);
                List<Integer> goals = target(random, inside);
                if (starts.stream().anyMatch(goals::contains)) {
                    continue;
                }
                GraphRequest request = new GraphRequest(argument(starts), null, null, argument(goals), null, 50, 0);
                Predicate<Link> any = link -> isWithin(link.from(), within) && isWithin(link.to(), within);
                Predicate<Link> calls =
                        any.and(link -> link.type() == LinkType.CALLS && link.resolution() != Resolution.NAME_ONLY);
                Predicate<Link> allowed = distance(starts, goals, calls) <= PathQuery.MAX_LENGTH ? calls : any;
                int length = distance(starts, goals, allowed);

                List<Link> path = links(kuzu.expandWithin(within, request));

                assertThat(path).as("%s", request).hasSize(length <= PathQuery.MAX_LENGTH ? length : 0);
                assertThat(links(twin.expandWithin(within, request))).isEqualTo(path);
                List<Link> walked = links(catalog.expandWithin(within, request));
                if (catalog.notes.stream().noneMatch(note -> note.contains("capped"))) {
                    assertThat(walked).hasSameSizeAs(path).allMatch(allowed);
                }
                assertIsChain(walked, starts, goals, any);
                assertIsChain(path, starts, goals, allowed);
                path.stream()
                        .map(Link::resolution)
                        .max(Comparator.naturalOrder())
                        .ifPresent(weakest -> {
                            Predicate<Link> surer =
                                    allowed.and(link -> link.resolution().compareTo(weakest) < 0);
                            assertThat(distance(starts, goals, surer)).isGreaterThan(length);
                        });
                found += path.isEmpty() ? 0 : 1;
            }
            assertThat(kuzu.graph.isCurrent()).isTrue();
            assertThat(kuzu.graph.verify()).isEmpty();
        }
        assertThat(found).isPositive();
    }

    private void assertIsChain(List<Link> path, List<Integer> starts, List<Integer> goals, Predicate<Link> allowed) {
        for (int i = 0; i < path.size(); i++) {
            Link link = path.get(i);
            assertThat(link).matches(allowed).isIn(withDispatch.get(link.from()));
            assertThat(link.from())
                    .isIn(i == 0 ? starts : List.of(path.get(i - 1).to()));
            assertThat(goals.contains(link.to())).isEqualTo(i == path.size() - 1);
        }
    }

    private static Link link(Random random, int methods) {
        int from = random.nextInt(methods);
        int namesake = random.nextInt(methods / METHODS) * METHODS + from % METHODS;
        int other = random.nextInt(5) == 0 ? 0 : random.nextInt(methods + 1) - 1;
        Resolution resolution = random.nextInt(4) == 0 ? Resolution.NAME_ONLY : Resolution.RESOLVED;
        return switch (random.nextInt(10)) {
            case 0 -> new Link(from, namesake, LinkType.OVERRIDES, Resolution.RESOLVED, PLAIN_LINE);
            case 1 -> new Link(from, namesake, LinkType.CALLS, resolution, SUPER_LINE);
            case 2, 3 -> new Link(from, other, LinkType.USES, resolution, PLAIN_LINE);
            default -> new Link(from, other, LinkType.CALLS, resolution, PLAIN_LINE);
        };
    }

    private void addDispatch(List<Link> links) {
        Map<Integer, List<Link>> overriders = links.stream()
                .filter(link -> link.type() == LinkType.OVERRIDES)
                .collect(Collectors.groupingBy(Link::to));
        for (Link link : links.stream().filter(link -> link.to() >= 0).toList()) {
            List<Link> all = withDispatch.computeIfAbsent(link.from(), unused -> new ArrayList<>());
            all.add(link);
            if (link.type() == LinkType.CALLS && link.line() != SUPER_LINE) {
                Resolution resolution =
                        link.resolution() == Resolution.RESOLVED ? Resolution.DISPATCH : Resolution.NAME_ONLY;
                Set<Integer> seen = new HashSet<>(Set.of(link.to()));
                for (Deque<Integer> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
                    for (Link override : overriders.getOrDefault(open.pop(), List.of())) {
                        if (seen.add(override.from())) {
                            open.add(override.from());
                            all.add(new Link(link.from(), override.from(), link.type(), resolution, link.line()));
                        }
                    }
                }
            }
        }
    }

    private int distance(List<Integer> starts, List<Integer> goals, Predicate<Link> allowed) {
        Set<Integer> seen = new HashSet<>(starts);
        List<Integer> level = starts;
        for (int length = 0; !level.isEmpty(); length++) {
            if (level.stream().anyMatch(goals::contains)) {
                return length;
            }
            level = level.stream()
                    .flatMap(method -> withDispatch.getOrDefault(method, List.of()).stream())
                    .filter(allowed)
                    .map(Link::to)
                    .filter(seen::add)
                    .toList();
        }
        return NO_PATH;
    }

    /** One method, or all of a file's. */
    private static List<Integer> target(Random random, List<Integer> files) {
        int first = files.get(random.nextInt(files.size())) * METHODS;
        return random.nextInt(4) == 0
                ? IntStream.range(first, first + METHODS).boxed().toList()
                : List.of(first + random.nextInt(METHODS));
    }

    private static String argument(List<Integer> target) {
        return target.size() == 1 ? symbol(target.get(0)) : path(target.get(0) / METHODS);
    }

    private static String path(int file) {
        return FOLDERS.get(file % FOLDERS.size()) + "/C" + file + ".js";
    }

    private static String symbol(int method) {
        return "C" + method / METHODS + ".m" + method % METHODS;
    }

    private static boolean isWithin(int method, String folder) {
        return folder.isEmpty() || path(method / METHODS).startsWith(folder + "/");
    }

    private static int number(Place place) {
        String symbol = Objects.requireNonNull(place.symbol());
        int dot = symbol.indexOf('.');
        return Integer.parseInt(symbol.substring(1, dot)) * METHODS + Integer.parseInt(symbol.substring(dot + 2));
    }

    /** None for a path that runs the other way. */
    private static List<Link> links(GraphResult result) {
        if (result.reversed() != null) {
            return List.of();
        }
        return result.edges().stream()
                .map(edge ->
                        new Link(number(edge.from()), number(edge.to()), edge.type(), edge.resolution(), edge.line()))
                .toList();
    }

    private static GraphFixture fill(Path folder, int files, List<Link> links) throws IOException {
        GraphFixture fixture = new GraphFixture(folder, WriteGate.OPEN);
        Lines text = new Lines("call();\n"
                + IntStream.range(0, METHODS)
                        .mapToObj("super.m%d();"::formatted)
                        .collect(Collectors.joining()));
        List<Chunk> chunks = new ArrayList<>();
        fixture.catalog.write(writer -> IntStream.range(0, files)
                .forEach(file -> chunks.addAll(writer.put(
                        new FileFingerprint(path(file), "", 0, 0, Mode.SIGNATURE),
                        new FileContent(path(file), text, extraction(file), false),
                        null))));
        Map<Integer, List<Edge>> byFile = links.stream()
                .map(link -> new Edge(
                        chunks.get(link.from()).id(),
                        link.to() < 0 ? 1 : chunks.get(link.to()).id(),
                        link.type(),
                        link.resolution(),
                        link.line()))
                .collect(Collectors.groupingBy(edge -> ChunkIds.fileOf(edge.from())));
        fixture.catalog.write(writer -> chunks.stream()
                .map(Chunk::fileId)
                .distinct()
                .forEach(file ->
                        writer.setEdges(file, byFile.getOrDefault(file, List.of()), new long[0], LinkState.FINAL)));
        fixture.graph.catchUp(new Cancellation());
        return fixture;
    }

    private static Extraction extraction(int file) {
        Contract contract = new Contract("()", "", null, null, null, null, null, false, null, null, null);
        List<Passage> passages = IntStream.range(file * METHODS, (file + 1) * METHODS)
                .mapToObj(method -> new Passage(symbol(method), "method", 1, 2, 2, 1, -1, false, "", contract, null, 0))
                .toList();
        return new Extraction("javascript", ContentKind.CODE, passages, LinkFacts.ofText(""), List.of());
    }
}
