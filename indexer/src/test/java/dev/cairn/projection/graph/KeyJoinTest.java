package dev.cairn.projection.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.cairn.api.Cancellation;
import dev.cairn.query.graph.GraphFixture;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyJoinTest {
    @ParameterizedTest
    @CsvSource({"1, 2, 3", "2, 5, 40", "3, 3, 9000"})
    void pairsEachWantWithEveryOtherFolderThatOffersIt(long seed, int folders, int keys) {
        Random random = new Random(seed);
        Supplier<Set<String>> some = () ->
                random.ints(keys, 0, keys * 2).mapToObj(key -> "key:" + key).collect(Collectors.toSet());
        KeyJoin join = new KeyJoin(
                Stream.generate(some).limit(folders).toList(),
                Stream.generate(some).limit(folders).toList());
        SetMultimap<KeyJoin.Want, Integer> expected = LinkedHashMultimap.create();
        for (int folder = 0; folder < folders; folder++) {
            for (int other = 0; other < folders; other++) {
                for (String key : join.wanted().get(folder)) {
                    if (other != folder && join.offered().get(other).contains(key)) {
                        expected.put(new KeyJoin.Want(folder, key), other);
                    }
                }
            }
        }

        assertThat(join.run(GraphFixture.DATA, new Cancellation())).isEqualTo(expected);
    }
}
