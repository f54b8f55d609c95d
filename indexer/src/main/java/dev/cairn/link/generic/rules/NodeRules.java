package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JavaScript and TypeScript, with ECMAScript modules and CommonJS. */
public class NodeRules extends CommonRules {
    private record Specifier(String folder, String source) {}

    protected NodeRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean ignoresArity() {
        return true;
    }

    /** A browser's scripts, which neither import nor export, share their functions. */
    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return FactKeys.isScript(file);
    }

    /** A script sees what one other script declares. Any file sees the types of a declaration file. */
    @Override
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        boolean isScript = FactKeys.isScript(namespace.file());
        if (!isScript && usage != Usage.TYPE) {
            return null;
        }
        List<Declared> globals = Lists.filter(
                resolver.sources.declaredIn(language, "", name),
                global -> isScript || global.file().path().endsWith(".d.ts"));
        boolean unique = globals.stream().map(Declared::file).distinct().count() == 1;
        return unique ? resolver.names.select(globals, usage) : null;
    }

    @Override
    protected boolean writesTypeOfWholeRest(Expr type) {
        return true;
    }

    @Override
    protected Value part(Value whole, int index) {
        return resolver.containers.element(whole);
    }

    @Override
    protected Value module(String source, Declared context) {
        if (source.isEmpty()) {
            return new FileModule(context.file());
        }

        String folder = RelativePaths.parent(context.file().path());
        Facts file = resolver.sources.memoFile(
                new Specifier(folder, source),
                () -> new NodePaths(resolver.sources).find(context.file().path(), source));
        return file == null ? Value.OUTSIDE : new FileModule(file);
    }

    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        Value exported = exported(module, name, usage, new HashSet<>());
        if (exported != null) {
            return exported;
        }
        if (name.equals(Facts.DEFAULT_EXPORT)) {
            return new FileModule(module);
        }
        // CommonJS: the members of what was assigned to module.exports.
        Value whole = exported(module, Facts.DEFAULT_EXPORT, Usage.VALUE, new HashSet<>());
        return whole == null ? null : resolver.members.find(resolver.evaluator.open(whole), name, usage);
    }

    /** Whether a file is the project's, so that these rules tell what it exports. */
    protected boolean isOwn(Facts file) {
        return true;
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
        Value value = resolver.names.select(found, usage);
        if (value != null || name.equals(Facts.DEFAULT_EXPORT)) {
            return value;
        }
        return Lists.firstOf(
                module.exports().wildcards(),
                all -> resolver.evaluator.value(all.value()) instanceof FileModule next && isOwn(next.file())
                        ? exported(next.file(), name, usage, seen)
                        : null);
    }
}
