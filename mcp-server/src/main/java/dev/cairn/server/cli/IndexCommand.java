package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.server.render.StatusReply;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Model.OptionSpec;

/** Indexes a folder to the end, and may then keep it current. */
final class IndexCommand extends ToolCommand {
    static final int NO_TIME_LIMIT = (int) Duration.ofDays(365).toSeconds();
    private static final Duration WATCH_REPORT_INTERVAL = Duration.ofSeconds(1);

    IndexCommand() {
        super(Tools.INDEX, "Index a folder, by default the working directory.");
    }

    @Override
    List<OptionSpec> ownOptions() {
        return List.of(OptionSpec.builder("--watch")
                .description("Keep it current until interrupted.")
                .build());
    }

    @Override
    int run(Map<String, Object> given, Terminal terminal) throws InterruptedException {
        if (!given.containsKey("path")) {
            given.put(
                    "path",
                    given.containsKey("root")
                            ? "."
                            : Environment.defaultRoot("name the folder").toString());
        }
        resolvePath(given);

        boolean watch = option("--watch", false);
        given.putIfAbsent("wait_seconds", NO_TIME_LIMIT);
        Arguments arguments = Arguments.checkUncapped(tool, given);
        IndexResult result;
        try (Session session = Environment.unrestrictedSession()) {
            result = terminal.withProgress(call -> session.index(Tools.INDEX.request(arguments), call));
            terminal.println(
                    arguments.json()
                            ? StatusReply.write(result, arguments.envelope())
                            : StatusReply.write(
                                    session.status(new StatusRequest(
                                            null, result.root().toString(), null)),
                                    arguments.envelope()));
        }
        if (result.state() == FolderState.FAILED || result.state() == FolderState.MISSING) {
            return 1;
        }
        if (watch) {
            watch(result.root(), terminal);
        }
        return 0;
    }

    /** Asking again and again also brings the engine back, should it die. */
    private static void watch(Path root, Terminal terminal) throws InterruptedException {
        try (Session session = Environment.session(List.of(root), List.of(), false)) {
            session.awaitSearchable(Call.plain());
            terminal.note("Watching " + root + ". Press Ctrl-C to stop.");
            String reported = "";
            while (true) {
                for (StatusResult.Folder folder :
                        session.status(StatusRequest.ALL).folders()) {
                    String line = "%s: files %d, chunks %d"
                            .formatted(
                                    folder.state().name().toLowerCase(Locale.ROOT),
                                    folder.files().indexed(),
                                    folder.chunks());
                    if (folder.state() != FolderState.INDEXING && !line.equals(reported)) {
                        terminal.note(line);
                        reported = line;
                    }
                }
                Thread.sleep(WATCH_REPORT_INTERVAL.toMillis());
            }
        }
    }
}
