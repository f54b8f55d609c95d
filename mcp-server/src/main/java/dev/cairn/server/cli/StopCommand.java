package dev.cairn.server.cli;

import dev.cairn.server.engine.Engine;
import picocli.CommandLine.Command;

/** Ends the engine. */
@Command(description = "End the engine, and wait until it is gone.")
final class StopCommand extends AnnotatedCommand implements Runnable {

    @Override
    public void run() {
        boolean ran = new Engine(Environment.data()).stop();
        terminal().println(ran ? "The engine has stopped." : "No engine is running.");
    }
}
