package dev.cairn.core.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataDirectoryTest {
    @TempDir
    Path home;

    @Test
    void aFileInTheWayIsNamed() throws IOException {
        Path file = Files.writeString(home.resolve("file"), "");

        assertThatThrownBy(DataDirectory.at(file)::prepare).hasMessageContaining(file + " is not a folder");
        assertThatThrownBy(DataDirectory.at(file.resolve("a/b"))::prepare)
                .hasMessageContaining(file + " is not a folder");
    }

    @Test
    void eachRefusalOfTheDiskGetsItsOwnRemedy() {
        DataDirectory data = DataDirectory.at(home);

        assertThat(data.unusable(new FileSystemException("x", null, "Read-only file system")))
                .hasMessageContainingAll("read-only file system", "Mount it writable", "CAIRN_HOME");
        assertThat(data.unusable(new UncheckedIOException(new IOException("No space left on device"))))
                .hasMessageContaining("Free some room");
        assertThat(data.unusable(new AccessDeniedException("start.lock")))
                .hasMessageContainingAll("start.lock", "chmod -R u+w");
        assertThat(DataDirectory.at(home.resolve("new")).unusable(new AccessDeniedException("new")))
                .hasMessageContaining("Make " + home + " writable");
    }
}
