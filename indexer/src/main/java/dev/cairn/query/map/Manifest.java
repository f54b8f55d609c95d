package dev.cairn.query.map;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a package's manifest says about it. One that is malformed says nothing; its format lists the problem. */
record Manifest(String path, String text) {
    private static final Pattern NAME = Pattern.compile(
            "(?:package|composer)\\.json|(?:Cargo|pyproject)\\.toml|pom\\.xml|.*\\.csproj|build\\.gradle(?:\\.kts)?");
    private static final Pattern DESCRIPTION =
            Pattern.compile("<[dD]escription>([^<]*+)<|(?m)^description ?= ?['\"]([^'\"\\n]*+)");
    private static final List<String> DESCRIPTIONS =
            List.of("/description", "/package/description", "/project/description", "/tool/poetry/description");
    private static final List<String> COMMANDS = List.of("/bin", "/project/scripts", "/tool/poetry/scripts");

    /** The scripts that run the package. The others build and check it. */
    private static final List<String> RUNNING = List.of("start", "dev", "serve");

    private static final ObjectMapper TOML = new TomlMapper();

    static boolean isOne(String path) {
        return NAME.matcher(RelativePaths.name(path)).matches();
    }

    /** "" if it has none. */
    String description() {
        if (isTree()) {
            JsonNode tree = tree();
            return DESCRIPTIONS.stream()
                    .map(key -> tree.at(key).asText())
                    .filter(found -> !found.isBlank())
                    .findFirst()
                    .orElse("");
        }
        Matcher found = DESCRIPTION.matcher(text);
        return found.find() ? found.group(found.group(1) == null ? 2 : 1) : "";
    }

    /** The commands that it installs or runs, by name. */
    Map<String, String> scripts() {
        JsonNode tree = isTree() ? tree() : MissingNode.getInstance();
        Map<String, String> scripts = new LinkedHashMap<>();
        if (tree.path("bin").isTextual()) {
            scripts.put("bin", tree.path("bin").asText());
        }
        COMMANDS.forEach(key -> tree.at(key)
                .properties()
                .forEach(each -> scripts.put(each.getKey(), each.getValue().asText())));
        RUNNING.forEach(name ->
                scripts.putIfAbsent(name, tree.path("scripts").path(name).asText()));
        scripts.values().removeIf(String::isBlank);
        return scripts;
    }

    private boolean isTree() {
        return path.endsWith(".json") || path.endsWith(".toml");
    }

    private JsonNode tree() {
        try {
            return (path.endsWith(".toml") ? TOML : Json.MAPPER).readTree(text);
        } catch (IOException | RuntimeException malformed) {
            return MissingNode.getInstance();
        }
    }
}
