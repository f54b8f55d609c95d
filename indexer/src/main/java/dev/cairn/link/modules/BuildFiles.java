package dev.cairn.link.modules;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds build files and parses each once. All files of a name are one look-up, however many a linker asks for. */
record BuildFiles(Project project) {
    private static final ObjectReader JSON = Json.MAPPER
            .reader()
            .withFeatures(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);
    private static final ObjectReader TOML = new TomlMapper().reader();

    /** Outlives a project, which links only some hundred files and may ask for the name of every module. */
    private static final Cache<Text, Object> PARSED =
            CacheBuilder.newBuilder().maximumSize(20_000).softValues().build();

    private record Folders(String fileName) {}

    private record Names(String fileName) {}

    private record Text(String fileName, String hash) {}

    @Nullable
    ProjectFile in(String folder, String fileName) {
        return byFolder(fileName).get(folder);
    }

    /** The files of a name in a folder and above it, nearest first. */
    List<ProjectFile> above(String folder, String fileName) {
        List<ProjectFile> found = new ArrayList<>();
        for (String next = folder; ; next = RelativePaths.parent(next)) {
            ProjectFile file = in(next, fileName);
            if (file != null) {
                found.add(file);
            }
            if (next.isEmpty()) {
                return found;
            }
        }
    }

    Map<String, ProjectFile> byFolder(String fileName) {
        return project.memo(new Folders(fileName), () -> {
            Map<String, ProjectFile> files = new LinkedHashMap<>();
            for (ProjectFile file : project.providing(LinkKeys.stem(RelativePaths.stem(fileName)))) {
                if (RelativePaths.name(file.path()).equals(fileName)) {
                    files.put(RelativePaths.parent(file.path()), file);
                }
            }
            return files;
        });
    }

    /** The modules of a name, among those that {@code reader} makes of the folders that hold such a file. */
    List<BuildModule> named(String name, String fileName, Function<String, @Nullable BuildModule> reader) {
        Map<String, List<BuildModule>> byName = project.memo(new Names(fileName), () -> {
            Map<String, List<BuildModule>> modules = new HashMap<>();
            for (String folder : byFolder(fileName).keySet()) {
                BuildModule module = reader.apply(folder);
                if (module != null && !module.name().isEmpty()) {
                    modules.computeIfAbsent(module.name(), unused -> new ArrayList<>())
                            .add(module);
                }
            }
            return modules;
        });
        return byName.getOrDefault(name, List.of());
    }

    /** The one that shares most of its path with a folder, and of those the least deep. */
    static @Nullable BuildModule nearest(List<BuildModule> modules, String folder) {
        BuildModule best = null;
        int closest = -1;
        for (BuildModule module : modules) {
            int closeness = ProjectFile.closeness(folder + "/", module.folder() + "/");
            if (best == null || closeness > closest || (closeness == closest && depth(module) < depth(best))) {
                best = module;
                closest = closeness;
            }
        }
        return best;
    }

    private static long depth(BuildModule module) {
        return module.folder().chars().filter(c -> c == '/').count();
    }

    static boolean areNested(BuildModule one, BuildModule other) {
        return RelativePaths.isWithin(one.folder(), other.folder())
                || RelativePaths.isWithin(other.folder(), one.folder());
    }

    /** A file name must always be given the same parser. The result is shared between threads, and never changed. */
    @SuppressWarnings("unchecked")
    <T> T parsed(ProjectFile file, Function<String, T> parser) {
        Text key = new Text(RelativePaths.name(file.path()), file.hash());
        Object parsed = PARSED.getIfPresent(key);
        if (parsed == null) {
            parsed = parser.apply(file.text());
            PARSED.put(key, parsed);
        }
        return (T) parsed;
    }

    /** A JSON or TOML file; a missing node if there is none or it is malformed, which its format lists as a problem. */
    JsonNode tree(@Nullable ProjectFile file) {
        if (file == null) {
            return MissingNode.getInstance();
        }
        return parsed(file, text -> {
            try {
                return (file.path().endsWith(".toml") ? TOML : JSON).readTree(text);
            } catch (IOException | RuntimeException malformed) {
                return MissingNode.getInstance();
            }
        });
    }

    XmlElement xml(ProjectFile file) {
        return parsed(file, XmlElement::parse);
    }
}
