package dev.cairn.link.generic.rules;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compiler's options in one tsconfig.json, and the folder that their paths start from. */
public record TsConfig(String folder, JsonNode options) {
    /** The files that may configure a folder, the likeliest first. */
    public static final List<String> NAMES = List.of("tsconfig.json", "tsconfig.app.json", "jsconfig.json");

    private static final int MOST_EXTENDED = 8;

    /** A file, and then those of the project that it extends. For each option, the first that sets it wins. */
    public static List<TsConfig> chain(Project project, @Nullable String path) {
        List<TsConfig> chain = new ArrayList<>();
        String next = path;
        while (next != null && chain.size() < MOST_EXTENDED) {
            ProjectFile file = project.file(next);
            if (file == null) {
                break;
            }
            JsonNode json = json(file);
            String folder = RelativePaths.parent(next);
            chain.add(new TsConfig(folder, json.path("compilerOptions")));
            JsonNode parents = json.path("extends");
            String parent = (parents.isArray() ? parents.path(parents.size() - 1) : parents).asText();
            next = parent.startsWith(".")
                    ? RelativePaths.resolve(folder, parent.endsWith(".json") ? parent : parent + ".json")
                    : null;
        }
        return chain;
    }

    private static JsonNode json(ProjectFile file) {
        try {
            return Json.MAPPER
                    .reader()
                    .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .readTree(file.text());
        } catch (IOException malformed) {
            // The file's own format lists this as a problem.
            return MissingNode.getInstance();
        }
    }
}
