package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.FolderState;
import dev.cairn.api.Problem;
import dev.cairn.api.StatusResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Root may read anything, so this must run as another user, or without root's right to override permissions. */
@Tag("wide")
class UnreadableFilesTest {
    @TempDir
    Path scratch;

    @Test
    void whatMayNotBeReadIsListedAndCostsNothingElse() throws IOException {
        try (TestEngine project = new TestEngine(scratch)) {
            project.write("open.txt", "apples").write("locked.txt", "apples").write("vault/a.txt", "apples");
            permit(project, "---------");
            assertThat(Files.isReadable(project.root.resolve("vault")))
                    .as("this process overrides permissions; see .ci/steps/guarantees.sh")
                    .isFalse();

            StatusResult.Folder status = project.start().settle();
            assertThat(status.state()).isEqualTo(FolderState.PARTIAL);
            assertThat(status.problems())
                    .containsExactly(
                            new Problem("locked.txt", "cannot be read: permission denied"),
                            new Problem("vault", "the folder cannot be listed: permission denied"));
            assertThat(project.grep("apples")).containsExactly("open.txt");

            permit(project, "rwx------");
            assertThat(project.grep("apples")).containsExactly("locked.txt", "open.txt", "vault/a.txt");
            assertThat(project.settle().state()).isEqualTo(FolderState.COMPLETE);
        }
    }

    private static void permit(TestEngine project, String permissions) throws IOException {
        for (String path : List.of("locked.txt", "vault")) {
            Files.setPosixFilePermissions(project.root.resolve(path), PosixFilePermissions.fromString(permissions));
        }
    }
}
