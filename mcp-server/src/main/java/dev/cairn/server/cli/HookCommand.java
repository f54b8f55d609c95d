package dev.cairn.server.cli;

import dev.cairn.server.engine.HookFront;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** For the help. The launcher starts {@link HookFront} itself for the forms that {@code install} writes. */
@Command(description = "Answer a client's hook; `install --hooks` sets that up.")
final class HookCommand extends AnnotatedCommand implements Runnable {
    @Option(names = "--root", paramLabel = "DIR", description = "The project. Default: where the agent works.")
    private @Nullable String root;

    @Override
    public void run() {
        HookFront.main(root == null ? new String[0] : new String[] {root});
    }
}
