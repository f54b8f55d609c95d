package dev.cairn.link.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.generic.Value.FileModule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** ECMAScript modules and CommonJS. */
final class NodeModules implements ModuleSystem {
    private record Specifier(String folder, String source) {}

    private final Resolver resolver;

    NodeModules(Resolver resolver) {
        this.resolver = resolver;
    }

    @Override
    public Value module(String source, Declared context) {
        if (source.isEmpty()) {
            return new FileModule(context.file());
        }
        Sources sources = resolver.sources();
        String folder = RelativePaths.parent(context.file().path());
        Optional<Facts> file = sources.project()
                .memo(
                        new Specifier(folder, source),
                        () -> Optional.ofNullable(new NodePaths(sources).find(folder, source)));
        return file.isPresent() ? new FileModule(file.get()) : Values.OUTSIDE;
    }

    @Override
    public @Nullable Value member(Facts module, String name, Usage usage) {
        Value exported = exported(module, name, usage, new HashSet<>());
        if (exported != null) {
            return exported;
        }
        if (name.equals("default")) {
            return new FileModule(module);
        }
        // CommonJS: the members of what was assigned to module.exports.
        Value whole = exported(module, "default", Usage.VALUE, new HashSet<>());
        return whole == null
                ? null
                : resolver.members().find(resolver.evaluator().open(whole), name, usage);
    }

    private @Nullable Value exported(Facts module, String name, Usage usage, Set<Facts> seen) {
        if (!seen.add(module)) {
            return null;
        }
        List<Declared> found = new ArrayList<>(module.exports().members(name));
        for (Declared declared : module.top().members(name)) {
            if (declared.is(Declared.Modifier.EXPORTED) && declared.kind() != Kind.IMPORT) {
                found.add(declared);
            }
        }
        Value value = resolver.names().select(found, usage);
        for (int i = 0; value == null && i < module.exports().wildcards().size() && !name.equals("default"); i++) {
            if (resolver.evaluator().value(module.exports().wildcards().get(i).value()) instanceof FileModule next) {
                value = exported(next.file(), name, usage, seen);
            }
        }
        return value;
    }
}
