package dev.cairn.server.install;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.config.DataDirectory;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the file for a client's instructions: one that it loads, and whose creation hides no other. Claude Code loads
 * no AGENTS.md once there is a CLAUDE.md, and Codex loads only the first of its names in each folder, even if that file
 * is empty.
 */
record InstructionFiles(Client client, Path project, Map<String, String> variables) {
    private static final String AGENTS = "AGENTS.md";
    private static final List<String> CLAUDE_FILES = List.of("CLAUDE.md", ".claude/CLAUDE.md");
    private static final String CLAUDE_LOCAL = "CLAUDE.local.md";
    private static final List<String> AGENTS_FILES = List.of(AGENTS, ".claude/" + AGENTS);

    /** Claude Code loads this beside either kind. */
    private static final String CLAUDE_RULE = ".claude/rules/cairn.md";

    private static final int MOST_FOLDERS_SEARCHED = 20_000;

    /** Every name that {@link #chosen} can give. */
    List<String> candidates() {
        return switch (client) {
            case CLAUDE_CODE ->
                Stream.of(CLAUDE_FILES, AGENTS_FILES, List.of(CLAUDE_RULE))
                        .flatMap(List::stream)
                        .toList();
            case CODEX ->
                Stream.concat(Stream.of("AGENTS.override.md", AGENTS), codexFallbacks())
                        .toList();
            case VSCODE, CURSOR -> List.of(AGENTS);
            case CLAUDE_DESKTOP -> List.of();
        };
    }

    String chosen() {
        return client == Client.CLAUDE_CODE
                ? forClaudeCode()
                : firstUserWritten(candidates()).orElse(AGENTS);
    }

    /** "" for a file that is missing, is no text, or lies outside the project. */
    String textOf(String name) {
        return isInProject(name) ? FileEdit.peek(project.resolve(name)) : "";
    }

    private Optional<String> firstUserWritten(List<String> names) {
        return names.stream().filter(name -> isUserWritten(project, name)).findFirst();
    }

    private String forClaudeCode() {
        Optional<String> claude = firstUserWritten(CLAUDE_FILES);
        if (claude.isPresent()) {
            return claude.get();
        }
        Optional<String> agents = firstUserWritten(AGENTS_FILES);
        if (agents.isPresent()) {
            boolean hidden =
                    isUserWritten(project, CLAUDE_LOCAL) || anyAbove(CLAUDE_FILES) || anyAbove(List.of(CLAUDE_LOCAL));
            return hidden || !isInProject(agents.get()) ? CLAUDE_RULE : agents.get();
        }
        return anyAbove(AGENTS_FILES) || mayHaveAgentsFileBelow() ? CLAUDE_RULE : CLAUDE_FILES.get(0);
    }

    /** What lies in ~/.claude holds for every project, and hides nothing. */
    private boolean anyAbove(List<String> names) {
        Path home = AbsolutePaths.real(DataDirectory.userHome(variables));
        return Stream.iterate(project.getParent(), Objects::nonNull, Path::getParent)
                .anyMatch(folder -> names.stream()
                        .filter(name -> !(folder.equals(home) && name.startsWith(".claude/")))
                        .anyMatch(name -> isUserWritten(folder, name)));
    }

    private boolean mayHaveAgentsFileBelow() {
        Deque<Path> folders = new ArrayDeque<>(List.of(project));
        for (int searched = 0; searched < MOST_FOLDERS_SEARCHED && !folders.isEmpty(); searched++) {
            Path folder = folders.removeFirst();
            if (isUserWritten(folder, AGENTS)) {
                return true;
            }
            Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                    .filter(file ->
                            !file.getName().startsWith(".") && !file.getName().equals("node_modules"))
                    .map(File::toPath)
                    .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .forEach(folders::add);
        }
        return !folders.isEmpty();
    }

    private Stream<String> codexFallbacks() {
        return Stream.of(project.resolve(client.projectFile().orElseThrow()), client.userFile(variables))
                .map(this::settings)
                .map(settings -> settings.path("project_doc_fallback_filenames"))
                .filter(JsonNode::isArray)
                .limit(1)
                .flatMap(JsonNode::valueStream)
                .map(name -> name.asText().strip())
                .filter(name -> !name.isEmpty() && name.indexOf('\0') < 0);
    }

    private JsonNode settings(Path file) {
        try {
            return client.editor().read(FileEdit.peek(file));
        } catch (CannotEditException e) {
            throw FileEdit.refusal(file, e);
        }
    }

    private boolean isInProject(String name) {
        return AbsolutePaths.real(project.resolve(name)).startsWith(project);
    }

    /** A file that holds only Cairn's block was made by an install, unless that found it empty. */
    private boolean isUserWritten(Path folder, String name) {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file)
                && (Files.isSymbolicLink(file)
                        || !InstructionBlock.isAllOf(FileEdit.peek(file))
                        || RestoreRecord.load(DataDirectory.from(variables), AbsolutePaths.real(file))
                                .filter(RestoreRecord::existed)
                                .isPresent());
    }
}
