package dev.cairn.source.packages.python;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a Python project's own files ask for. */
record Manifests(InstalledFiles files) {
    private static final Set<String> NAMES = Set.of("pyproject.toml", "setup.cfg", "setup.py", "pipfile");
    private static final Pattern REQUIREMENTS =
            Pattern.compile("(.*/)?([^/]*requirements[^/]*|requirements/[^/]+)\\.(txt|in)");
    private static final Pattern INCLUDE = Pattern.compile("\\s*+(?:-r|--requirement)[\\s=]*+(\\S++)");
    private static final Pattern COMMENT = Pattern.compile("(?m)(^|[ \\t])#.*+");
    private static final Pattern ARCHIVE = Pattern.compile("\\s*+[\\w.+-]+\\.(whl|zip|tar\\.gz)(?![\\w.-])");
    private static final Pattern EGG = Pattern.compile("[#&]egg=(\\S++)");
    private static final Pattern SETUP_LIST =
            Pattern.compile("(?:install_requires|tests_require)\\s*+=\\s*+\\[((?:\"[^\"]*+\"|'[^']*+'|#.*+|[\\s,])*+)");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|#.*+");
    private static final int MOST_INCLUDES = 64;
    private static final List<Map.Entry<String, String>> LOCKS = List.of(
            Map.entry("uv.lock", "uv sync"),
            Map.entry("poetry.lock", "poetry install"),
            Map.entry("pdm.lock", "pdm install"),
            Map.entry("Pipfile.lock", "pipenv install"));

    /** The folder of the module that a file is a manifest of, if it is one. */
    static @Nullable String moduleOf(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        String folder = RelativePaths.parent(path);
        if (NAMES.contains(RelativePaths.name(lower))) {
            return folder;
        }
        if (!lower.contains("requirements") || !REQUIREMENTS.matcher(lower).matches()) {
            return null;
        }
        return RelativePaths.name(folder).equalsIgnoreCase("requirements") ? RelativePaths.parent(folder) : folder;
    }

    /** The distribution that a module builds; "" if it names none. */
    String nameOf(String module) {
        JsonNode pyproject = files.toml(files.folder(module).resolve("pyproject.toml"));
        return Requirement.normalized(pyproject
                .at("/project/name")
                .asText(pyproject.at("/tool/poetry/name").asText()));
    }

    List<Requirement> required(String path) {
        Path file = files.installation().root().resolve(path);
        Stream<Requirement> all = switch (RelativePaths.name(path).toLowerCase(Locale.ROOT)) {
            case "pyproject.toml" -> ofPyproject(files.toml(file));
            case "pipfile" -> ofPipfile(files.toml(file), "packages", "dev-packages");
            case "setup.cfg" -> ofSetupCfg(files.text(file));
            case "setup.py" -> ofSetupPy(files.text(file));
            default -> ofRequirements(file, new HashSet<>());
        };
        return all.filter(each -> !each.name().equals("python")).toList();
    }

    /** All that the lock files in a module's folder name. */
    List<Requirement> locked(String module) {
        List<Requirement> all = new ArrayList<>();
        for (Map.Entry<String, String> lock : LOCKS) {
            Path file = files.folder(module).resolve(lock.getKey());
            if (lock.getKey().startsWith("Pipfile")) {
                ofPipfile(files.json(file), "default", "develop").forEach(all::add);
            } else {
                for (JsonNode entry : files.toml(file).path("package")) {
                    Requirement.parse(entry.path("name").asText()).forEach(all::add);
                }
            }
        }
        return all;
    }

    String installCommand(String module, String name) {
        for (Path folder : files.upwards(module)) {
            for (Map.Entry<String, String> lock : LOCKS) {
                if (Files.exists(folder.resolve(lock.getKey()))) {
                    return lock.getValue();
                }
            }
        }
        return "pip install " + name;
    }

    private static Stream<Requirement> ofPyproject(JsonNode pyproject) {
        return Stream.concat(
                        Requirement.listsOf(pyproject).stream(),
                        pyproject.at("/tool/pdm/dev-dependencies").valueStream())
                .flatMap(Requirement::in);
    }

    private static Stream<Requirement> ofPipfile(JsonNode pipfile, String... tables) {
        return Stream.of(tables).map(pipfile::path).flatMap(Requirement::in);
    }

    private static Stream<Requirement> ofSetupCfg(String text) {
        List<String> written = new ArrayList<>();
        String section = "";
        boolean lists = false;
        for (String line : text.lines().toList()) {
            String value = line;
            if (line.startsWith("[")) {
                section = line.strip();
                lists = false;
            } else if (!line.isBlank() && !line.startsWith("#") && !Character.isWhitespace(line.charAt(0))) {
                String[] entry = line.split("[=:]", 2);
                lists = section.equals("[options.extras_require]")
                        || (section.equals("[options]") && entry[0].strip().matches("install_requires|tests_require"));
                value = entry.length == 2 ? entry[1] : "";
            }
            if (lists) {
                written.add(value);
            }
        }
        return written.stream().flatMap(Requirement::parse);
    }

    /** Only lists that are written out: the script is never run. */
    private static Stream<Requirement> ofSetupPy(String text) {
        return SETUP_LIST
                .matcher(text)
                .results()
                .flatMap(list -> QUOTED.matcher(list.group(1)).results())
                .flatMap(item -> Stream.ofNullable(item.group(1) == null ? item.group(2) : item.group(1)))
                .flatMap(Requirement::parse);
    }

    private Stream<Requirement> ofRequirements(Path file, Set<Path> seen) {
        if (seen.size() >= MOST_INCLUDES || !seen.add(InstalledFiles.real(file))) {
            return Stream.of();
        }
        List<Requirement> all = new ArrayList<>();
        String text = COMMENT.matcher(files.text(file)).replaceAll("").replace("\\\n", "");
        for (String line : text.lines().toList()) {
            Matcher include = INCLUDE.matcher(line);
            Matcher egg = EGG.matcher(line);
            Path other = include.lookingAt() ? InstalledFiles.resolve(file.resolve(".."), include.group(1)) : null;
            if (other != null) {
                ofRequirements(other, seen).forEach(all::add);
            } else if (!ARCHIVE.matcher(line).lookingAt()) {
                Requirement.parse(egg.find() ? egg.group(1) : line).forEach(all::add);
            }
        }
        return all.stream();
    }
}
