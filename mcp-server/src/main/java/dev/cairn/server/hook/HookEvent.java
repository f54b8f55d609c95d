package dev.cairn.server.hook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a client sends to a hook. Some clients also run each other's hooks, so the input decides how to answer.
 *
 * @param directory the hook's working directory
 */
record HookEvent(JsonNode input, Path directory) {
    private static final Set<String> GREP_TOOLS = Texts.wordSet("grep rg grep_search");
    private static final Set<String> SHELL_TOOLS = Texts.wordSet("bash shell run_in_terminal");

    boolean is(String event) {
        return name().equalsIgnoreCase(event);
    }

    String conversation() {
        return text(input, "session_id", "conversation_id").orElse("");
    }

    /** Where the agent works. */
    Path folder() {
        return text(input.path("tool_input"), "cwd", "working_directory")
                .or(() -> text(input, "cwd"))
                .or(() -> Optional.ofNullable(
                        input.path("workspace_roots").path(0).textValue()))
                .map(directory::resolve)
                .orElse(directory);
    }

    /** The searches that its tool call made. */
    List<Grep> greps() {
        String tool = input.path("tool_name").asText().toLowerCase(Locale.ROOT);
        JsonNode arguments = input.path("tool_input");
        if (SHELL_TOOLS.contains(tool)) {
            return ShellGreps.in(arguments.path("command").asText(), folder());
        }
        Path searched = folder().resolve(text(arguments, "path", "file_path").orElse(""));
        return text(arguments, "pattern", "query").filter(pattern -> GREP_TOOLS.contains(tool)).stream()
                .map(pattern -> new Grep(List.of(pattern), List.of(searched)))
                .toList();
    }

    /** Codex refuses any other key, so each client gets only its own. */
    String reply(String context) {
        ObjectNode reply = Json.MAPPER.createObjectNode();
        if (isFromCursor()) {
            return reply.put("additional_context", context).toString();
        }
        reply.putObject("hookSpecificOutput").put("hookEventName", name()).put("additionalContext", context);
        // Only VS Code sends a timestamp, and its Copilot agent reads the text from the top level.
        return (input.has("timestamp") ? reply.put("additionalContext", context) : reply).toString();
    }

    private boolean isFromCursor() {
        return Character.isLowerCase(name().charAt(0));
    }

    private String name() {
        return text(input, "hook_event_name", "hookEventName").orElse("");
    }

    private static Optional<String> text(JsonNode object, String... keys) {
        return Stream.of(keys)
                .map(key -> object.path(key).asText(""))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
