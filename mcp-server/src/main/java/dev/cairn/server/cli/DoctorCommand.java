package dev.cairn.server.cli;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Finding;
import dev.cairn.api.Session;
import dev.cairn.core.Json;
import dev.cairn.server.runtime.Failures;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the engine's checks, and fails only if something in use is broken. */
@Command(description = "Check the platform, natives, models, providers and stores.")
final class DoctorCommand extends AnnotatedCommand implements Callable<Integer> {

    @Option(names = "--fix", description = "Rebuild stores that disagree with the catalog.")
    private boolean fix;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Terminal terminal = terminal();
        List<Finding> findings = terminal.withProgress(this::examine);
        if (json) {
            terminal.println(Json.write(Map.of("findings", findings)));
        } else {
            for (Finding finding : findings) {
                String level = finding.level().name().toLowerCase(Locale.ROOT);
                terminal.println("%-6s %s: %s".formatted(level, finding.check(), finding.detail()));
            }
        }
        return findings.stream().anyMatch(finding -> finding.level() == Finding.Level.BROKEN) ? 1 : 0;
    }

    private List<Finding> examine(Call call) {
        try (Session session = Environment.unrestrictedSession()) {
            return session.doctor(fix, call);
        } catch (CairnException e) {
            return List.of(new Finding(
                    "engine", Finding.Level.BROKEN, Failures.explain(e).getMessage()));
        }
    }
}
