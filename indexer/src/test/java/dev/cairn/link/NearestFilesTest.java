package dev.cairn.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.format.Passage;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NearestFilesTest {
    /** Neighbours of "a/" in the order of characters. */
    private static final List<String> NAMES = List.of("a", "a.c", "a0", "a-b", "ab", "é");

    @Test
    void ordersFilesAsASortByClosenessDoes() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            List<ProjectFile> files = Stream.generate(() -> path(random))
                    .limit(random.nextInt(40))
                    .distinct()
                    .sorted()
                    .<ProjectFile>map(Empty::new)
                    .toList();
            String from = path(random);

            assertThat(new NearestFiles(files).to(from))
                    .containsExactlyElementsOf(files.stream()
                            .sorted(Comparator.comparingInt(file -> -ProjectFile.closeness(file.path(), from)))
                            .toList());
        }
    }

    private static String path(Random random) {
        return random.ints(1 + random.nextInt(4), 0, NAMES.size())
                .mapToObj(NAMES::get)
                .collect(Collectors.joining("/"));
    }

    private record Empty(String path) implements ProjectFile {
        @Override
        public String language() {
            return "c";
        }

        @Override
        public ContentKind kind() {
            return ContentKind.CODE;
        }

        @Override
        public String hash() {
            return "";
        }

        @Override
        public List<Passage> passages() {
            return List.of();
        }

        @Override
        public byte[] facts() {
            return new byte[0];
        }

        @Override
        public String text() {
            return "";
        }
    }
}
