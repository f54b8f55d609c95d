package dev.cairn.link.modules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.python.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Projects with a pyproject.toml. Names are normalized as package indexes do. */
record PythonModules(BuildFiles files) implements ModuleReader {
    private static final String MANIFEST = "pyproject.toml";
    private static final Pattern REQUIREMENT = Pattern.compile("\\s*+([\\w.-]++)");

    @Override
    public @Nullable BuildModule at(String folder) {
        ProjectFile file = files.in(folder, MANIFEST);
        if (file == null) {
            return null;
        }
        JsonNode manifest = files.tree(file);
        String name = manifest.at("/project/name")
                .asText(manifest.at("/tool/poetry/name").asText());
        List<String> roots = rootsOf(manifest.path("tool")).stream()
                .map(root -> RelativePaths.resolve(folder, root))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return new BuildModule(folder, Requirement.normalized(name), roots);
    }

    private static List<String> rootsOf(JsonNode tool) {
        List<String> roots = new ArrayList<>();
        for (var entry : tool.at("/setuptools/package-dir").properties()) {
            String path = entry.getValue().asText();
            roots.add(
                    entry.getKey().isEmpty()
                            ? path
                            : path + "/..".repeat(entry.getKey().split("\\.", -1).length));
        }
        tool.at("/setuptools/packages/find/where").forEach(path -> roots.add(path.asText()));
        for (JsonNode build : List.of(tool.at("/hatch/build/targets/wheel"), tool.at("/hatch/build"))) {
            build.path("packages").forEach(path -> roots.add(path.asText() + "/.."));
            build.path("sources").forEach(path -> roots.add(path.asText()));
        }
        tool.at("/poetry/packages")
                .forEach(entry -> roots.add(entry.path("from").asText()));
        tool.at("/pytest/ini_options/pythonpath").forEach(path -> roots.add(path.asText()));
        roots.addAll(List.of("src", ""));
        return roots;
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        JsonNode manifest = files.tree(files.in(module.folder(), MANIFEST));
        JsonNode poetry = manifest.at("/tool/poetry");
        Dependencies found = new Dependencies();
        found.complete = manifest.path("project").has("dependencies") || poetry.has("dependencies");
        for (JsonNode list : Requirement.listsOf(manifest)) {
            List<String> requirements = new ArrayList<>();
            list.fieldNames().forEachRemaining(requirements::add);
            if (list.isArray()) {
                list.forEach(item -> requirements.add(item.asText()));
            }
            for (String requirement : requirements) {
                Matcher name = REQUIREMENT.matcher(requirement);
                if (name.lookingAt()) {
                    found.add(Requirement.normalized(name.group(1)), named(module.folder(), name.group(1)), true);
                }
            }
        }
        return found;
    }

    @Override
    public @Nullable BuildModule named(String folder, String name) {
        return BuildFiles.nearest(files.named(Requirement.normalized(name), MANIFEST, this::at), folder);
    }

    /** A file without a name only configures tools. */
    @Override
    public boolean separates(BuildModule from, String fromPath, BuildModule to, String toPath) {
        return !to.name().isEmpty() && !BuildFiles.areNested(from, to);
    }
}
