package dev.cairn.link.modules;

import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.go.GoMod;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Modules with a go.mod, and the go.work above them. */
record GoModules(BuildFiles files) implements ModuleReader {
    private static final String MANIFEST = "go.mod";

    @Override
    public @Nullable BuildModule at(String folder) {
        ProjectFile file = files.in(folder, MANIFEST);
        return file == null ? null : new BuildModule(folder, read(file).module());
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        ProjectFile file = files.in(module.folder(), MANIFEST);
        if (file == null || module.name().isEmpty()) {
            return Dependencies.unknown();
        }
        Dependencies found = new Dependencies();
        read(file).required().forEach(each -> found.add(each.path(), named(module.folder(), each.path()), true));
        for (ProjectFile workspace : files.above(module.folder(), "go.work")) {
            read(workspace).used().forEach(path -> found.add(beside(workspace, path), true));
        }
        return found;
    }

    @Override
    public @Nullable BuildModule named(String folder, String name) {
        ProjectFile own = files.in(folder, MANIFEST);
        if (own != null && read(own).module().equals(name)) {
            return at(folder);
        }
        List<ProjectFile> replacing =
                Lists.concat(files.above(folder, "go.work"), own == null ? List.of() : List.of(own));
        BuildModule replacement = Lists.firstOf(replacing, file -> {
            String target = read(file).targetOf(name);
            return target.startsWith(".") ? beside(file, target) : nearest(target, folder);
        });
        return replacement == null ? nearest(name, folder) : replacement;
    }

    private @Nullable BuildModule nearest(String name, String folder) {
        return BuildFiles.nearest(files.named(name, MANIFEST, this::at), folder);
    }

    private @Nullable BuildModule beside(ProjectFile file, String relative) {
        String folder = RelativePaths.resolve(RelativePaths.parent(file.path()), relative);
        return folder == null ? null : at(folder);
    }

    private GoMod read(ProjectFile file) {
        return files.parsed(file, GoMod::parse);
    }
}
