package dev.cairn.server.cli;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.embed.Embedders;
import dev.cairn.model.store.Model;
import dev.cairn.model.store.ModelStore;
import dev.cairn.server.engine.Engine;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists, downloads, imports and chooses models. Only choosing concerns the engine: the store is safe across processes. */
@Command(
        description = "List, download, import or choose models.",
        synopsisSubcommandLabel = "[list | download | import | use]")
final class ModelsCommand extends AnnotatedCommand implements Runnable {

    private static final String JSON = "Print JSON.";

    /** A line of the list. Its state is "built_in", "installed" or "available". */
    record Entry(String id, String state, long bytes, String license, String source, String purpose) {}

    @Option(names = "--json", description = JSON)
    private boolean json;

    private final DataDirectory data;
    private final Map<String, String> variables;
    private final ModelStore store;

    ModelsCommand() {
        this(Environment.data(), System.getenv());
    }

    ModelsCommand(DataDirectory data, Map<String, String> variables) {
        this.data = data;
        this.variables = variables;
        this.store = new ModelStore(data, variables);
    }

    @Override
    public void run() {
        list(json);
    }

    @Command(name = "list", description = "List the models, and which are installed. This is the default.")
    void list(@Option(names = "--json", description = JSON) boolean asJson) {
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry(
                Embedders.BUILT_IN,
                "built_in",
                0,
                "Apache-2.0",
                "sentence-transformers/all-MiniLM-L6-v2",
                "Text embeddings in English; the default"));
        for (Model model : store.list()) {
            String state = store.installed(model.id()).isPresent() ? "installed" : "available";
            entries.add(new Entry(model.id(), state, model.bytes(), model.license(), model.source(), model.purpose()));
        }
        terminal().println(asJson || json ? Json.write(Map.of("models", entries)) : table(entries));
    }

    @Command(
            name = "download",
            description = "Download models. An interrupted download resumes, and a damaged file is replaced.")
    void download(
            @Parameters(paramLabel = "MODEL", arity = "1..*", description = "An id from the list.") List<String> ids) {
        Terminal terminal = terminal();
        if (ids.stream().anyMatch(Embedders.BUILT_IN::equalsIgnoreCase)) {
            terminal.println(Embedders.BUILT_IN + " is built in.");
        }
        // Every name is checked before the first download starts.
        for (Model model : ids.stream()
                .filter(id -> !id.equalsIgnoreCase(Embedders.BUILT_IN))
                .map(store::model)
                .toList()) {
            for (Path damaged : store.damaged(model.id())) {
                terminal.note("Replacing the damaged file " + damaged);
                FileUtils.deleteQuietly(damaged.toFile());
            }
            long bytes = store.bytesToDownload(model.id());
            if (bytes > 0) {
                terminal.note("Downloading %s (%s, %s) from %s"
                        .formatted(model.id(), size(bytes), model.license(), model.source()));
            }
            Path folder = terminal.withProgress(call -> store.ensure(model.id(), call.progress(), call.cancellation()));
            terminal.println("%s is in %s".formatted(model.id(), folder));
        }
    }

    @Command(name = "import", description = "Copy a model from a folder, for a machine that cannot download it.")
    void importFrom(
            @Parameters(paramLabel = "MODEL", description = "An id from the list.") String id,
            @Parameters(paramLabel = "FOLDER", description = "A folder that holds the model's files.") String folder) {
        Model model = store.model(id);
        Path installed = store.importFrom(id, Environment.existingFolder(folder));

        terminal().println("%s is in %s".formatted(model.id(), installed));
    }

    @Command(name = "use", description = "Download an embedding model, and make it that of every client.")
    int use(
            @Parameters(paramLabel = "MODEL", description = "The id of an embedding model from the list.") String name,
            @Option(names = "--root", paramLabel = "FOLDER", description = "Also embed this folder now. Repeatable.")
                    @Nullable
                    List<String> roots) {
        String id = Embedders.localId(name, data);
        List<Path> folders = Stream.ofNullable(roots)
                .flatMap(List::stream)
                .map(Environment::existingFolder)
                .toList();
        if (Embedders.isChosenBy(variables)) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "CAIRN_EMBED_MODEL is set, and would override the choice. Unset it, and run this again.");
        }
        Embedders.requireLocal(data);
        download(List.of(id));
        Embedders.record(id, data);
        // An engine reads config.json as it starts, and its clients start another by themselves.
        new Engine(data).stop();
        terminal().println("%s is now the embedding model in %s".formatted(id, data.configFile()));
        return folders.stream().mapToInt(this::embed).max().orElse(0);
    }

    /** Returns the exit code. */
    private int embed(Path folder) {
        IndexRequest request = Tools.INDEX.request(Arguments.checkUncapped(
                Tools.INDEX, Map.of("path", folder.toString(), "wait_seconds", IndexCommand.NO_TIME_LIMIT)));
        try (Session session = Environment.unrestrictedSession()) {
            FolderState state = terminal()
                    .withProgress(call -> session.index(request, call))
                    .state();
            terminal()
                    .println("The index of %s is %s."
                            .formatted(folder, state.name().toLowerCase(Locale.ROOT)));
            return state == FolderState.FAILED || state == FolderState.MISSING ? 1 : 0;
        }
    }

    private static String table(List<Entry> entries) {
        int width =
                entries.stream().mapToInt(entry -> entry.id().length()).max().orElseThrow();
        String layout = "%-" + width + "s  %-9s  %7s  %-10s  %s\n";
        StringBuilder table = new StringBuilder(layout.formatted("MODEL", "STATE", "SIZE", "LICENCE", "PURPOSE"));
        for (Entry entry : entries) {

            table.append(layout.formatted(
                    entry.id(),
                    entry.state().replace('_', ' '),
                    size(entry.bytes()),
                    entry.license(),
                    entry.purpose()));
        }
        return table.toString();
    }

    private static String size(long bytes) {
        return bytes == 0 ? "-" : Math.max(1, Math.round(bytes / 1e6)) + " MB";
    }
}
