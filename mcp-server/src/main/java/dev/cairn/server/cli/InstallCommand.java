package dev.cairn.server.cli;

import dev.cairn.model.prompts.Prompts;
import dev.cairn.server.install.Client;
import dev.cairn.server.install.FileEdit;
import dev.cairn.server.install.Installer;
import dev.cairn.server.install.Launch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Connects an MCP client. */
@Command(description = "Add Cairn to a client's MCP configuration.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class InstallCommand extends AnnotatedCommand implements Runnable {
    private static final String BLOCK = "the block for agents";
    private static final String HOOKS = "Cairn's hooks";

    @Parameters(paramLabel = "CLIENT", description = "claude-code, claude-desktop, vscode, cursor or codex.")
    private String clientName;

    @Option(names = "--root", paramLabel = "DIR", description = "The project. Default: the working directory.")
    private @Nullable String root;

    @Option(names = "--instructions", description = "Also put a block for agents in AGENTS.md or CLAUDE.md.")
    private boolean instructions;

    @Option(names = "--hooks", description = "Also add hooks: a map at the start, and definitions after a grep.")
    private boolean hooks;

    @Option(names = "--user", description = "For codex: add it for all projects, not just this one.")
    private boolean forUser;

    @Option(names = "--remove", description = "Take Cairn and its hooks out; with --instructions, the block too.")
    private boolean remove;

    @Option(names = "--dry-run", description = "Show what would be written, and write nothing.")
    private boolean dryRun;

    @Override
    public void run() {
        Client client = Client.named(clientName);
        Installer installer = new Installer(client, this::project, forUser, System.getenv());
        Terminal terminal = terminal();
        if (remove) {
            remove(installer, terminal);
        } else {
            add(client, installer, terminal);
        }
    }

    private void add(Client client, Installer installer, Terminal terminal) {
        Launch launch = Launch.current(System.getenv());
        String block = new Prompts(Environment.data()).text("agent-instructions");
        FileEdit server = installer.addServer(launch);
        Optional<FileEdit> guidance = instructions ? installer.addInstructions(block) : Optional.empty();
        List<FileEdit> misplaced = instructions ? installer.removeMisplacedInstructions() : List.of();

        Optional<FileEdit> hooked = hooks ? Optional.of(installer.addHooks(launch)) : Optional.empty();
        terminal.println(put(server, "Cairn", installer.sample(launch)));
        hooked.ifPresent(edit -> terminal.println(put(edit, HOOKS, installer.sampleHooks(launch))));
        guidance.ifPresent(edit -> terminal.println(put(edit, BLOCK, block)));
        misplaced.forEach(edit -> terminal.println(takeOut(edit, BLOCK)));
        List<String> withheld = installer.withheldSettings(server);
        if (!withheld.isEmpty()) {
            terminal.println(
                    "This client may not pass on your shell's %s. If Cairn should use them, add them to `env` in its entry."
                            .formatted(String.join(", ", withheld)));
        }
        if (!dryRun && server.changesAnything()) {
            terminal.println(forUser && client == Client.CODEX ? "Start Codex in any project." : client.nextStep());
        }
        if (!dryRun
                && client == Client.CODEX
                && hooked.filter(FileEdit::changesAnything).isPresent()) {
            terminal.println("Codex runs the hooks once you trust them, with /hooks.");
        }
        if (!instructions) {
            terminal.println("So that agents reach for Cairn, run this with --instructions: it "
                    + (client == Client.CLAUDE_DESKTOP
                            ? "prints a short block to paste."
                            : "adds a short block to the project's instructions."));
        } else if (guidance.isEmpty()) {
            terminal.println("Paste this into the instructions of a project in the app:\n\n" + block);
        }
    }

    private void remove(Installer installer, Terminal terminal) {
        FileEdit server = installer.removeServer();
        List<FileEdit> guidance = instructions ? installer.removeInstructions() : List.of();
        // They go first, since the server's file may be the one that knows whether their folder was there.
        installer.removeHooks().ifPresent(edit -> terminal.println(takeOut(edit, HOOKS)));
        terminal.println(takeOut(server, "Cairn"));
        guidance.forEach(edit -> terminal.println(takeOut(edit, BLOCK)));
        if (instructions && guidance.isEmpty()) {
            terminal.println("No file has %s.".formatted(BLOCK));
        }
    }

    private String put(FileEdit edit, String what, String sample) {
        if (!edit.changesAnything()) {
            return "%s already has %s.".formatted(edit.file(), what);
        }
        if (dryRun) {
            return "Would put %s in %s:\n\n%s\n\n".formatted(what, edit.file(), sample.strip());
        }
        edit.apply();
        return "Put %s in %s.".formatted(what, edit.file());
    }

    private String takeOut(FileEdit edit, String what) {
        if (!edit.changesAnything()) {
            return "%s does not have %s.".formatted(edit.file(), what);
        }
        if (!dryRun) {
            edit.apply();
        }
        String removed = dryRun ? "Would remove" : "Removed";
        return edit.deletesTheFile()
                ? "%s %s, which held only %s.".formatted(removed, edit.file(), what)
                : "%s %s from %s.".formatted(removed, what, edit.file());
    }

    private Path project() {
        return root == null ? Environment.defaultRoot("give --root DIR") : Environment.existingFolder(root);
    }
}
