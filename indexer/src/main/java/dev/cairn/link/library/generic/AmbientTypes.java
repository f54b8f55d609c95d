package dev.cairn.link.library.generic;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.rules.TsConfig;
import dev.cairn.source.packages.Dependency;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What packages declare for files that do not import them: Node's own modules, and global names such as a test runner's.
 *
 * @param linked the project's file, whose configuration says which packages those are
 */
record AmbientTypes(NodePackages packages, Facts linked) {
    private static final String TYPES = "@types/";
    private static final String NODE = TYPES + "node";

    /** The language's and the browser's own. No file is opened to look for them. */
    private static final Set<String> BUILT_IN = Texts.wordSet("""
            AbortController AbortSignal Array ArrayBuffer Awaited BigInt Blob Boolean CustomEvent Date Error Event
            EventTarget Exclude Extract File FormData Function Headers Intl Iterable JSON Map Math NonNullable Number
            Object Omit Parameters Partial Pick Promise PromiseLike Proxy RangeError Readonly ReadonlyArray Record Reflect
            RegExp Request Required Response ReturnType Set String Symbol TextDecoder TextEncoder TypeError URL
            URLSearchParams Uint8Array WeakMap WeakSet WebSocket
            arguments atob btoa clearInterval clearTimeout console crypto decodeURI decodeURIComponent document encodeURI
            encodeURIComponent fetch globalThis history isFinite isNaN localStorage location module navigator parseFloat
            parseInt performance queueMicrotask require sessionStorage setInterval setTimeout structuredClone window
            """);

    private record EntriesFor(Facts file) {}

    /** One of Node's. Its file declares it with and without "node:", and one of the two only passes the other on. */
    List<Declared> nodeModule(Facts importer, String source) {
        String name = source.replaceFirst("^node:", "");
        boolean mayBeNodes = !source.startsWith(".")
                && (!name.equals(source) || packages.mounts().importedAs(name).isEmpty());
        Mount node = mayBeNodes ? readable(importer, NODE) : null;
        Facts file = node == null ? null : node.at(name + ".d.ts");
        return file == null
                ? List.of()
                : Lists.filter(file.top().members(source), declared -> declared.kind() == Kind.MODULE);
    }

    /** The module that a package's entry declares by name, where that file is no module itself. */
    List<Declared> declaredModule(Facts entry, String source) {
        return GlobalDeclarations.isScript(entry)
                ? declarations().named(entry, GlobalDeclarations.moduleName(source))
                : List.of();
    }

    /** Of the libraries that a file sees. Where two give one name a value, which of them runs is not known. */
    List<Declared> globals(Facts user, String name) {
        List<Declared> found = new ArrayList<>();
        for (Facts entry : BUILT_IN.contains(name) ? List.<Facts>of() : entriesFor(user)) {
            found.addAll(declarations().named(entry, name));
        }
        long givers = found.stream()
                .filter(each -> !each.kind().hasMembers())
                .map(each -> packages.mounts().holding(each.file().path()))
                .distinct()
                .count();
        return givers > 1 ? List.of() : found.stream().distinct().toList();
    }

    /** All declarations of a global namespace or interface, which the project may add to. */
    List<Declared> partsOf(Declared type) {
        if (!GlobalDeclarations.isGlobal(type)) {
            return List.of();
        }
        String name = declarations().nameOf(type);
        return Lists.concat(
                globals(type.file(), name),
                packages.mounts().sources.declaredIn(type.file().language(), "", name));
    }

    private List<Facts> entriesFor(Facts user) {
        Mount own = packages.mounts().holding(user.path());
        Facts file = own == null ? linked : user;
        return packages.mounts().sources.project().memo(new EntriesFor(file), () -> {
            if (own == null) {
                return Lists.concat(declarations().references(linked, "types"), configuredTypes()).stream()
                        .map(this::entryOf)
                        .filter(Objects::nonNull)
                        .toList();
            }
            // A module's unknown names are nearly all the browser's, and not worth opening its whole package for.
            Facts entry = GlobalDeclarations.isScript(user) ? own.at(NodePackages.entry(own, "", true)) : null;
            return entry == null ? List.<Facts>of() : List.of(entry);
        });
    }

    /** The "types" of the nearest configuration, or else every "@types" package that a manifest names. */
    private List<String> configuredTypes() {
        List<TsConfig> configs = new ArrayList<>();
        for (String folder = linked.path(); configs.isEmpty() && !folder.isEmpty(); ) {
            folder = RelativePaths.parent(folder);
            for (String name : TsConfig.NAMES) {
                configs.addAll(
                        TsConfig.chain(packages.mounts().sources.project(), RelativePaths.resolve(folder, name)));
            }
        }
        for (TsConfig config : configs) {
            if (config.options().has("types")) {
                return config.options()
                        .path("types")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList();
            }
        }
        return packages.mounts().all().stream()
                .map(library -> library.dependency())
                .filter(each -> each.direct() && each.name().startsWith(TYPES))
                .filter(each -> RelativePaths.isWithin(linked.path(), each.module()))
                .map(each -> each.name().substring(TYPES.length()))
                .distinct()
                .toList();
    }

    /** As the compiler does, it takes an "@types" package before the package itself. */
    private @Nullable Facts entryOf(String types) {
        return Lists.firstOf(List.of(TYPES + types, types), source -> {
            NodePackages.Specifier specifier = NodePackages.Specifier.of(source);
            Mount mount = readable(linked, specifier.name());
            return mount == null ? null : mount.at(NodePackages.entry(mount, specifier.inner(), true));
        });
    }

    /** A name that nothing explains is no sign that these packages are missed. */
    private @Nullable Mount readable(Facts user, String name) {
        boolean hasSource = packages.mounts().importedAs(name).stream()
                .allMatch(each -> each.dependency().location() instanceof Dependency.InFolder);
        return hasSource ? packages.named(user, name) : null;
    }

    private GlobalDeclarations declarations() {
        return new GlobalDeclarations(packages.mounts());
    }
}
