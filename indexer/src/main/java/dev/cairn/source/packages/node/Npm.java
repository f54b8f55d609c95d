package dev.cairn.source.packages.node;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.InFolder;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What npm, Yarn, pnpm or Bun have put in node_modules. The installed manifests lead to all that a lock file would name,
 * and tell what is really there, so a lock file only says which tool installs.
 */
public final class Npm implements Ecosystem {
    /** The tables of a package.json that name packages. */
    public static final List<String> TABLES =
            List.of("dependencies", "devDependencies", "peerDependencies", "optionalDependencies");

    private static final String MANIFEST = "package.json";
    private static final String MODULES = "node_modules";
    private static final Set<String> LANGUAGES = Set.of("javascript", "typescript", "vue", "svelte");
    private static final Pattern NAME = Pattern.compile("(@[\\w~-][\\w.~-]*+/)?[\\w~-][\\w.~-]*+");
    private static final List<Map.Entry<String, String>> TOOLS = List.of(
            Map.entry("pnpm-lock.yaml", "pnpm"),
            Map.entry("yarn.lock", "yarn"),
            Map.entry("bun.lock", "bun"),
            Map.entry("bun.lockb", "bun"));

    @Override
    public String name() {
        return "npm";
    }

    @Override
    public boolean serves(String language) {
        return LANGUAGES.contains(language);
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        return new Walk(new InstalledFiles(installation)).all();
    }

    private record Installed(Path folder, JsonNode manifest, String module) {}

    private record Seen(String name, Path folder) {}

    private final class Walk {
        private final InstalledFiles files;
        private final Map<String, JsonNode> manifests = new LinkedHashMap<>();
        private final Set<Path> ownFolders = new HashSet<>();
        private final Set<String> ownNames = new HashSet<>();
        private final Set<Seen> seen = new HashSet<>();
        private final Deque<Installed> open = new ArrayDeque<>();
        private final List<Dependency> found = new ArrayList<>();

        Walk(InstalledFiles files) {
            this.files = files;
            for (String module : files.foldersWith(MANIFEST::equals)) {
                if (!("/" + module + "/").contains("/" + MODULES + "/")) {
                    JsonNode manifest = files.json(files.folder(module).resolve(MANIFEST));
                    manifests.put(module, manifest);
                    ownFolders.add(files.folder(module));
                    ownNames.add(manifest.path("name").asText());
                }
            }
        }

        List<Dependency> all() {
            manifests.forEach((module, manifest) -> named(manifest, true).forEach(name -> addDirect(module, name)));
            while (!open.isEmpty()) {
                Installed user = open.pop();
                for (String name : named(user.manifest(), false)) {
                    Path folder = find(user.folder(), name);
                    if (folder != null) {
                        add(name, folder, user.module(), false);
                    }
                }
            }
            return List.copyOf(found);
        }

        private void addDirect(String module, String name) {
            Path folder = find(files.folder(module), name);
            if (folder != null) {
                add(name, folder, module, true);
            } else if (!ownNames.contains(name)) {
                found.add(new Dependency(name(), name, "", module, true, List.of(name), missing(module, name)));
            }
        }

        private void add(String name, Path link, String module, boolean direct) {
            Path folder = InstalledFiles.real(link);
            boolean isNew = seen.add(new Seen(name, folder));
            if (ownFolders.contains(folder) || !(isNew || direct)) {
                return;
            }
            JsonNode manifest = files.json(folder.resolve(MANIFEST));
            found.add(new Dependency(
                    name(),
                    manifest.path("name").asText(name),
                    manifest.path("version").asText(),
                    module,
                    direct,
                    List.of(name),
                    files.mayRead(folder) ? source(folder) : InstalledFiles.notAllowed(name, outermostStore(folder))));
            if (isNew) {
                open.add(new Installed(folder, manifest, module));
            }
        }

        /** The packages nested in it are not its source. */
        private Location source(Path folder) {
            List<Path> entries = Files.exists(folder.resolve(MODULES)) ? files.children(folder) : List.of();
            return new InFolder(
                    folder,
                    entries.stream()
                            .map(entry -> entry.getFileName().toString())
                            .filter(entry -> !entry.equals(MODULES))
                            .toList());
        }

        private Location missing(String module, String name) {
            for (Path folder : files.upwards(module)) {
                if (Files.exists(folder.resolve(".pnp.cjs"))) {
                    return new Unavailable(name + " is kept in an archive by Yarn's Plug'n'Play."
                            + " Set `nodeLinker: node-modules` in .yarnrc.yml, and run `yarn install`.");
                }
                for (Map.Entry<String, String> tool : TOOLS) {
                    if (Files.exists(folder.resolve(tool.getKey()))) {
                        return InstalledFiles.notInstalled(name, tool.getValue() + " install");
                    }
                }
            }
            return InstalledFiles.notInstalled(name, "npm install");
        }
    }

    private static List<String> named(JsonNode manifest, boolean isOwn) {
        return TABLES.stream()
                .filter(table -> isOwn || !table.equals("devDependencies"))
                .flatMap(table -> manifest.path(table).propertyStream())
                .map(Map.Entry::getKey)
                .filter(name -> NAME.matcher(name).matches())
                .distinct()
                .toList();
    }

    /** Node's own search, which may end above the project. */
    private static @Nullable Path find(Path from, String name) {
        for (Path folder = from; folder != null; folder = folder.getParent()) {
            Path candidate = folder.resolve(MODULES).resolve(name);
            if (Files.isDirectory(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    private static Path outermostStore(Path folder) {
        Path store = folder;
        for (Path outer = folder; outer != null; outer = outer.getParent()) {
            store = outer.endsWith(MODULES) ? outer : store;
        }
        return store;
    }
}
