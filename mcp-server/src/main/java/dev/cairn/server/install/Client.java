package dev.cairn.server.install;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An MCP client, and where and how it keeps its servers. */
public enum Client {
    CLAUDE_CODE(
            ".mcp.json",
            "mcpServers",
            "CLAUDE.md",
            "Start Claude Code in the project, and approve the server when it asks."),
    CLAUDE_DESKTOP(null, "mcpServers", null, "Quit Claude Desktop, and start it again."),
    VSCODE(
            ".vscode/mcp.json",
            "servers",
            "AGENTS.md",
            "Open the project in VS Code, and trust the server when it asks."),
    CURSOR(
            ".cursor/mcp.json",
            "mcpServers",
            "AGENTS.md",
            "Open the project in Cursor, and enable the server in its MCP settings."),
    CODEX(
            ".codex/config.toml",
            "mcp_servers",
            "AGENTS.md",
            "Start Codex in the project. It reads a project's servers only once you trust that project.");

    private final @Nullable String projectFile;
    private final String serversKey;
    private final @Nullable String instructionsFile;
    private final String nextStep;

    Client(@Nullable String projectFile, String serversKey, @Nullable String instructionsFile, String nextStep) {
        this.projectFile = projectFile;
        this.serversKey = serversKey;
        this.instructionsFile = instructionsFile;
        this.nextStep = nextStep;
    }

    public static Client named(String id) {
        return Stream.of(values())
                .filter(client -> client.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> ErrorCode.INVALID_ARGUMENT.failure(
                        "There is no client named %s. Name one of %s. For another client, copy mcp.json.example.",
                        id, Stream.of(values()).map(Client::id).collect(Collectors.joining(", "))));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What is left for the user to do. */
    public String nextStep() {
        return nextStep;
    }

    /** The file for its agent's instructions, in a project that has none yet. */
    Optional<String> instructionsFile() {
        return Optional.ofNullable(instructionsFile);
    }

    Optional<String> projectFile() {
        return Optional.ofNullable(projectFile);
    }

    /** The file that holds for all of a user's projects. */
    Path userFile(Map<String, String> variables) {

        return switch (this) {
            case CLAUDE_DESKTOP ->
                DataDirectory.applicationFolder(variables, "XDG_CONFIG_HOME", ".config")
                        .resolve("Claude/claude_desktop_config.json");
            case CODEX ->
                DataDirectory.folder(variables, "CODEX_HOME")
                        .orElse(DataDirectory.userHome(variables).resolve(".codex"))
                        .resolve("config.toml");
            default ->
                throw ErrorCode.INVALID_ARGUMENT.failure("--user is for codex. Run this in each project, without it.");
        };
    }

    /** The folder that a variable names for {@link #userFile}, or else the home folder. */
    Path userFolder(Map<String, String> variables) {
        return DataDirectory.folder(variables, this == CODEX ? "CODEX_HOME" : "XDG_CONFIG_HOME")
                .filter(userFile(variables)::startsWith)
                .orElse(DataDirectory.userHome(variables));
    }

    String serversKey() {
        return serversKey;
    }

    ConfigEditor editor() {
        return this == CODEX ? new TomlEditor() : new JsonEditor();
    }

    boolean namesTheTransport() {
        return this == CLAUDE_CODE || this == VSCODE;
    }

    /** Whether it replaces a dollar sign and braces with a variable's value. None has a way to escape them. */
    boolean expandsVariables() {
        return this != CLAUDE_DESKTOP && this != CODEX;
    }

    /** Whether a server may lack the variables of the user's shell. Codex passes those that the entry names. */
    boolean withholdsVariables() {
        return this == CLAUDE_DESKTOP || this == CURSOR;
    }
}
