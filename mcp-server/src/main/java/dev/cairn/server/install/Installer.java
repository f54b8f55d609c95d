package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Works out the edits that connect one client to Cairn, or disconnect it.
 *
 * @param project the project's real path, asked for only by the edits that need it
 * @param forUser whether to prefer the user's file to the project's
 */
public record Installer(Client client, Supplier<Path> project, boolean forUser, Map<String, String> variables) {
    private static final String SERVER = "cairn";
    private static final String ROOT = "--root";

    /** Keys, variables and arguments that the user has added to Cairn's entry stay. */
    public FileEdit addServer(Launch launch) {
        return configFile().add(text -> client.editor().merge(text, wanted(launch, entryIn(text))));
    }

    public FileEdit removeServer() {
        return configFile().remove(this::withoutServer);
    }

    /** The names of the settings that this shell has and the server may not get, given the edit that adds it. */
    public List<String> withheldSettings(FileEdit server) {
        JsonNode given = entryIn(server.after()).path("env");
        return ServerVariables.SETTINGS.stream()
                .filter(name -> client.withholdsVariables()
                        && !variables.getOrDefault(name, "").isBlank()
                        && !given.has(name))
                .toList();
    }

    /** The entry as a new file would have it, so without the user's other entries and their keys. */
    public String sample(Launch launch) {
        return client.editor().merge("", wanted(launch, entryIn("")));
    }

    /** Throws for a client that has no hooks. */
    public FileEdit addHooks(Launch launch) {
        HookEntries hooks = HookEntries.required(client);
        return hooksFile(hooks).add(text -> hooks.put(text, hookCommand(launch)));
    }

    /** The hooks as a new file would have them. */
    public String sampleHooks(Launch launch) {
        return HookEntries.required(client).put("", hookCommand(launch));
    }

    /** Empty if none are installed, so that a broken file of other hooks is not in the way. */
    public Optional<FileEdit> removeHooks() {
        return HookEntries.of(client)
                .filter(hooks -> HookEntries.areIn(FileEdit.peek(hooksPath(hooks))))
                .map(hooks -> hooksFile(hooks).remove(hooks::remove));
    }

    private String hookCommand(Launch launch) {
        return literal(HookEntries.command(launch, forUser ? null : project.get()));
    }

    private Path hooksPath(HookEntries hooks) {
        return forUser
                ? client.userFile(variables).resolveSibling("hooks.json")
                : project.get().resolve(hooks.file());
    }

    private UserFile hooksFile(HookEntries hooks) {
        DataDirectory data = DataDirectory.from(variables);
        return forUser
                ? new UserFile(hooksPath(hooks), client.userFolder(variables), data, hooks::remove)
                : new UserFile(inProject(hooks.file()), project.get(), data, hooks::remove);
    }

    /** The name of the file that the block goes into. Empty for a client that reads no instructions from a project. */
    private Optional<String> instructionsFile() {
        return client.instructionsFile().map(usual -> instructionFiles().chosen());
    }

    public Optional<FileEdit> addInstructions(String instructions) {
        return instructionsFile()
                .map(name -> instructions(name).add(text -> InstructionBlock.put(text, instructions, client)));
    }

    /** An edit for each file that has this client's block. */
    public List<FileEdit> removeInstructions() {
        return removeInstructionsExcept(Optional.empty());
    }

    /** The same for all but the file in which the block now belongs. */
    public List<FileEdit> removeMisplacedInstructions() {
        return removeInstructionsExcept(instructionsFile());
    }

    private List<FileEdit> removeInstructionsExcept(Optional<String> kept) {
        if (client.instructionsFile().isEmpty()) {
            return List.of();
        }
        InstructionFiles files = instructionFiles();
        // One may be a link to another.
        Set<Path> seen = new HashSet<>();
        kept.ifPresent(name -> seen.add(AbsolutePaths.real(inProject(name))));
        List<FileEdit> edits = new ArrayList<>();
        for (String name : files.candidates()) {
            String text = files.textOf(name);
            // A block that names no client is this one's only in its usual file.
            boolean isOurs = InstructionBlock.clients(text).contains(client.id())
                    || (client.instructionsFile().orElseThrow().equals(name) && InstructionBlock.isIn(text));
            if (isOurs && seen.add(AbsolutePaths.real(inProject(name)))) {
                edits.add(instructions(name).remove(present -> InstructionBlock.remove(present, client)));
            }
        }
        return edits.stream().filter(FileEdit::changesAnything).toList();
    }

