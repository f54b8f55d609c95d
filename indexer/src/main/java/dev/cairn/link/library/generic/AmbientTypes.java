package dev.cairn.link.library.generic;

import dev.cairn.core.Texts;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the "@types" packages declare for all files: Node's own modules, and global names such as a test runner's. */
record AmbientTypes(NodePackages packages) {
    private static final String NODE = "@types/node";

    /** The language's and the browser's own. No file is opened to look for them. */
    private static final Set<String> BUILT_IN = Texts.wordSet("""
            Array Blob Boolean CustomEvent Date Error Event File FormData Headers Intl JSON Map Math Number Object Promise
            Reflect RegExp Request Response Set String Symbol TypeError URL URLSearchParams Uint8Array WeakMap
            arguments clearInterval clearTimeout console crypto decodeURI decodeURIComponent document encodeURI
            encodeURIComponent fetch globalThis history isNaN localStorage location module navigator parseFloat parseInt
            performance require sessionStorage setInterval setTimeout structuredClone window
            """);

    /** One of Node's. Its file declares it with and without "node:", and one of the two only passes the other on. */
    List<Declared> module(Facts importer, String source) {
        String name = source.replaceFirst("^node:", "");
        boolean mayBeNodes = !source.startsWith(".")
                && (!name.equals(source) || packages.mounts().importedAs(name).isEmpty());
        Mount node = mayBeNodes ? readable(importer, NODE) : null;
        Facts file = node == null ? null : node.at(name + ".d.ts");
        return file == null
                ? List.of()
                : Lists.filter(file.top().members(source), declared -> declared.kind() == Kind.MODULE);
    }

    List<Declared> globals(Facts user, String name, Usage usage) {
        if (usage == Usage.TYPE || Mounts.isInstalled(user) || BUILT_IN.contains(name)) {
            return List.of();
        }
        for (Library library : packages.mounts().all()) {
            String types = library.dependency().name();
            Mount mount = types.startsWith("@types/") && library.dependency().direct() ? readable(user, types) : null;
            if (mount != null) {
                String path = types.equals(NODE)
                        ? name.toLowerCase(Locale.ROOT) + ".d.ts"
                        : NodePackages.entry(mount, "", true);
                Facts file = mount.at(path);
                List<Declared> found = file == null || !FactKeys.isScript(file)
                        ? List.of()
                        : file.top().members(name);
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return List.of();
    }

    /** A name that nothing explains is no sign that these packages are missed. */
    private @Nullable Mount readable(Facts user, String name) {
        boolean hasSource = packages.mounts().importedAs(name).stream()
                .allMatch(each -> each.dependency().location() instanceof Dependency.InFolder);
        return hasSource ? packages.named(user, name) : null;
    }
}
