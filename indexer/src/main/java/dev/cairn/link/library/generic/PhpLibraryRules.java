package dev.cairn.link.library.generic;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.generic.rules.NamespaceRules;
import dev.cairn.link.library.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** PHP, with the classes that Composer loads by their names. */
final class PhpLibraryRules extends NamespaceRules {
    private final Mounts mounts;

    PhpLibraryRules(Language language, Resolver resolver, Mounts mounts) {
        super(language, resolver);
        this.mounts = mounts;
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        Value own = super.member(prefix, name, usage);
        return own == null ? Lists.firstOf(prefix.names(), namespace -> installed(namespace, name, usage)) : own;
    }

    private @Nullable Value installed(String namespace, String name, Usage usage) {
        String path = namespace.replace('.', '/');
        for (String outer = path; !outer.isEmpty(); outer = RelativePaths.parent(outer)) {
            for (Library library : mounts.importedAs(outer.replace('/', '\\'))) {
                Mount mount = mounts.mount(library);
                Facts file = mount == null ? null : Lists.firstOf(filesFor(mount, path + "/" + name), mount::at);
                if (file != null) {
                    return Lists.firstOf(
                            file.namespaces(),
                            holder -> holder.namespace().equals(namespace)
                                    ? resolver.names.select(holder.members(name), usage)
                                    : null);
                }
            }
        }
        return null;
    }

    /** PSR-4 leaves a prefix out of a class's path, and PSR-0 does not. */
    private static List<String> filesFor(Mount mount, String type) {
        List<String> files = new ArrayList<>();
        for (String standard : List.of("psr-4", "psr-0")) {
            JsonNode prefixes = mount.manifest("composer.json").path("autoload").path(standard);
            for (Map.Entry<String, JsonNode> entry : prefixes.properties()) {
                String prefix = entry.getKey().replace('\\', '/');
                for (JsonNode folder : entry.getValue().isArray() ? entry.getValue() : List.of(entry.getValue())) {
                    String file = type.startsWith(prefix)
                            ? RelativePaths.resolve(
                                    folder.asText(), type.substring(standard.equals("psr-4") ? prefix.length() : 0))
                            : null;
                    if (file != null) {
                        files.add(file + ".php");
                    }
                }
            }
        }
        return files;
    }
}
