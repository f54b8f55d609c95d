package dev.cairn.link.modules;

import static dev.cairn.source.packages.cargo.CargoManifest.identifier;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.cargo.CargoManifest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Crates. One names only its direct dependencies, but values of theirs bring the types of further crates. */
record CargoModules(BuildFiles files) implements ModuleReader {
    private static final String MANIFEST = "Cargo.toml";

    /** @param crate null for one from outside the project */
    private record Declared(
            String name, String packageName, @Nullable BuildModule crate, boolean passedOn) {}

    private record DeclaredIn(String folder) {}

    @Override
    public @Nullable BuildModule at(String folder) {
        ProjectFile file = files.in(folder, MANIFEST);
        if (file == null) {
            return null;
        }
        JsonNode manifest = files.tree(file);
        String name =
                manifest.at("/lib/name").asText(manifest.at("/package/name").asText());
        String root = RelativePaths.resolve(folder, manifest.at("/lib/path").asText("src/lib.rs"));
        return new BuildModule(folder, identifier(name), root == null ? List.of() : List.of(root));
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        Dependencies found = new Dependencies();
        found.complete = isKnown(module.folder());
        declaredIn(module.folder())
                .forEach(declared -> found.add(declared.packageName(), declared.crate(), declared.passedOn()));
        return found;
    }

    @Override
    public @Nullable BuildModule named(String folder, String name) {
        String wanted = identifier(name);
        for (Declared declared : declaredIn(folder)) {
            if (declared.name().equals(wanted)) {
                return declared.crate();
            }
        }
        BuildModule own = at(folder);
        if (own != null && own.name().equals(wanted)) {
            return own;
        }
        return isKnown(folder) ? null : nearest(wanted, folder);
    }

    private boolean isKnown(String folder) {
        return files.tree(files.in(folder, MANIFEST)).has("package");
    }

    private List<Declared> declaredIn(String folder) {
        return files.project().memo(new DeclaredIn(folder), () -> {
            JsonNode manifest = files.tree(files.in(folder, MANIFEST));
            return Lists.map(
                    CargoManifest.dependencies(manifest),
                    entry -> declared(folder, entry.key(), entry.written(), entry.passedOn()));
        });
    }

    private Declared declared(String folder, String key, JsonNode written, boolean passedOn) {
        ProjectFile workspace = Lists.firstOf(
                files.above(folder, MANIFEST), file -> files.tree(file).has("workspace") ? file : null);
        String root = workspace == null ? folder : RelativePaths.parent(workspace.path());
        JsonNode rootManifest = files.tree(files.in(root, MANIFEST));
        boolean inherited = written.path("workspace").asBoolean();
        JsonNode entry = inherited ? rootManifest.at("/workspace/dependencies").path(key) : written;
        String packageName = entry.path("package").asText(key);
        BuildModule crate;
        if (entry.has("path")) {
            crate = atPath(inherited ? root : folder, entry);
        } else if (entry.isMissingNode()) {
            crate = nearest(identifier(key), folder);
        } else {
            JsonNode patch = Lists.firstOf(rootManifest.path("patch"), registry -> registry.get(packageName));
            crate = atPath(root, patch == null ? MissingNode.getInstance() : patch);
        }
        if (crate == null && JoinedPaths.areInDifferentFolders(folder, "")) {
            crate = Lists.firstOf(
                    files.named(identifier(packageName), MANIFEST, this::at),
                    other -> JoinedPaths.areInDifferentFolders(folder, other.folder()) ? other : null);
        }
        return new Declared(
                crate == null || entry.has("package") || crate.name().isEmpty() ? identifier(key) : crate.name(),
                identifier(packageName),
                crate,
                passedOn);
    }

    private @Nullable BuildModule atPath(String folder, JsonNode entry) {
        String path = entry.has("path")
                ? RelativePaths.resolve(folder, entry.path("path").asText())
                : null;
        return path == null ? null : at(path);
    }

    private @Nullable BuildModule nearest(String name, String folder) {
        return BuildFiles.nearest(files.named(name, MANIFEST, this::at), folder);
    }
}
