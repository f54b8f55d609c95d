package dev.cairn.folder.published;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs the store that .ci/steps/team.sh starts. */
@Tag("wide")
class S3StoreTest {
    @Test
    void filesOfAnySizeComeBackAsTheyWent(@TempDir Path scratch) throws IOException {
        assertThat(System.getenv("AWS_ENDPOINT_URL")).startsWith("http://127.0.0.1:");
        try (ObjectStore store = S3Store.open("s3://team/sizes & names/" + UUID.randomUUID())) {
            assertThat(store.get("absent")).isEmpty();
            for (int size : List.of(0, 1, S3Store.PART_BYTES, 2 * S3Store.PART_BYTES + 1)) {
                byte[] bytes = new byte[size];
                new Random(size).nextBytes(bytes);
                store.put("file-" + size, Files.write(scratch.resolve("file"), bytes));
                try (InputStream in = store.get("file-" + size).orElseThrow()) {
                    assertThat(Arrays.mismatch(in.readAllBytes(), bytes)).isEqualTo(-1);
                }
            }
        }
    }
}
