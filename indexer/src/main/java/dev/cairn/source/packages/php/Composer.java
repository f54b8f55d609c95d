package dev.cairn.source.packages.php;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The packages that a composer.json and its lock lead to. Their import names are the namespaces that they load. */
public final class Composer implements Ecosystem {
    private static final String INSTALL = "composer install";

    @Override
    public String name() {
        return "composer";
    }

    @Override
    public boolean serves(String language) {
        return language.equals("php");
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        InstalledFiles files = new InstalledFiles(installation);
        List<String> modules = files.foldersWith("composer.json"::equals).stream()
                .filter(module -> !("/" + module).contains("/vendor/"))
                .toList();
        List<Path> own = modules.stream().map(files::folder).toList();
        List<Dependency> found = new ArrayList<>();
        modules.forEach(module -> add(files, module, own, found));
        return InstalledFiles.directFirst(found);
    }

    private void add(InstalledFiles files, String module, List<Path> own, List<Dependency> found) {
        Path folder = files.folder(module);
        JsonNode manifest = files.json(folder.resolve("composer.json"));
        Path vendor = Objects.requireNonNullElse(
                InstalledFiles.resolve(folder, manifest.at("/config/vendor-dir").asText("vendor")), folder);
        JsonNode record = files.json(vendor.resolve("composer/installed.json"));
        Map<String, JsonNode> installed = new HashMap<>();
        // Composer 1 wrote the list alone.
        (record.isArray() ? record : record.path("packages"))
                .forEach(each -> installed.put(each.path("name").asText(), each));
        JsonNode lock = files.json(folder.resolve("composer.lock"));
        Map<String, JsonNode> locked = new LinkedHashMap<>();
        Stream.of("packages", "packages-dev")
                .flatMap(table -> lock.path(table).valueStream())
                .forEach(each -> locked.put(each.path("name").asText(), each));

        List<String> direct = Stream.of("require", "require-dev")
                .flatMap(table -> packagesIn(manifest.path(table)))
                .toList();
        List<String> names = new ArrayList<>(Stream.concat(direct.stream(), locked.keySet().stream())
                .distinct()
                .toList());
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            JsonNode entry = installed.getOrDefault(name, locked.getOrDefault(name, MissingNode.getInstance()));
            packagesIn(entry.path("require"))
                    .filter(other -> installed.containsKey(other) && !names.contains(other))
                    .forEach(names::add);
            Path base = InstalledFiles.resolve(
                    vendor.resolve("composer"), entry.path("install-path").asText("../" + name));
            if (base == null || own.contains(InstalledFiles.real(base))) {
                continue;
            }
            String version = entry.path("version").asText();
            String label = name + " " + version;
            found.add(new Dependency(
                    name(),
                    name,
                    version,
                    module,
                    direct.contains(name),
                    namespaces(entry),
                    installed.containsKey(name) || !files.mayRead(vendor)
                            ? files.locate(label, base, vendor, INSTALL)
                            : InstalledFiles.notInstalled(label, INSTALL)));
        }
    }

    /** PHP itself and its extensions have no "/" in their names. */
    private static Stream<String> packagesIn(JsonNode table) {
        return table.propertyStream().map(Map.Entry::getKey).filter(name -> name.contains("/"));
    }

    private static List<String> namespaces(JsonNode entry) {
        return Stream.of("psr-4", "psr-0")
                .flatMap(kind -> entry.path("autoload").path(kind).propertyStream())
                .map(prefix -> prefix.getKey().replaceFirst("\\\\$", ""))
                .filter(prefix -> !prefix.isEmpty())
                .toList();
    }
}
