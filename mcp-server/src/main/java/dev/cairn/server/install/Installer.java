package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Works out the edits that connect one client to Cairn, or disconnect it. */
public final class Installer {
    private static final String SERVER = "cairn";
    private static final String ROOT = "--root";

    private final Client client;
    private final Supplier<Path> project;
    private final boolean forUser;
    private final Map<String, String> variables;
    private final ConfigEditor editor;

    /**
     * Reads nothing yet.
     *
     * @param project the project's real path, asked for only by the edits that need it
     * @param forUser whether to prefer the user's file to the project's
     */
    public Installer(Client client, Supplier<Path> project, boolean forUser, Map<String, String> variables) {
        this.client = client;
        this.project = project;
        this.forUser = forUser;
        this.variables = variables;
        this.editor = client.editor();
    }

    /** Keys, variables and arguments that the user has added to Cairn's entry stay. */
    public FileEdit addServer(Launch launch) {
        return FileEdit.of(configFile(), text -> editor.merge(text, wanted(launch, entryIn(text))));
    }

    public FileEdit removeServer() {
        List<String> path = List.of(client.serversKey(), SERVER);
        return FileEdit.of(configFile(), text -> entryIn(text).isMissingNode() ? text : editor.remove(text, path));
    }

    /** The entry as a new file would have it, so without the user's other entries and their keys. */
    public String sample(Launch launch) {
        return editor.merge("", wanted(launch, entryIn("")));
    }

    /** Empty for a client that reads no instructions from a project. */
    public Optional<FileEdit> addInstructions(String instructions) {
        return editInstructions(text -> InstructionBlock.put(text, instructions));
    }

    public Optional<FileEdit> removeInstructions() {
        return editInstructions(InstructionBlock::remove);
    }

    private Optional<FileEdit> editInstructions(UnaryOperator<String> edit) {
        return client.instructionsFile().map(name -> FileEdit.of(inProject(name), edit));
    }

    private Path configFile() {
        return client.projectFile()
                .filter(name -> !forUser)
                .map(this::inProject)
                .orElseGet(() -> client.userFile(variables));
    }

    /** A link may have come with a clone, and must not send the write elsewhere. */
    private Path inProject(String name) {
        Path file = project.get().resolve(name);
        Path real = AbsolutePaths.real(file);
        if (!real.startsWith(project.get())) {
            throw FileEdit.refusal(file, new Uneditable("it is a link to %s, outside the project".formatted(real)));
        }
        return file;
    }

    private JsonNode entryIn(String text) {
        return editor.read(text).path(client.serversKey()).path(SERVER);
    }

    private ObjectNode wanted(Launch launch, JsonNode present) {
        if (present.has("url")) {
            throw new Uneditable("its server `cairn` is one at a URL, which --remove would take out");
        }
        ObjectNode wanted = Json.MAPPER.createObjectNode();
        ObjectNode entry = wanted.putObject(client.serversKey()).putObject(SERVER);
        if (client.namesTheTransport()) {
            entry.put("type", "stdio");
        }
        entry.put("command", literal(launch.launcher().toString()));
        arguments(present.path("args")).forEach(entry.putArray("args")::add);
        ObjectNode environment = entry.putObject("env");
        launch.environment().forEach((name, value) -> environment.put(name, literal(value)));
        return wanted;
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
            throw new Uneditable("%s would read part of the path %s as a variable".formatted(client.id(), path));
        }
        return path;
    }
}
