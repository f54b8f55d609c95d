package dev.cairn.source.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.cairn.link.library.FixtureLibrary;
import dev.cairn.source.Item;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageSourceTest {
    @TempDir
    Path scratch;

    @Test
    void aFolderGivesItsEntriesAndNoOtherPackages() throws IOException {
        write("site/salt/hash.py", "site/salt/__pycache__/hash.pyc", "site/salt/node_modules/a.js", "site/six.py");
        write("site/pepper/mill.py", "outside.py");
        Dependency salt = at(new Dependency.InFolder(
                scratch.resolve("site"), List.of("salt", "six.py", "gone.py", "../outside.py")));

        try (PackageSource source = PackageSource.of(salt).orElseThrow()) {
            assertThat(source.paths()).containsExactly("salt/hash.py", "six.py");
            assertThat(source.item("pepper/mill.py")).isEmpty();
            assertThat(source.item("salt/../pepper/mill.py")).isEmpty();
        }
        assertThat(FixtureLibrary.read(salt).file("six.py").language()).isEqualTo("python");
    }

    @Test
    void linksInAPackageAreNotFollowed() throws IOException {
        write("salt/index.js", "private/notes.js");
        Files.createSymbolicLink(scratch.resolve("salt/notes.js"), scratch.resolve("private/notes.js"));
        Files.createSymbolicLink(scratch.resolve("salt/more"), scratch.resolve("private"));

        try (PackageSource source = open(new Dependency.InFolder(scratch.resolve("salt"), List.of()))) {
            assertThat(source.paths()).containsExactly("index.js");
            assertThat(source.item("notes.js")).isEmpty();
            Item.Bytes beyond =
                    (Item.Bytes) source.item("more/notes.js").orElseThrow().content();
            assertThatIOException().isThrownBy(() -> beyond.read(100));
        }
        try (PackageSource source = open(new Dependency.InFolder(scratch.resolve("salt"), List.of("more/notes.js")))) {
            assertThat(source.paths()).isEmpty();
        }
    }

    @Test
    void aJarGivesItsFilesButNoneWhoseNameLeavesIt() throws IOException {
        Path jar = scratch.resolve("salt-sources.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("org/", "org/Salt.java", "../Up.java", "/Top.java")) {
                out.putNextEntry(new ZipEntry(name));
                out.write("class Salt {}".getBytes(StandardCharsets.UTF_8));
            }
        }

        FixtureLibrary library = FixtureLibrary.read(at(new Dependency.InArchive(jar)));

        assertThat(library.paths()).containsExactly("org/Salt.java");
        assertThat(library.file("org/Salt.java").text()).isEqualTo("class Salt {}");
    }

    @Test
    void aDamagedJarSaysSo() throws IOException {
        write("salt-sources.jar");

        try (PackageSource source = open(new Dependency.InArchive(scratch.resolve("salt-sources.jar")))) {
            assertThat(source.list("")).isEmpty();
            assertThat(source.trouble().orElseThrow()).contains("salt-sources.jar cannot be read", "Install it again");
        }
    }

    private static PackageSource open(Dependency.Location location) {
        return PackageSource.of(at(location)).orElseThrow();
    }

    private static Dependency at(Dependency.Location location) {
        return new Dependency("test", "salt", "1.0", "", true, List.of(), location);
    }

    private void write(String... paths) throws IOException {
        for (String path : paths) {
            Files.createDirectories(scratch.resolve(path).getParent());
            Files.writeString(scratch.resolve(path), "x = 1\n");
        }
    }
}
