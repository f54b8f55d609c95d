package dev.cairn.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockFileTest {
    @Test
    void keepsOthersOutUntilItIsClosed(@TempDir Path folder) throws IOException {
        Path file = folder.toRealPath().resolve(".lock");
        Cancellation cancelled = new Cancellation();
        cancelled.cancel();
        try (LockFile held = LockFile.tryLock(file)) {
            assertThat(held).isNotNull();
            assertThat(LockFile.tryLock(file)).isNull();
            assertThatThrownBy(() -> LockFile.inFolder(folder, cancelled, () -> {}))
                    .isInstanceOf(CairnException.class);
        }
        LockFile.inFolder(folder, cancelled, () -> Files.createFile(folder.resolve("written")));
        assertThat(folder.resolve("written")).exists();
    }

    @Test
    void isFreeAgainAfterItCouldNotBeOpened(@TempDir Path parent) throws IOException {
        Path file = parent.toRealPath().resolve("missing/.lock");
        assertThatThrownBy(() -> LockFile.tryLock(file)).isInstanceOf(IOException.class);
        Files.createDirectory(parent.resolve("missing"));
        try (LockFile held = LockFile.tryLock(file)) {
            assertThat(held).isNotNull();
        }
    }
}
