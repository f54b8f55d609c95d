package dev.cairn.link.library.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.generic.rules.PythonRules;
import dev.cairn.link.library.Library;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python, with the modules of the environment that the file being linked runs in. */
final class PythonLibraryRules extends PythonRules {
    private static final List<String> ENDINGS = List.of("/__init__.py", ".py", "/__init__.pyi", ".pyi");

    /** Its names are those of "typing", which the resolver knows better than their stand-ins would tell. */
    private static final String TYPING_BACKPORT = "typing_extensions";

    private final Mounts mounts;

    PythonLibraryRules(Language language, Resolver resolver, Mounts mounts) {
        super(language, resolver);
        this.mounts = mounts;
    }

    @Override
    protected Value module(String source, Declared context) {
        Mount from = mounts.holding(context.file().path());
        if (from == null) {
            Value own = super.module(source, context);
            return own instanceof FileModule || source.startsWith(".") ? own : installed(source);
        }
        String name = source.replaceFirst("^\\.+", "");
        int dots = source.length() - name.length();
        if (dots == 0) {
            return installed(name);
        }
        String path =
                RelativePaths.resolve(from.own(context.file().path()), "../".repeat(dots) + name.replace('.', '/'));
        return path == null ? Value.OUTSIDE : installed(dotted(path));
    }

    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        Mount mount = mounts.holding(module.path());
        if (mount == null) {
            return super.member(module, name, usage);
        }
        String path = mount.own(module.path());
        Value found = resolver.names.within(module.top(), name, usage);
        if (found == null && RelativePaths.stem(path).equals("__init__")) {
            found = find(dotted(RelativePaths.parent(path)) + "." + name);
        }
        // A module that makes its names while it runs may list them in a stub.
        Facts stub = found == null ? mount.at(path + "i") : null;
        return stub == null ? found : resolver.names.within(stub.top(), name, usage);
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        Value own = super.member(prefix, name, usage);
        return own == null ? find(prefix.names().get(0) + "." + name) : own;
    }

    private Value installed(String name) {
        Value found = find(name);
        return found == null ? new Prefix(List.of(name)) : found;
    }

    private @Nullable Value find(String name) {
        String path = name.replace('.', '/');
        for (String outer = path;
                !outer.isEmpty() && !name.equals(TYPING_BACKPORT);
                outer = RelativePaths.parent(outer)) {
            List<Library> holders = Mounts.nearest(mounts.importedAs(dotted(outer)), resolver.file.path());
            // A package of stubs is for when there is no source.
            for (String folder : List.of(path, path.replaceFirst("/|$", "-stubs$0"))) {
                for (Library holder : holders) {
                    Mount mount = mounts.mount(holder);
                    Facts file = mount == null ? null : Lists.firstOf(ENDINGS, ending -> mount.at(folder + ending));
                    if (file != null) {
                        return new FileModule(file);
                    }
                }
            }
        }
        return null;
    }

    private static String dotted(String path) {
        return path.replace("-stubs", "").replace('/', '.');
    }
}
