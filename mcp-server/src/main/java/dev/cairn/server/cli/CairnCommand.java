package dev.cairn.server.cli;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.server.engine.Codecs;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.runtime.Failures;
import dev.cairn.server.tools.Tools;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ScopeType;

/** The {@code cairn} command, and the table of its subcommands. */
public final class CairnCommand {
    private static final int HELP_WIDTH = 100;

    /** Subcommands that call the session's method of the same name. */
    private static final Set<String> QUERIES = Set.of("search", "graph", "read", "ask", "moments", "status");

    /** In the help's order. Only the one that is named gets built, because picocli reflects on all that it is given. */
    private static final Map<String, Supplier<Object>> SUBCOMMANDS = new LinkedHashMap<>();

    static {
        SUBCOMMANDS.put("serve", ServeCommand::new);
        SUBCOMMANDS.put("search", () -> new QueryCommand(Tools.SEARCH, "Search code, documents and config.").spec());
        SUBCOMMANDS.put("graph", () -> new GraphCommand().spec());
        SUBCOMMANDS.put("read", () -> new ReadCommand().spec());
        SUBCOMMANDS.put("ask", () -> new AskCommand().spec());
        SUBCOMMANDS.put("moments", () -> new MomentsCommand().spec());
        SUBCOMMANDS.put("index", () -> new IndexCommand().spec());
        SUBCOMMANDS.put("status", () -> new StatusCommand().spec());
        SUBCOMMANDS.put("ui", UiCommand::new);
        SUBCOMMANDS.put("publish", PublishCommand::new);
        SUBCOMMANDS.put("models", ModelsCommand::new);
        SUBCOMMANDS.put("forget", ForgetCommand::new);
        SUBCOMMANDS.put("doctor", DoctorCommand::new);
        SUBCOMMANDS.put("install", InstallCommand::new);
        SUBCOMMANDS.put("hook", HookCommand::new);
        SUBCOMMANDS.put("stop", StopCommand::new);
        SUBCOMMANDS.put("completion", CompletionCommand::new);
    }

    private CairnCommand() {}

    /** Returns the exit code. */
    public static int execute(String... args) {
        if (args.length > 0 && QUERIES.contains(args[0])) {
            Codecs.prepareFront(args[0]);
        }
        Optional<ServeCommand> serve = ServeCommand.parsePlain(args);
        try {
            return serve.isPresent() ? serve.get().call() : commandLine(args).execute(args);
        } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
            return report(e, new PrintWriter(System.err, true, StandardCharsets.UTF_8));
        }
    }

    /** With the subcommand that {@code args} name, or else with all. */
    static CommandLine commandLine(String... args) {
        CommandSpec root = CommandSpec.create().name("cairn").version("cairn " + Build.CURRENT.version());
        root.usageMessage()
                .description("Finds where something is in code, documents and video, and cites it.")
                .exitCodeListHeading("Exit codes:%n")
                .exitCodeList(new TreeMap<>(
                        Map.of("0", "Done, also when nothing was found.", "1", "Failed.", "2", "Wrong arguments.")));
        root.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .scopeType(ScopeType.INHERIT)
                .description("Show this help.")
                .build());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());

        CommandLine cairn = new CommandLine(root);
        List<String> names = args.length > 0 && SUBCOMMANDS.containsKey(args[0])
                ? List.of(args[0])
                : List.copyOf(SUBCOMMANDS.keySet());
        for (String name : names) {
            CommandLine subcommand = new CommandLine(
                    Objects.requireNonNull(SUBCOMMANDS.get(name)).get());

            subcommand.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
            cairn.addSubcommand(name, subcommand);
        }
        // A query may well start with an @, which must not name a file of arguments.
        return cairn.setExpandAtFiles(false)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setParameterExceptionHandler((mistake, given) -> reportMistake(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command.getErr()));
    }

    private static int reportMistake(CommandLine.ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println("cairn: " + mistake.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        command.getErr().println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return ExitCode.USAGE;
    }

    private static int report(Throwable thrown, PrintWriter err) {
        CairnException failure = Failures.explain(thrown);
        err.println("cairn: " + Terminal.printable(failure.getMessage()));
        return failure.code() == ErrorCode.INVALID_ARGUMENT ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
