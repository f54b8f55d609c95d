package dev.cairn.server.cli;

import dev.cairn.api.Session;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Deletes a folder's index. */
@Command(description = "Delete a folder's index. The folder itself is not touched.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ForgetCommand extends AnnotatedCommand implements Runnable {

    @Parameters(paramLabel = "DIR", description = "The folder, which need not exist any more.")
    private String folder;

    @Override
    public void run() {
        Path root = Environment.absolute(folder);
        try (Session session = Environment.unrestrictedSession()) {
            session.forget(root);
        }
        terminal().println("Forgot " + root + ".");
    }
}
