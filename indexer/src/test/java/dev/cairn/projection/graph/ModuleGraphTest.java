package dev.cairn.projection.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.projection.graph.ModuleGraph.Kind;
import dev.cairn.projection.graph.ModuleGraph.Link;
import dev.cairn.query.graph.GraphFixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleGraphTest {
    private static final int FAR = 1_000;

    private final ModuleGraph graph = new ModuleGraph(GraphFixture.DATA);

    @Test
    void requestsAndEventsCloseNoCycle() {
        List<Link> links = List.of(new Link(0, 1, Kind.CODE, 2), new Link(1, 0, Kind.EVENT, 1));

        ModuleGraph.Answer answer = graph.of(2, List.of(0, 1), links, new Cancellation());

        assertThat(answer.dependencies()).isEqualTo(links);
        assertThat(answer.cycles()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 6, 25", "2, 12, 60", "3, 20, 90", "4, 8, 25000"})
    void agreesWithPlainSumsAndDistances(long seed, int modules, int count) {
        Random random = new Random(seed);
        List<Integer> moduleOf = random.ints(300, 0, modules).boxed().toList();
        List<Link> links = IntStream.range(0, count)
                .mapToObj(i -> new Link(
                        random.nextInt(300),
                        random.nextInt(300),
                        Kind.values()[random.nextInt(Kind.values().length)],
                        1 + random.nextInt(9)))
                .toList();
        Map<Link, Integer> sums = new HashMap<>();
        links.forEach(link -> sums.merge(
                new Link(moduleOf.get(link.from()), moduleOf.get(link.to()), link.kind(), 0),
                link.sites(),
                Integer::sum));
        sums.keySet().removeIf(link -> link.from() == link.to());
        List<Link> uses =
                sums.keySet().stream().filter(link -> link.kind() == Kind.CODE).toList();
        int[][] distance = distances(modules, uses);

        ModuleGraph.Answer answer = graph.of(modules, moduleOf, links, new Cancellation());

        List<Link> expected = new ArrayList<>();
        sums.forEach((link, sites) -> expected.add(new Link(link.from(), link.to(), link.kind(), sites)));
        assertThat(answer.dependencies()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(answer.cycles())
                .hasSize((int) uses.stream()
                        .filter(link -> distance[link.to()][link.from()] < FAR)
                        .count())
                .allSatisfy(cycle -> {
                    assertThat(cycle).hasSize(1 + distance[cycle.get(1)][cycle.get(0)]);
                    for (int i = 0; i < cycle.size(); i++) {
                        assertThat(distance[cycle.get(i)][cycle.get((i + 1) % cycle.size())])
                                .isOne();
                    }
                });
    }

    private static int[][] distances(int modules, List<Link> uses) {
        int[][] distance = new int[modules][modules];
        Arrays.stream(distance).forEach(row -> Arrays.fill(row, FAR));
        uses.forEach(link -> distance[link.from()][link.to()] = 1);
        for (int via = 0; via < modules; via++) {
            for (int from = 0; from < modules; from++) {
                for (int to = 0; to < modules; to++) {
                    distance[from][to] = Math.min(distance[from][to], distance[from][via] + distance[via][to]);
                }
            }
        }
        return distance;
    }
}
