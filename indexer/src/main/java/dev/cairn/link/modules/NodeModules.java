package dev.cairn.link.modules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.node.Npm;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Packages with a package.json. As in Node's own search, a package also has the dependencies of those around it. */
record NodeModules(BuildFiles files) implements ModuleReader {
    private static final String MANIFEST = "package.json";
    private static final Pattern BY_PATH = Pattern.compile("(?:file:|link:|portal:|workspace:(?=\\.)|(?=\\.))(.+)");
    private static final Pattern BY_ALIAS = Pattern.compile("(?:npm|workspace):(@?[^@]++)@.*");

    @Override
    public @Nullable BuildModule at(String folder) {
        ProjectFile file = files.in(folder, MANIFEST);
        return file == null
                ? null
                : new BuildModule(folder, files.tree(file).path("name").asText());
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        Dependencies found = new Dependencies();
        for (ProjectFile file : files.above(module.folder(), MANIFEST)) {
            JsonNode manifest = files.tree(file);
            found.complete &= manifest.isObject();
            for (String table : Npm.TABLES) {
                manifest.path(table)
                        .fieldNames()
                        .forEachRemaining(name -> found.add(name, named(module.folder(), name), true));
            }
        }
        return found;
    }

    @Override
    public @Nullable BuildModule named(String folder, String name) {
        String meant = name;
        for (ProjectFile file : files.above(folder, MANIFEST)) {
            String version = Lists.firstOf(
                    Npm.TABLES, table -> files.tree(file).path(table).path(name).textValue());
            if (version != null) {
                Matcher byPath = BY_PATH.matcher(version);
                String path = byPath.matches()
                        ? RelativePaths.resolve(RelativePaths.parent(file.path()), byPath.group(1))
                        : null;
                BuildModule declared = path == null ? null : at(path);
                if (declared != null) {
                    return declared;
                }
                Matcher alias = BY_ALIAS.matcher(version);
                meant = alias.matches() ? alias.group(1) : name;
                break;
            }
        }
        return BuildFiles.nearest(files.named(meant, MANIFEST, this::at), folder);
    }

    @Override
    public boolean separates(BuildModule from, String fromPath, BuildModule to, String toPath) {
        return !BuildFiles.areNested(from, to);
    }
}
