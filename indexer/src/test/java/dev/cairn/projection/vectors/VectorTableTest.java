package dev.cairn.projection.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.Lance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorTableTest {
    private static Row row(long id) {
        byte[] vector = new byte[16];
        new Random(Hashes.key("row" + id)).nextBytes(vector);
        return new Row(id, id, vector);
    }

    private static List<Row> rows(long from, long to) {
        return LongStream.range(from, to).mapToObj(VectorTableTest::row).toList();
    }

    @Test
    void aSearchCoversIndexedAndLooseRowsAndNoDeletedOne(@TempDir Path home) throws IOException {
        Lance.load(DataDirectory.at(Path.of("target/test-home").toAbsolutePath()));
        long added = ChunkIds.first(7);
        try (VectorTable table = VectorTable.create(home, 16, WriteGate.OPEN)) {
            table.write(List.of(), rows(0, 6_000), 0);
            table.read(TableVersion::warmUp);
            table.write(List.of(5L), rows(added, added + 20), 0);
            for (long id : List.of(4L, 5L, 5_999L, added + 19)) {
                float[] query = ByteVectors.unpack(row(id).vector());
                List<Neighbour> hits =
                        table.read(version -> version.nearest(query, 50, null)).orElseThrow();
                assertThat(hits.stream().map(Neighbour::chunkId))
                        .hasSize(50)
                        .doesNotHaveDuplicates()
                        .doesNotContain(5L);
                assertThat(hits.get(0).chunkId() == id).isEqualTo(id != 5);
                assertThat(table.read(version -> version.nearest(query, 50, Set.of(7)))
                                .orElseThrow())
                        .hasSize(20);
            }
        }
    }

    @Test
    void aTableTooLargeToTrainAgainMergesNewRowsAndShedsDeletedOnes(@TempDir Path home) throws IOException {
        Lance.load(DataDirectory.at(Path.of("target/test-home").toAbsolutePath()));
        try (VectorTable table = VectorTable.create(home, 16, WriteGate.OPEN)) {
            table.write(List.of(), rows(0, 30_000), 40_000);
            table.write(List.of(), rows(30_000, 70_000), 0);
            long before = FileUtils.sizeOf(home.toFile());
            table.write(LongStream.range(0, 15_000).boxed().toList(), List.of(), 0);

            assertThat(FileUtils.sizeOf(home.toFile())).isLessThan(before * 9 / 10);
            assertThat(home.resolve("_indices").toFile().list()).hasSize(1);
            for (long id = 0; id < 70_000; id += 2_500) {
                float[] query = ByteVectors.unpack(row(id).vector());
                List<Neighbour> hits =
                        table.read(version -> version.nearest(query, 10, null)).orElseThrow();
                assertThat(hits).hasSize(10).allMatch(hit -> hit.chunkId() >= 15_000);
                assertThat(hits.get(0).chunkId() == id).isEqualTo(id >= 15_000);
            }
        }
    }
}
