package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cairn's entries in a client's file of hooks.
 *
 * @param file in the project
 * @param events each with its matcher, or ""
 * @param isGrouped whether an entry holds a list of commands, or is one
 */
record HookEntries(String file, List<Map.Entry<String, String>> events, boolean isGrouped, boolean hasVersion) {
    private static final JsonEditor EDITOR = new JsonEditor();
    private static final String HOOKS = "hooks";
    private static final String COMMAND = "command";
    private static final String VERSION = "version";
    private static final Pattern OWN_COMMAND = Pattern.compile("/bin/cairn'? hook\\b");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w/.=-]+");

    /** The launcher gives up long before. This bounds a login shell that is slow to start. */
    private static final int TIMEOUT_SECONDS = 5;

    /** They run after a tool, since a hook that fails before one blocks it in some clients. */
    static Optional<HookEntries> of(Client client) {
        Map.Entry<String, String> start = Map.entry("SessionStart", "");
        Map.Entry<String, String> prompt = Map.entry("UserPromptSubmit", "");
        return Optional.ofNullable(
                switch (client) {
                    case CLAUDE_CODE ->
                        new HookEntries(
                                ".claude/settings.local.json",
                                List.of(start, prompt, Map.entry("PostToolUse", "Grep|Bash")),
                                true,
                                false);
                    case CODEX ->
                        new HookEntries(
                                ".codex/hooks.json",
                                List.of(start, prompt, Map.entry("PostToolUse", "^Bash$")),
                                true,
                                false);
                    case VSCODE ->
                        new HookEntries(
                                ".github/hooks/cairn.json", List.of(start, Map.entry("PostToolUse", "")), false, false);
                    case CURSOR ->
                        new HookEntries(
                                ".cursor/hooks.json",
                                List.of(Map.entry("sessionStart", ""), Map.entry("postToolUse", "^(Grep|Shell)$")),
                                false,
                                true);
                    case CLAUDE_DESKTOP -> null;
                });
    }

    static HookEntries required(Client client) {
        return of(client)
                .orElseThrow(() ->
                        ErrorCode.INVALID_ARGUMENT.failure("%s has no hooks. Run this without --hooks.", client.id()));
    }

    /** One simple command, as Cursor may append a here-document to it. */
    static String command(Launch launch, @Nullable Path project) {
        List<String> words = new ArrayList<>();
        launch.environment().forEach((name, value) -> words.add(name + "=" + value));
        if (!words.isEmpty()) {
            words.add(0, "env");
        }
        words.addAll(List.of(launch.launcher().toString(), "hook"));
        if (project != null) {
            words.addAll(List.of("--root", project.toString()));
        }
        return String.join(" ", words.stream().map(HookEntries::quoted).toList());
    }

    static boolean areIn(String text) {
        return OWN_COMMAND.matcher(text).find();
    }

    /** Of an entry that is there, only the command changes. */
    String put(String original, String command) {
        String text = original;
        if (hasVersion && !EDITOR.read(text).has(VERSION)) {
            text = EDITOR.put(text, List.of(VERSION), IntNode.valueOf(1));
        }
        for (Map.Entry<String, String> event : events) {
            List<String> list = List.of(HOOKS, event.getKey());
            JsonNode present = at(text, list);
            Optional<List<String>> own = firstOwn(present, list);
            if (own.isPresent()) {
                text = EDITOR.put(text, below(own.get(), COMMAND), TextNode.valueOf(command));
            } else if (present.isArray()) {
                text = EDITOR.put(text, below(list, present.size()), entry(event.getValue(), command));
            } else if (present.isMissingNode()) {
                ObjectNode wanted = Json.MAPPER.createObjectNode();
                wanted.putObject(HOOKS).putArray(event.getKey()).add(entry(event.getValue(), command));
                text = EDITOR.merge(text, wanted);
            } else {
                throw new CannotEditException("`%s` is not a list".formatted(String.join(".", list)));
            }
        }
        return text;
    }

    String remove(String original) {
        String text = original;
        List<String> top = List.of(HOOKS);
        for (Optional<List<String>> own = firstOwn(at(text, top), top);
                own.isPresent();
                own = firstOwn(at(text, top), top)) {
            List<String> path = own.get();
            boolean isAloneInGroup =
                    path.size() > 3 && at(text, path.subList(0, 4)).size() == 1;
            text = EDITOR.remove(text, isAloneInGroup ? path.subList(0, 3) : path);
            text = EDITOR.removeIfEmpty(EDITOR.removeIfEmpty(text, path.subList(0, 2)), top);
        }
        ObjectNode left = EDITOR.read(text);
        return hasVersion && !text.equals(original) && left.size() == 1 && left.has(VERSION)
                ? EDITOR.remove(text, List.of(VERSION))
                : text;
    }

    private ObjectNode entry(String matcher, String command) {
        ObjectNode entry = Json.MAPPER.createObjectNode();
        if (!matcher.isEmpty()) {
            entry.put("matcher", matcher);
        }
        (isGrouped ? entry.putArray(HOOKS).addObject() : entry)
                .put("type", COMMAND)
                .put(COMMAND, command)
                .put("timeout", TIMEOUT_SECONDS);
        return entry;
    }

    /** The path of the first object, at or below a node, whose command is Cairn's. */
    private static Optional<List<String>> firstOwn(JsonNode node, List<String> path) {
        if (path.size() > 2 && areIn(node.path(COMMAND).asText())) {
            return Optional.of(path);
        }
        Stream<String> keys = node.isArray()
                ? Stream.iterate(0, index -> index < node.size(), index -> index + 1)
                        .map(String::valueOf)
                : node.propertyStream().map(Map.Entry::getKey);
        return keys.flatMap(key -> firstOwn(child(node, key), below(path, key)).stream())
                .findFirst();
    }

    private static JsonNode at(String text, List<String> path) {
        JsonNode node = EDITOR.read(text);
        for (String key : path) {
            node = child(node, key);
        }
        return node;
    }

    private static JsonNode child(JsonNode node, String key) {
        return node.isArray() && key.matches("\\d+") ? node.path(Integer.parseInt(key)) : node.path(key);
    }

    private static List<String> below(List<String> path, Object key) {
        return Stream.concat(path.stream(), Stream.of(key.toString())).toList();
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
