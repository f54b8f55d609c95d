package dev.cairn.link.library.generic;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.rules.PackageMaps;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Versions;
import dev.cairn.source.packages.node.Npm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the installed file that a module specifier names.
 *
 * @param typed whether as the TypeScript compiler does, which takes declarations first, or else as Node does
 */
record NodePackages(Mounts mounts, boolean typed) {
    private static final String MANIFEST = "package.json";
    private static final Pattern DECLARATION = Pattern.compile("\\.d\\.[cm]?ts$");
    private static final Set<String> CONDITIONS = Set.of("module", "node", "default");
    private static final Map<String, List<String>> TYPES_OF = Map.of(
            "js", List.of(".d.ts", ".ts", ".tsx"),
            "jsx", List.of(".d.ts", ".tsx"),
            "mjs", List.of(".d.mts", ".mts"),
            "cjs", List.of(".d.cts", ".cts"));
    private static final List<String> TYPED_ENDINGS = List.of(".d.ts", ".ts", ".tsx");
    private static final List<String> PLAIN_ENDINGS = List.of(".js", ".jsx", ".mjs", ".cjs");

    /** @param inner the path within the package; "" is the package itself */
    record Specifier(String name, String inner) {
        static Specifier of(String source) {
            int slash = source.indexOf('/', source.startsWith("@") ? source.indexOf('/') + 1 : 0);
            return slash < 0
                    ? new Specifier(source, "")
                    : new Specifier(source.substring(0, slash), source.substring(slash + 1));
        }
    }

    static boolean isDeclaration(String path) {
        return DECLARATION.matcher(path).find();
    }

    /** The files that a declaration file may describe. */
    static List<String> twinsOf(String path) {
        String stem = DECLARATION.matcher(path).replaceFirst("");
        return path.endsWith(".d.ts")
                ? List.of(stem + ".js", stem + ".jsx", stem + ".mjs")
                : List.of(stem + (path.endsWith("mts") ? ".mjs" : ".cjs"));
    }

    @Nullable
    Facts find(Facts importer, String source) {
        Mount from = mounts.holding(importer.path());
        // What plain JavaScript imports beside it is more of the same.
        boolean types =
                typed && (from == null || !PLAIN_ENDINGS.contains("." + RelativePaths.extension(importer.path())));
        if (from != null && source.startsWith(".")) {
            String path = RelativePaths.resolve(RelativePaths.parent(from.own(importer.path())), source);
            return path == null ? null : either(types, wanted -> from.at(fileOrFolder(from, path, wanted)));
        }
        if (from != null && source.startsWith("#")) {
            return either(
                    types,
                    wanted -> from.at(mapped(from, from.manifest(MANIFEST).path("imports"), source, wanted)));
        }
        Specifier specifier = Specifier.of(source);
        String name = specifier.name();
        String inner = specifier.inner();
        Mount own = named(importer, name);
        Facts found = own == null ? null : own.at(entry(own, inner, typed));
        if (found == null && typed) {
            Mount described = named(importer, "@types/" + name.replace("@", "").replace("/", "__"));
            found = described == null ? null : described.at(entry(described, inner, true));
        }
        return found != null || own == null ? found : own.at(entry(own, inner, !typed));
    }

    private interface Attempt {
        @Nullable
        Facts with(boolean types);
    }

    private static @Nullable Facts either(boolean types, Attempt attempt) {
        Facts found = attempt.with(types);
        return found == null ? attempt.with(!types) : found;
    }

    /** The copy of a package that a file gets. */
    @Nullable
    Mount named(Facts importer, String name) {
        Mount from = mounts.holding(importer.path());
        List<Library> copies = mounts.importedAs(name);
        if (from == null) {
            return mounts.only(Mounts.nearest(copies, importer.path()));
        }
        if (from.dependency().name().equals(name)) {
            return from;
        }
        for (Path folder = from.base(); folder != null; folder = folder.getParent()) {
            for (Library copy : copies) {
                if (copy.dependency().location() instanceof Dependency.InFolder at
                        && at.base().equals(folder.resolve("node_modules").resolve(name))) {
                    return mounts.mount(copy);
                }
            }
        }
        // pnpm links its copies, so their places say nothing.
        Mount single = mounts.only(copies);
        if (single != null || copies.isEmpty()) {
            return single;
        }
        String range = Objects.requireNonNullElse(
                Lists.firstOf(
                        Npm.TABLES,
                        table -> from.manifest(MANIFEST).path(table).path(name).textValue()),
                "");
        List<Library> exact =
                Lists.filter(copies, copy -> copy.dependency().version().equals(range));
        return mounts.only(
                exact.isEmpty()
                        ? Lists.filter(
                                copies,
                                copy -> Versions.isCompatible(
                                        range, copy.dependency().version()))
                        : exact);
    }

    /** @param inner the path within the package; "" is the package itself */
    static @Nullable String entry(Mount mount, String inner, boolean types) {
        JsonNode exports = mount.manifest(MANIFEST).path("exports");
        JsonNode map = exports.propertyStream().anyMatch(entry -> entry.getKey().startsWith("."))
                ? exports
                : Json.MAPPER.createObjectNode().set(".", exports);
        String found = mapped(mount, map, inner.isEmpty() ? "." : "./" + inner, types);
        String path = RelativePaths.resolve("", inner);
        return found != null || path == null ? found : fileOrFolder(mount, path, types);
    }

    private static @Nullable String mapped(Mount mount, JsonNode map, String specifier, boolean types) {
        List<String> targets = new ArrayList<>();
        for (String format : List.of("import", "require")) {
            targets.addAll(PackageMaps.targets(
                    map,
                    specifier,
                    key -> key.equals(format) || CONDITIONS.contains(key) || (types && key.equals("types"))));
        }
        return Lists.firstOf(targets, target -> file(mount, RelativePaths.resolve("", target), types));
    }

    private static @Nullable String fileOrFolder(Mount mount, String path, boolean types) {
        String found = file(mount, path, types);
        if (found != null) {
            return found;
        }
        JsonNode manifest = mount.manifest(path.isEmpty() ? MANIFEST : path + "/" + MANIFEST);
        List<String> entries = new ArrayList<>();
        for (String field : types ? List.of("types", "typings", "main") : List.of("module", "main")) {
            String entry = manifest.path(field).textValue();
            entries.addAll(entry == null ? List.of() : List.of(entry, entry + "/index"));
        }
        entries.add("index");
        return Lists.firstOf(entries, entry -> file(mount, RelativePaths.resolve(path, entry), types));
    }

    private static @Nullable String file(Mount mount, @Nullable String path, boolean types) {
        if (path == null || path.isEmpty()) {
            return null;
        }
        String extension = RelativePaths.extension(path);
        String stem = path.substring(0, Math.max(0, path.length() - extension.length() - 1));
        List<String> candidates = new ArrayList<>();
        if (types && Set.of("ts", "tsx", "mts", "cts").contains(extension)) {
            candidates.addAll(List.of(stem + ".d." + extension, path));
        } else if (types) {
            TYPES_OF.getOrDefault(extension, List.of()).forEach(ending -> candidates.add(stem + ending));
        } else if (TYPES_OF.containsKey(extension)) {
            candidates.add(path);
        }
        (types ? TYPED_ENDINGS : PLAIN_ENDINGS).forEach(ending -> candidates.add(path + ending));
        return Lists.firstOf(candidates, candidate -> mount.has(candidate) ? candidate : null);
    }
}
