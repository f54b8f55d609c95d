package dev.cairn.link.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.generic.Value.FileModule;
import dev.cairn.link.generic.Value.Prefix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's modules. A prefix is a dotted name or, after a "/", a folder: either may be a package without a file. */
final class PythonModules implements ModuleSystem {
    private static final String PACKAGE_FILE = "__init__.py";

    private final Resolver resolver;
    private final Sources sources;

    PythonModules(Resolver resolver) {
        this.resolver = resolver;
        this.sources = resolver.sources();
    }

    @Override
    public Value module(String source, Declared context) {
        int dots = 0;
        while (source.startsWith(".", dots)) {
            dots++;
        }
        String name = source;
        if (dots > 0) {
            String relative = "../".repeat(dots - 1) + source.substring(dots).replace('.', '/');
            String path =
                    RelativePaths.resolve(RelativePaths.parent(context.file().path()), relative);
            if (path == null) {
                return Values.OUTSIDE;
            }
            name = "/" + path;
        }
        Facts file = find(name, context.file());
        return file == null ? new Prefix(List.of(name)) : new FileModule(file);
    }

    @Override
    public @Nullable Value member(Facts module, String name, Usage usage) {
        Value found = resolver.names().within(module.top(), name, usage);
        if (found != null || !RelativePaths.stem(module.path()).equals("__init__")) {
            return found;
        }
        Facts submodule = at(RelativePaths.parent(module.path()) + "/" + name);
        return submodule == null ? null : new FileModule(submodule);
    }

    @Override
    public @Nullable Value member(Prefix prefix, String name, Usage usage) {
        String outer = prefix.names().get(0);
        Facts file = find(outer + (outer.startsWith("/") ? "/" : ".") + name, resolver.file());
        return file == null ? null : new FileModule(file);
    }

    private @Nullable Facts find(String name, Facts importer) {
        if (name.startsWith("/")) {
            return at(name);
        }
        String path = "/" + name.replace('.', '/');
        Facts best = null;
        for (Facts candidate : sources.providing(FactKeys.module(importer.language(), RelativePaths.name(path)))) {
            if (isImportable(candidate, path, importer) && (best == null || isBetter(candidate, best, importer))) {
                best = candidate;
            }
        }
        return best != null ? best : inOwnPackage(path);
    }

    /** The indexed folder may itself be the package that a name starts with. */
    private @Nullable Facts inOwnPackage(String path) {
        String own = "/" + sources.project().folderName();
        return RelativePaths.isWithin(path, own) && sources.project().file(PACKAGE_FILE) != null
                ? at(path.substring(own.length()))
                : null;
    }

    private static boolean isBetter(Facts candidate, Facts best, Facts importer) {
        return Sources.closeness(candidate.path(), importer.path()) > Sources.closeness(best.path(), importer.path());
    }

    /** The folder that the name starts from must be no package itself, or "import json" would find a package's json.py. */
    private boolean isImportable(Facts candidate, String path, Facts importer) {
        String stem = RelativePaths.stem(candidate.path());
        String folder = RelativePaths.parent(candidate.path());
        boolean isPackage = stem.equals("__init__");
        String module = "/" + (isPackage ? folder : RelativePaths.resolve(folder, stem));
        if (!module.endsWith(path)) {
            return false;
        }
        String root = module.length() == path.length() ? "" : module.substring(1, module.length() - path.length());
        boolean onPath = isPackage
                || path.lastIndexOf('/') > 0
                || RelativePaths.isWithin(importer.path(), root)
                || RelativePaths.name(root).equals("src");
        return onPath && sources.project().file(root.isEmpty() ? PACKAGE_FILE : root + "/" + PACKAGE_FILE) == null;
    }

    private @Nullable Facts at(String module) {
        for (String ending : List.of("/" + PACKAGE_FILE, ".py", ".pyi")) {
            String path = RelativePaths.resolve("", module + ending);
            Facts found = path == null ? null : sources.at(path);
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
