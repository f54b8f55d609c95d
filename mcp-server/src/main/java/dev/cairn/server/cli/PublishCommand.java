package dev.cairn.server.cli;

import dev.cairn.admin.Publisher;
import dev.cairn.api.FolderState;
import dev.cairn.api.Session;
import dev.cairn.api.StatusResult;
import dev.cairn.folder.published.ObjectStore;
import dev.cairn.folder.published.S3Store;
import dev.cairn.folder.published.SnapshotManifest;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shares a folder's index. The engine makes the copy; this process, which alone has the credentials, uploads it. */
@Command(description = "Share a folder's index as a snapshot in an S3-compatible store.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PublishCommand extends AnnotatedCommand implements Runnable {

    @Parameters(paramLabel = "URI", description = "Where to, as s3://bucket/prefix.")
    private String uri;

    @Option(names = "--root", paramLabel = "DIR", description = "The folder. Default: the working directory.")
    private @Nullable String folder;

    @Option(names = "--transcripts", description = "Include what is said and written in analysed media.")
    private boolean transcripts;

    @Override
    public void run() {
        Path root = folder == null ? Environment.defaultRoot("give --root DIR") : Environment.existingFolder(folder);
        Terminal terminal = terminal();
        // Not one-shot, where a sub-folder would stand for the index around it, all of which would be shared.
        try (ObjectStore store = S3Store.open(uri);
                Session session = Environment.session(List.of(root), List.of(), false)) {
            SnapshotManifest published = terminal.withProgress(
                    call -> new Publisher(store, Environment.data()).publish(session, root, transcripts, call));
            StatusResult.Folder status = published.status();
            terminal.println(String.format(
                    Locale.ROOT,
                    "Published %s to %s as %s: %d files, %d chunks, %.1f MB.",
                    root,
                    store,
                    published.describe(),
                    status.files().indexed(),
                    status.chunks(),
                    published.totalBytes() / 1e6));
            if (status.state() == FolderState.PARTIAL) {
                terminal.note("Some of the folder could not be indexed. `cairn status` says what.");
            }
        }
    }
}
