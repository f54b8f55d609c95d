package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.Cairn;
import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.config.DataDirectory;
import dev.cairn.config.Mode;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens a data directory as each released format wrote it. {@code -Dcairn.writeFormatFixture=true} writes the current
 * format's fixture anew, which is right only until that format is released.
 */
class StoredFormatsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");
    private static final String PORTABLE_ROOT = "/project";
    private static final String PORTABLE_STORES = "home/indexes/project";

    @TempDir
    Path scratch;

    @BeforeAll
    static void writeTheCurrentFixtureOnRequest(@TempDir Path folder) throws IOException {
        if (!Boolean.getBoolean("cairn.writeFormatFixture")) {
            return;
        }
        try (TestEngine project = Shop.in(new TestEngine(folder)).write("gone.txt", "lemons")) {
            project.start()
                    .index(new IndexRequest(".", null, Mode.FULL, null, List.of("*.log"), null, false, 60, false));
            project.delete("gone.txt").settle();
            Files.writeString(folder.resolve("id.txt"), Shop.idOf(project, "Cart.total"));
            project.close();
            relocate(project.stores(), project.root.toString(), folder.resolve(PORTABLE_STORES), PORTABLE_ROOT);
        }
        pack(folder, Files.createDirectories(FIXTURES).resolve(DataDirectory.FORMAT_VERSION + ".zip"));
    }

    static IntStream releasedFormats() {
        return IntStream.rangeClosed(1, DataDirectory.FORMAT_VERSION);
    }

    @ParameterizedTest
    @MethodSource("releasedFormats")
    void opensWithItsIdsOptionsAndTombstones(int format) throws IOException {
        unpack(FIXTURES.resolve(format + ".zip"), scratch);
        try (TestEngine project = new TestEngine(scratch)) {
            String root = project.root.toString();
            Path stores = project.data
                    .indexes()
                    .resolve("project-" + Hashes.content(root).substring(0, 16));
            relocate(scratch.resolve(PORTABLE_STORES), PORTABLE_ROOT, stores, root);

            StatusResult.Folder status = project.start().settle();

            assertThat(status.state()).isEqualTo(FolderState.COMPLETE);
            assertThat(status.mode()).isEqualTo(Mode.FULL);
            assertThat(project.status("a.log").excludedBy()).contains("*.log");
            assertThat(project.status("gone.txt").id()).isNotNull();
            assertThat(Shop.idOf(project, "Cart.total")).isEqualTo(Files.readString(scratch.resolve("id.txt")));
            Shop.assertAnswers(project);
            assertThat(project.doctor(false)).isEmpty();
            IndexContents.assertClean(project);
        }
    }

    @Test
    void aNewerFormatIsRefusedAndLeftUntouched() throws IOException {
        Path home = Files.createDirectory(scratch.resolve("home"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-x---"));
        Path marker = Files.writeString(home.resolve("format-version"), DataDirectory.FORMAT_VERSION + 1 + "\n");
        Map<String, Object> before = Files.readAttributes(home, "unix:mode,lastModifiedTime");

        assertThatThrownBy(() -> Cairn.open(DataDirectory.at(home))).hasMessageContainingAll("newer", "Upgrade Cairn");

        assertThat(Files.readAttributes(home, "unix:mode,lastModifiedTime")).isEqualTo(before);
        assertThat(home.toFile().list()).containsExactly("format-version");
        assertThat(marker).hasContent(String.valueOf(DataDirectory.FORMAT_VERSION + 1));
    }

    @Test
    void aFolderThatAllUsersShareIsNotMadePrivate() throws IOException {
        Files.setAttribute(scratch, "unix:mode", 01777);

        assertThatThrownBy(() -> Cairn.open(DataDirectory.at(scratch))).hasMessageContaining("shared by all users");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch)))
                .isEqualTo("rwxrwxrwx");
    }

    /** An index names its folder in one file, and in the name of its own folder. */
    private static void relocate(Path stores, String root, Path newStores, String newRoot) throws IOException {
        Path options = Files.move(stores, newStores).resolve("folder.json");
        Files.writeString(options, Files.readString(options).replace(Json.write(root), Json.write(newRoot)));
    }

    private static void pack(Path folder, Path archive) throws IOException {
        Files.writeString(folder.resolve("home/config.json"), "{\"engine\": {\"tombstoneDays\": 36500}}\n");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive));
                Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile)
                    .filter(path -> !path.startsWith(folder.resolve("home/cache")))
                    .sorted()
                    .toList()) {
                byte[] bytes = Files.readAllBytes(file);
                assertThat(new String(bytes, StandardCharsets.ISO_8859_1)
                                .contains(folder.getFileName().toString()))
                        .as("%s names the folder that it was made in", file)
                        .isFalse();
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                zip.write(bytes);
            }
        }
    }

    private static void unpack(Path archive, Path folder) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
    }
}
