package dev.cairn.server.engine;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.ResourceLimits;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains the end of an engine that could not do so itself, from what its JVM printed and what it was started with. */
final class EngineFailures {
    private EngineFailures() {}

    /** {@code how} continues "Cairn's engine". */
    static CairnException ended(EngineFiles files, String how, String otherwise) {
        String printed = printed(files);
        String options = Stream.of("CAIRN_JAVA_OPTS", "JAVA_TOOL_OPTIONS")
                .filter(name -> !System.getenv().getOrDefault(name, "").isBlank())
                .collect(Collectors.joining(" and "));
        String remedy = options.isEmpty()
                ? otherwise
                : "Correct or unset %s. If that is not it: %s".formatted(options, otherwise);
        return ErrorCode.INTERNAL.failure(ResourceLimits.ofThisProcess()
                .addTo("Cairn's engine %s%s. %s"
                        .formatted(how, printed.isEmpty() ? "" : " (" + printed + ")", remedy)));
    }

    private static String printed(EngineFiles files) {
        try {
            String lines = Texts.decode(Files.readAllBytes(files.console()))
                    .lines()
                    .filter(line -> !line.startsWith("Picked up ") && !line.startsWith("\tat "))
                    .map(line -> line.replaceFirst("^#", "").strip())
                    .filter(line -> !line.isEmpty())
                    .limit(2)
                    .collect(Collectors.joining(" "));
            return Texts.abbreviate(lines, 300);
        } catch (IOException e) {
            return "";
        }
    }
}
