package dev.cairn.server.training;

import dev.cairn.server.cli.CairnCommand;
import dev.cairn.server.runtime.DeferredLogging;

/** Serves a project until its input ends and then runs commands on it, so that one archive suits every kind of front. */
public final class TrainingFront {
    private TrainingFront() {}

    /** Takes the project's folder. */
    public static void main(String[] args) {
        DeferredLogging.install();
        String project = args[0];
        System.exit(CairnCommand.execute("serve", "--root", project)
                | CairnCommand.execute("search", "--root", project, "sum the prices")
                | CairnCommand.execute("search", "--root", project, "--exact", "--json", "--limit", "3", "tax")
                | CairnCommand.execute("graph", "--root", project, "--relation", "callers", "Cart.tax")
                | CairnCommand.execute("read", "--root", project, "Cart.total")
                | CairnCommand.execute("status")
                | CairnCommand.execute("stop"));
    }
}
