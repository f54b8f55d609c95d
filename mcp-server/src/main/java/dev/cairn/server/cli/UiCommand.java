package dev.cairn.server.cli;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.server.viewer.Viewer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The front that a person's browser talks to. */
@Command(description = "Open the viewer in a browser.")
final class UiCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "Index this folder and keep it fresh. Default: the working directory.")
    private List<String> roots = new ArrayList<>();

    @Option(names = "--allow", paramLabel = "DIR", description = "Show and index folders under this one too.")
    private List<String> allowed = new ArrayList<>();

    @Option(names = "--port", paramLabel = "PORT", description = "Listen on this loopback port. Default: a free one.")
    private int port;

    @Option(names = "--no-open", description = "Print the address, and open no browser.")
    private boolean noOpen;

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > MAX_PORT) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%d is not a port. Give --port a number from 0 to %d.", port, MAX_PORT);
        }
        List<Path> folders = roots.isEmpty() && allowed.isEmpty()
                ? List.of(Environment.defaultRoot("give --root DIR"))
                : existing(roots);
        try (Session session = Environment.session(folders, existing(allowed), false);
                Viewer viewer = new Viewer(session, port)) {
            // Starts the engine and the indexing, and lets a faulty setting end the command.
            session.status(StatusRequest.ALL);
            System.out.println(viewer.address());
            System.err.println("The viewer runs at that address until you press Ctrl-C.");
            if (!noOpen) {
                openBrowser(viewer.singleUseAddress());
            }
            viewer.join();
        }
        return 0;
    }

    private static List<Path> existing(List<String> arguments) {
        return arguments.stream().map(Environment::existingFolder).toList();
    }

    private static void openBrowser(URI address) {
        String opener = opener();
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .getOutputStream()
                    .close();
        } catch (IOException e) {
            System.err.println(
                    "cairn: cannot run " + opener + ". Open the address yourself, or set BROWSER to a program.");
        }
    }

    private static String opener() {
        String chosen = System.getenv().getOrDefault("BROWSER", "");
        if (!chosen.isBlank()) {
            return chosen;
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            return "open";
        }
        return System.getenv("WSL_DISTRO_NAME") == null ? "xdg-open" : "explorer.exe";
    }
}
