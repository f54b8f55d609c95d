package dev.cairn.link.generic.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the file that a module specifier names: by relative path, by tsconfig.json, or as a package of the workspace. */
record NodePaths(ProjectFacts sources) {
    private static final List<String> ENDINGS = List.of(
            ".ts",
            ".tsx",
            ".js",
            ".jsx",
            ".mts",
            ".mjs",
            ".cts",
            ".cjs",
            ".d.ts",
            "",
            "/index.ts",
            "/index.tsx",
            "/index.js",
            "/index.jsx",
            "/index.mjs",
            "/index.d.ts");
    private static final Set<String> COMPILED = Set.of("js", "jsx", "mjs", "cjs");

    /** @param base the folder that the patterns' targets start from */
    private record Aliases(
            JsonNode paths, String base, @Nullable String baseUrl) {}

    private record AliasesOf(String folder) {}

    @Nullable
    Facts find(String importer, String source) {
        String folder = RelativePaths.parent(importer);
        if (source.startsWith(".")) {
            return file(folder, source);
        }
        Aliases aliases = aliasesOf(folder);
        Facts found =
                Lists.firstOf(PackageMaps.targets(aliases.paths(), source), target -> file(aliases.base(), target));
        if (found == null && aliases.baseUrl() != null) {
            found = file(aliases.baseUrl(), source);
        }
        return found == null ? inWorkspace(importer, source) : found;
    }

    /** TypeScript imports "a.js" to mean "a.ts". */
    private @Nullable Facts file(String folder, String relative) {
        String path = RelativePaths.resolve(folder, relative);
        if (path == null) {
            return null;
        }
        String extension = RelativePaths.extension(path);
        Facts found = extension.isEmpty() ? null : sources.at(path);
        String stem = COMPILED.contains(extension) ? path.substring(0, path.length() - extension.length() - 1) : path;
        return found != null
                ? found
                : Lists.firstOf(ENDINGS, ending -> sources.at(RelativePaths.resolve("", stem + ending)));
    }

    private Aliases aliasesOf(String folder) {
        return sources.project().memo(new AliasesOf(folder), () -> {
            for (String name : TsConfig.NAMES) {
                Aliases aliases = readAliases(RelativePaths.resolve(folder, name));
                if (aliases.baseUrl() != null || !aliases.paths().isMissingNode()) {
                    return aliases;
                }
            }
            return folder.isEmpty() ? readAliases(null) : aliasesOf(RelativePaths.parent(folder));
        });
    }

    /** Each setting is relative to the file that holds it, and the nearest file of the "extends" chain wins. */
    private Aliases readAliases(@Nullable String config) {
        JsonNode paths = MissingNode.getInstance();
        String base = "";
        String baseUrl = null;
        for (TsConfig each : TsConfig.chain(sources.project(), config)) {
            if (paths.isMissingNode()) {
                paths = each.options().path("paths");
                base = each.folder();
            }
            if (baseUrl == null && each.options().has("baseUrl")) {
                baseUrl = RelativePaths.resolve(
                        each.folder(), each.options().path("baseUrl").asText());
            }
        }
        return new Aliases(paths, baseUrl == null ? base : baseUrl, baseUrl);
    }

    private @Nullable Facts inWorkspace(String importer, String source) {
        BuildModules modules = BuildModules.of(sources.project(), BuildSystem.NODE);
        int slash = source.indexOf('/', source.startsWith("@") ? source.indexOf('/') + 1 : 0);
        boolean isPrivate = source.startsWith("#");
        BuildModule found = isPrivate
                ? modules.moduleOf(importer)
                : modules.dependency(importer, slash < 0 ? source : source.substring(0, slash));
        if (found == null) {
            return null;
        }
        JsonNode manifest = modules.tree(found, "package.json");
        String inner = slash < 0 ? "" : source.substring(slash + 1);
        List<String> entries = isPrivate
                ? PackageMaps.targets(manifest.path("imports"), source)
                : PackageMaps.exported(manifest, inner);
        Facts mapped = Lists.firstOf(
                entries, entry -> Lists.firstOf(PackageMaps.sourcesOf(entry), path -> file(found.folder(), path)));
        return mapped != null || isPrivate
                ? mapped
                : Lists.firstOf(List.of("src/" + inner, inner), entry -> file(found.folder(), entry));
    }
}
