package dev.cairn.server.cli;

import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.server.tools.Arguments;
import dev.cairn.server.tools.Tool;
import dev.cairn.server.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/** Runs a tool on the working directory or {@code --root}, which is indexed first if need be. */
class QueryCommand extends ToolCommand {
    private static final Set<String> NAMES_A_FILE = Set.of("path", "target");

    QueryCommand(Tool tool, String description, String... formats) {
        super(tool, description + (takesReports(tool) ? " Give - to read the text from standard input." : ""), formats);
    }

    @Override
    final int run(Map<String, Object> given, Terminal terminal) {
        String named = (String) given.remove("root");
        Path root = named == null ? Environment.defaultRoot("give --root") : folderOrGone(named);
        String first = tool.parameters().get(0).name();
        // An exact search for a hyphen means just that.
        if (takesReports(tool)
                && "-".equals(given.get(first))
                && !option("--exact", false)
                && !option("--regex", false)) {
            given.put(first, StandardInput.read(System.in));
        }
        if (NAMES_A_FILE.contains(first)) {
            // The index may begin above the folder that a person types a file's name in.
            given.computeIfPresent(
                    first,
                    (name, value) -> root.resolve((String) value).toFile().isFile()
                            ? root.resolve((String) value).toString()
                            : value);
        }
        List<Path> allowed = allowed(given);
        Arguments arguments = Arguments.checkUncapped(tool, given);
        List<Path> roots =
                Stream.concat(Stream.of(root), siblings().stream()).distinct().toList();
        try (Session session = Environment.session(roots, allowed, true)) {
            terminal.println(terminal.withProgress(call -> {
                session.awaitSearchable(call);
                return answer(session, arguments, call, terminal);
            }));
        }
        return 0;
    }

    @Override
    List<OptionSpec> ownOptions() {
        return List.of(Tools.SEARCH, Tools.GRAPH, Tools.READ).contains(tool)
                ? List.of(
                        foldersOption("--allow", "Read the dependencies under this folder, such as ~/.m2/repository."))
                : List.of();
    }

    static OptionSpec foldersOption(String name, String description) {
        return OptionSpec.builder(name)
                .paramLabel("FOLDER")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description + " Repeatable.")
                .build();
    }

    final List<Path> folders(String option) {
        return option(option, List.<String>of()).stream()
                .map(Environment::existingFolder)
                .toList();
    }

    /** The engine knows whether a folder that is gone has media to answer from. */
    private static Path folderOrGone(String named) {
        Path folder = Environment.absolute(named);
        return Files.notExists(folder) ? folder : Environment.existingFolder(named);
    }

    private static boolean takesReports(Tool tool) {
        return tool.equals(Tools.SEARCH) || tool.equals(Tools.ASK);
    }

    /** What the command may read outside the root. It may rewrite the arguments that name it. */
    List<Path> allowed(Map<String, Object> given) {
        return folders("--allow");
    }

    /** The folders to work in beside the root. */
    List<Path> siblings() {
        return List.of();
    }

    /** What is left to print. */
    String answer(Session session, Arguments arguments, Call call, Terminal terminal) {
        return tool.run(session, arguments, call).text();
    }
}
