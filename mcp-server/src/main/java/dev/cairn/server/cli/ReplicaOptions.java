package dev.cairn.server.cli;

import dev.cairn.Replica;
import dev.cairn.api.ErrorCode;
import dev.cairn.folder.published.S3Store;
import dev.cairn.server.engine.FrontVariables;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which {@code serve} is a replica of a shared index. */
final class ReplicaOptions {
    private static final int DEFAULT_POLL_SECONDS = 5;

    @Option(
            names = "--from",
            paramLabel = "URI",
            description = "Serve the index that was published to s3://bucket/prefix, and no folder.")
    private @Nullable String uri;

    @Option(names = "--poll", paramLabel = "SECONDS", description = "How often to look for a newer snapshot (5).")
    private @Nullable Integer pollSeconds;

    boolean isReplica() {
        return uri != null;
    }

    /** Empty without --from. */
    Optional<Replica> open(boolean hasFolders) {
        if (pollSeconds != null && (uri == null || pollSeconds < 1)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "--poll takes a number of seconds from 1 up, and goes with --from.");
        }
        if (uri == null) {
            return Optional.empty();
        }
        if (hasFolders) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "--from serves a snapshot and no folder. Leave out --root and --allow, or give them to a second server.");
        }
        Duration interval = Duration.ofSeconds(Objects.requireNonNullElse(pollSeconds, DEFAULT_POLL_SECONDS));
        return Optional.of(Replica.open(S3Store.open(uri), Environment.data(), FrontVariables.current(), interval));
    }
}
