package dev.cairn.source.git;

import dev.cairn.api.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Git's index of which paths each commit changed, with which `git log -L` skips most commits. It is written into a
 * folder of our own that borrows the repository's objects, so the repository stays as it is.
 */
public final class CommitGraph {
    private static final Logger LOG = LoggerFactory.getLogger(CommitGraph.class);

    private CommitGraph() {}

    /** False if git could not write it within its time limit, which costs only speed. */
    public static boolean write(Checkout checkout, Path folder, int mostCommits, Cancellation cancellation) {
        try {
            Path info = Files.createDirectories(folder.resolve("info"));
            // A git that was stopped leaves its lock.
            Files.deleteIfExists(info.resolve("commit-graph.lock"));
            GitCommand.Output output = new GitCommand(checkout.repository().top(), cancellation)
                    .withObjects(folder, checkout.repository())
                    .runUpToLimit(
                            List.of(
                                    "commit-graph",
                                    "write",
                                    "--stdin-commits",
                                    "--changed-paths",
                                    "--no-progress",
                                    "--max-new-filters=" + mostCommits),
                            checkout.requireHead() + "\n");
            return output.status() == 0;
        } catch (IOException e) {
            LOG.debug("Cannot write a commit graph for {}", checkout.folder(), e);
            return false;
        }
    }
}