    private InstructionFiles instructionFiles() {
        return new InstructionFiles(client, project.get(), variables);
    }

    private UserFile instructions(String name) {
        return new UserFile(inProject(name), project.get(), DataDirectory.from(variables), InstructionBlock::remove);
    }

    private UserFile configFile() {
        DataDirectory data = DataDirectory.from(variables);
        return client.projectFile()
                .filter(name -> !forUser)
                .map(name -> new UserFile(inProject(name), project.get(), data, this::withoutServer))
                .orElseGet(() -> new UserFile(
                        client.userFile(variables), client.userFolder(variables), data, this::withoutServer));
    }

    private String withoutServer(String text) {
        ConfigEditor editor = client.editor();
        return entryIn(text).isMissingNode()
                ? text
                : editor.removeIfEmpty(
                        editor.remove(text, List.of(client.serversKey(), SERVER)), List.of(client.serversKey()));
    }

    /** A link may have come with a clone, and must not send the write elsewhere. */
    private Path inProject(String name) {
        Path file = project.get().resolve(name);
        Path real = AbsolutePaths.real(file);
        if (!real.startsWith(project.get())) {
            throw FileEdit.refusal(
                    file, new CannotEditException("it is a link to %s, outside the project".formatted(real)));
        }
        return file;
    }

    private JsonNode entryIn(String text) {
        return client.editor().read(text).path(client.serversKey()).path(SERVER);
    }

    private ObjectNode wanted(Launch launch, JsonNode present) {
        if (present.has("url")) {
            throw new CannotEditException("its server `cairn` is one at a URL, which --remove would take out");
        }
        ObjectNode wanted = Json.MAPPER.createObjectNode();
        ObjectNode entry = wanted.putObject(client.serversKey()).putObject(SERVER);
        if (client.namesTheTransport()) {
            entry.put("type", "stdio");
        }
        entry.put("command", literal(launch.launcher().toString()));
        arguments(present.path("args")).forEach(entry.putArray("args")::add);
        if (client == Client.CODEX) {
            entry.set("env_vars", passedVariables(present.path("env_vars")));
        }
        ObjectNode environment = entry.putObject("env");
        launch.environment().forEach((name, value) -> environment.put(name, literal(value)));
        return wanted;
    }

    /** Codex gives a server only the variables that its entry names. An item is a name, or a table with one. */
    private static ArrayNode passedVariables(JsonNode present) {
        ArrayNode passed = Json.MAPPER.createArrayNode();
        present.forEach(passed::add);
        List<String> named = passed.valueStream()
                .map(item -> item.path("name").asText(item.asText()))
                .toList();
        ServerVariables.ALL.stream().filter(name -> !named.contains(name)).forEach(passed::add);
        return passed;
    }

    private List<String> arguments(JsonNode present) {
        List<String> arguments = new ArrayList<>(
                present.path(0).asText().equals("serve")
                        ? present.valueStream().map(JsonNode::asText).toList()
                        : List.of("serve"));
        // Codex starts a user's server in each session's folder, and a replica has no folder.
        if ((forUser && client == Client.CODEX)
                || arguments.stream().anyMatch(argument -> argument.startsWith("--from"))) {
            return arguments;
        }
        List<String> root = List.of(ROOT, literal(project.get().toString()));
        if (Collections.indexOfSubList(arguments, root) >= 0) {
            return arguments;
        }
        // In a project's file, the first root is where the project used to be. A user's file collects projects.
        int first = arguments.indexOf(ROOT);
        if (client.projectFile().isPresent() && first >= 0 && first + 1 < arguments.size()) {
            arguments.set(first + 1, root.get(1));
        } else {
            arguments.addAll(root);
        }
        return arguments;
    }

    private String literal(String path) {
        if (client.expandsVariables() && path.contains("${")) {
            throw new CannotEditException(
                    "%s would read part of the path %s as a variable".formatted(client.id(), path));
        }
        return path;
    }
}
