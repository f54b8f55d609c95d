package dev.cairn.projection.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.UnitVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorCacheTest {
    @TempDir
    Path home;

    private static byte[] vector(long text) {
        byte[] vector = new byte[384];
        new Random(text).nextBytes(vector);
        return vector;
    }

    private static Map<Long, byte[]> vectors(long from, long to) {
        return LongStream.range(from, to).boxed().collect(Collectors.toMap(text -> text, VectorCacheTest::vector));
    }

    private VectorCache open() {
        return new VectorCache(DataDirectory.at(home), WriteGate.OPEN, 200_000);
    }

    @Test
    void staysWithinItsLimitAndKeepsWhatIsUsed() {
        try (VectorCache cache = open()) {
            for (long from = 0; from < 3_000; from += 50) {
                cache.put("m", vectors(from, from + 50));
                assertThat(cache.get("m", List.of(0L))).containsKey(0L);
            }
            assertThat(cache.get("m", List.of(1L, 2_999L))).containsOnlyKeys(2_999L);
            assertThat(cache.get("other", List.of(2_999L))).isEmpty();
        }
        assertThat(home.resolve("cache/vectors-1.db").toFile().length()).isLessThan(250_000);
    }

    @Test
    void damageNeverGivesAWrongVector() throws IOException {
        Random random = new Random(7);
        Path file = home.resolve("cache/vectors-1.db");
        for (int round = 0; round < 20; round++) {
            try (VectorCache cache = open()) {
                cache.put("m", vectors(0, 100));
            }
            byte[] bytes = Files.readAllBytes(file);
            int at = round == 0 ? 0 : random.nextInt(bytes.length - 2_000);
            Arrays.fill(bytes, at, at + 1 + random.nextInt(2_000), (byte) 0x5A);
            Files.write(file, bytes);
            try (VectorCache cache = open()) {
                cache.get("m", vectors(0, 100).keySet())
                        .forEach((text, vector) -> assertThat(vector).isEqualTo(vector(text)));
                cache.put("m", vectors(100, 101));
                assertThat(cache.get("m", List.of(100L))).hasSize(1);
            }
        }
    }

    @Test
    void packingKeepsAVectorsDirection() {
        Embedder model = new WordEmbedder("words", 384);
        for (String text : VectorFixture.lines("some text", 50)) {
            float[] vector = model.embedQuery(text);
            assertThat(UnitVectors.dot(vector, ByteVectors.unpack(ByteVectors.pack(vector))))
                    .isGreaterThan(0.9999);
        }
    }
}
