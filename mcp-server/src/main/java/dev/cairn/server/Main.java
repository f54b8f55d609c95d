package dev.cairn.server;

import dev.cairn.server.cli.CairnCommand;
import dev.cairn.server.runtime.DeferredLogging;

/** What {@code bin/cairn} runs. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        DeferredLogging.install();
        System.exit(CairnCommand.execute(args));
    }
}
