package dev.cairn.server.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A subcommand whose options picocli reads from annotations, and which writes to a terminal. */
abstract class AnnotatedCommand {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    final Terminal terminal() {
        return new Terminal(spec.commandLine());
    }
}
