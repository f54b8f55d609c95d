package dev.cairn.server.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Prints the script that completes commands and options. */
@Command(
        description = "Print a completion script for bash and zsh.",
        footer = "Load it with: source <(cairn completion)")
final class CompletionCommand implements Runnable {
    @Override
    public void run() {
        CommandLine whole = CairnCommand.commandLine();
        new Terminal(whole).println(AutoComplete.bash("cairn", whole));
    }
}
