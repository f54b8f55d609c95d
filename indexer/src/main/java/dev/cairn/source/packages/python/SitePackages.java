package dev.cairn.source.packages.python;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distributions of one environment, by their dist-info or egg-info. For one thread. */
final class SitePackages {
    private static final Set<String> SOURCE = Set.of("py", "pyi");

    /**
     * @param entries its packages and modules under {@code base}; none if it has no Python source there
     * @param modules the dotted names of the same, and of its compiled modules
     */
    record Distribution(
            String version,
            List<Requirement> requires,
            Path base,
            List<String> entries,
            List<String> modules,
            boolean editable) {}

    private final InstalledFiles files;
    private final Map<String, Path> metadata = new HashMap<>();
    private final Map<String, Distribution> read = new HashMap<>();

    SitePackages(InstalledFiles files, Path environment) {
        this.files = files;
        List<Path> folders = new ArrayList<>(List.of(environment.resolve("Lib")));
        folders.addAll(files.children(environment.resolve("lib")));
        folders.addAll(files.children(environment.resolve("lib64")));
        for (Path folder : folders) {
            for (Path entry : files.children(folder.resolve("site-packages"))) {
                String name = entry.getFileName().toString();
                if (name.endsWith(".dist-info") || name.endsWith(".egg-info")) {
                    metadata.putIfAbsent(
                            Requirement.normalized(RelativePaths.stem(name).split("-", 2)[0]), entry);
                }
            }
        }
    }

    boolean has(String name) {
        return metadata.containsKey(name);
    }

    @Nullable
    Distribution find(String name) {
        Path info = metadata.get(name);
        return info == null ? null : read.computeIfAbsent(name, unused -> read(info));
    }

    private Distribution read(Path info) {
        List<String> headers = (files.text(info.resolve("METADATA")) + files.text(info.resolve("PKG-INFO")))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .toList();
        List<String> paths = paths(info);
        Set<String> packages = paths.stream()
                .filter(path -> RelativePaths.stem(path).equals("__init__"))
                .map(RelativePaths::parent)
                .collect(Collectors.toSet());
        Set<String> entries = new TreeSet<>();
        Set<String> modules = new TreeSet<>();
        for (String path : paths) {
            String extension = RelativePaths.extension(path);
            String entry = outermost(path, packages);
            if (SOURCE.contains(extension)) {
                entries.add(entry);
            }
            if (SOURCE.contains(extension) || extension.equals("so") || extension.equals("pyd")) {
                modules.add(entry.split("\\.", 2)[0].replace("-stubs", "").replace('/', '.'));
            }
        }
        return new Distribution(
                values(headers, "Version:").findFirst().orElse(""),
                values(headers, "Requires-Dist:").flatMap(Requirement::parse).toList(),
                InstalledFiles.real(info.resolveSibling("")),
                List.copyOf(entries),
                List.copyOf(modules),
                files.json(info.resolve("direct_url.json"))
                        .at("/dir_info/editable")
                        .asBoolean());
    }

    /** Its files within site-packages. A module's name holds no comma, so quoted rows do not matter. */
    private List<String> paths(Path info) {
        String own = info.getFileName().toString();
        return Stream.concat(
                        files.text(info.resolve("RECORD")).lines().map(row -> row.split(",", 2)[0]),
                        files.text(info.resolve("installed-files.txt")).lines().map(row -> own + "/" + row))
                .map(path -> path.replace('\\', '/'))
                .filter(path -> !path.startsWith("/") && !path.contains(":") && !path.contains("__pycache__"))
                .flatMap(path -> Stream.ofNullable(RelativePaths.resolve("", path)))
                .filter(path -> !path.startsWith("__editable__"))
                .toList();
    }

    /** A folder without an __init__.py may be shared with other distributions, so it is never an entry. */
    private static String outermost(String path, Set<String> packages) {
        String entry = path;
        for (String folder = RelativePaths.parent(path); !folder.isEmpty(); folder = RelativePaths.parent(folder)) {
            entry = packages.contains(folder) ? folder : entry;
        }
        return entry;
    }

    private static Stream<String> values(List<String> headers, String key) {
        return headers.stream()
                .filter(line -> line.regionMatches(true, 0, key, 0, key.length()))
                .map(line -> line.substring(key.length()).strip());
    }
}
