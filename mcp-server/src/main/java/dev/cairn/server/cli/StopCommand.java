package dev.cairn.server.cli;

import dev.cairn.server.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Ends the engine. */
@Command(description = "End the engine, and wait until it is gone.")
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class StopCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        boolean ran = new Engine(Environment.data()).stop();
        new Terminal(spec.commandLine()).println(ran ? "The engine has stopped." : "No engine is running.");
    }
}
