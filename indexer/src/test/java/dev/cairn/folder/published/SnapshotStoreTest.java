package dev.cairn.folder.published;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.auth.credentials.InstanceProfileCredentialsProvider;

class SnapshotStoreTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"../outside", "words/../../outside", "/absolute", "words//x", "words/", "", ".", "a\\b", "a\nb"})
    void aFileNameThatIsNoPlainPathIsRefused(String name) throws IOException {
        assertThat(shelfListing("words/_0.cfs", 1).manifest("one").files()).hasSize(1);
        SnapshotStore shelf = shelfListing(name, 1);
        assertThatThrownBy(() -> shelf.manifest("one")).hasMessageContaining("it lists a file that no snapshot has");
    }

    @Test
    void storesOfANewerFormatAreRefused() throws IOException {
        SnapshotStore shelf = shelfListing("catalog.db", DataDirectory.FORMAT_VERSION + 1);
        assertThatThrownBy(() -> shelf.manifest("one")).hasMessageContaining("Upgrade Cairn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 2, "snapshot": {"new": "shape"}} | format version 2, newer than this build's 1
            {"format": 1, "snapshot": "../other"}       | it names no snapshot
            {"snapshot": "one"}                         | it has no format version
            {"format": 1, "snap                         | it is not JSON
            ''                                          | it has no format version
            """)
    void aPointerThatCannotBeFollowedSaysWhy(String pointer, String message) throws IOException {
        Files.writeString(folder.resolve(SnapshotStore.POINTER), pointer);
        assertThatThrownBy(new SnapshotStore(new FolderStore(folder))::latest)
                .isInstanceOf(CairnException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"s3://team, ''", "s3://team/, ''", "S3://team/a b/c, a b/c/", "s3://team//a//, a/"})
    void slashesInAnAddressDoNotMatter(String uri, String prefix) {
        assertThat(S3Address.parse(uri)).isEqualTo(new S3Address("team", prefix));
    }

    @ParameterizedTest
    @ValueSource(strings = {"team/shop", "s3://", "file:///team", "s3://key:hunter2@team/shop", "s3://team/../other"})
    void aWrongAddressIsRefusedWithoutBeingRepeated(String uri) {
        assertThatThrownBy(() -> S3Address.parse(uri))
                .hasMessageContaining("s3://bucket/prefix")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void instanceMetadataIsNoSourceOfCredentialsUnlessAskedFor() {
        assertThat(AwsSettings.credentialSources())
                .isNotEmpty()
                .noneMatch(InstanceProfileCredentialsProvider.class::isInstance);
    }

    private SnapshotStore shelfListing(String name, int indexFormat) throws IOException {
        Path file = folder.resolve(SnapshotStore.key("one", SnapshotStore.MANIFEST));
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                Json.write(Map.of(
                        "format",
                        1,
                        "index_format",
                        indexFormat,
                        "snapshot",
                        "one",
                        "embedding_model",
                        "m",
                        "status",
                        Map.of("root", "/shop"),
                        "files",
                        List.of(new SnapshotManifest.Part(name, 1, "00")))));
        return new SnapshotStore(new FolderStore(folder));
    }
}
