package dev.cairn.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Database;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DependencyTableTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void findsTheFilesThatAMapWould(long seed) {
        Random random = new Random(seed);
        long[] keys = random.longs(2_000).toArray();
        Map<Integer, Set<Long>> model = new HashMap<>();
        try (Database database = new Database(folder.resolve("catalog.db"))) {
            database.transaction(() -> Schema.migrate(database));
            for (int commit = 0; commit < 200; commit++) {
                database.transaction(() -> {
                    DependencyTable table = new DependencyTable(database);
                    for (int change = random.nextInt(12); change > 0; change--) {
                        int file = random.nextInt(60);
                        int action = random.nextInt(300);
                        if (action == 0) {
                            table.dropAll();
                            model.clear();
                        } else if (action < 50) {
                            table.drop(file);
                            model.remove(file);
                        } else {
                            Set<Long> own = some(keys, random);
                            table.set(file, own.stream().mapToLong(key -> key).toArray());
                            model.put(file, own);
                        }
                    }
                    Set<Long> changed = some(keys, random);
                    Set<Integer> expected = model.keySet().stream()
                            .filter(file -> !Collections.disjoint(model.getOrDefault(file, Set.of()), changed))
                            .collect(Collectors.toSet());

                    assertThat(table.finish(changed)).isEqualTo(expected);
                    model.keySet().removeAll(expected);
                });
            }
            assertThat(database.list("PRAGMA integrity_check", row -> row.getString(1)))
                    .containsExactly("ok");
        }
    }

    @Test
    void keepsWhatTheFirstFormatStored() {
        try (Database database = new Database(folder.resolve("catalog.db"))) {
            database.script(Schema.TABLES);
            long[] keys = {-1, 0x00AB_0000_CD00_0000L, Long.MIN_VALUE};
            for (int file = 0; file <= keys.length; file++) {
                database.update(
                        "INSERT INTO dependencies VALUES (?, ?)", file, Blobs.ofLongs(Arrays.copyOf(keys, file)));
            }
            database.transaction(() -> Schema.migrate(database));

            assertThat(new DependencyTable(database).finish(Set.of(keys[2]))).containsExactly(3);
            assertThat(new DependencyTable(database).finish(Set.of(keys[1]))).containsExactly(2);
            assertThat(new DependencyTable(database).finish(Set.of(keys[0]))).containsExactly(1);
        }
    }

    private static Set<Long> some(long[] keys, Random random) {
        return random.ints(random.nextInt(50), 0, keys.length)
                .mapToObj(index -> keys[index])
                .collect(Collectors.toSet());
    }
}
