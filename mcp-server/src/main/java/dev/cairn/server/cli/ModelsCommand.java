package dev.cairn.server.cli;

import dev.cairn.core.Json;
import dev.cairn.model.embed.Embedders;
import dev.cairn.model.store.Model;
import dev.cairn.model.store.ModelStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists, downloads and imports models. It needs no engine: the store is safe across processes. */
@Command(description = "List, download or import models.", synopsisSubcommandLabel = "[list | download | import]")
final class ModelsCommand extends AnnotatedCommand implements Runnable {

    private static final String JSON = "Print JSON.";

    /** A line of the list. Its state is "built_in", "installed" or "available". */
    record Entry(String id, String state, long bytes, boolean pinned, String license, String source, String purpose) {}

    @Option(names = "--json", description = JSON)
    private boolean json;

    private final ModelStore store;

    ModelsCommand() {
        this(new ModelStore(Environment.data(), System.getenv()));
    }

    ModelsCommand(ModelStore store) {
        this.store = store;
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
                true,
                "Apache-2.0",
                "sentence-transformers/all-MiniLM-L6-v2",
                "Text embeddings in English; the default"));
        for (Model model : store.list()) {
            String state = store.installed(model.id()).isPresent() ? "installed" : "available";
            entries.add(new Entry(
                    model.id(),
                    state,
                    model.bytes(),
                    model.isPinned(),
                    model.license(),
                    model.source(),
                    model.purpose()));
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
            if (store.installed(model.id()).isEmpty()) {
                terminal.note("Downloading %s (%s, %s) from %s"
                        .formatted(model.id(), size(model.bytes()), model.license(), model.source()));
            } else if (!model.isPinned()) {
                terminal.note(
                        "%s is unpinned, so the files that are here were not verified. To download them again, delete its folder."
                                .formatted(model.id()));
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
        if (!model.isPinned()) {
            terminal().note("The manifest has no checksum for some of these files, so they were not verified.");
        }
        terminal().println("%s is in %s".formatted(model.id(), installed));
    }

    private static String table(List<Entry> entries) {
        int width =
                entries.stream().mapToInt(entry -> entry.id().length()).max().orElseThrow();
        String layout = "%-" + width + "s  %-9s  %7s  %-10s  %s\n";
        StringBuilder table = new StringBuilder(layout.formatted("MODEL", "STATE", "SIZE", "LICENCE", "PURPOSE"));
        for (Entry entry : entries) {
            String purpose = entry.purpose() + (entry.pinned() ? "" : " (unpinned)");
            table.append(layout.formatted(
                    entry.id(), entry.state().replace('_', ' '), size(entry.bytes()), entry.license(), purpose));
        }
        if (!entries.stream().allMatch(Entry::pinned)) {
            table.append(
                    "\nAn unpinned model is verified only as it is downloaded, against the checksums that the hub reports.\n");
        }
        return table.toString();
    }

    private static String size(long bytes) {
        return bytes == 0 ? "-" : Math.max(1, Math.round(bytes / 1e6)) + " MB";
    }
}
