package dev.cairn.link.library.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.rules.NodeRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JavaScript and TypeScript, with node_modules and the ways of declaration files. */
final class NodeLibraryRules extends NodeRules {
    private final NodePackages packages;
    private final AmbientTypes ambient;

    /** A name that is being looked for in a file, or in a module that the file declares. */
    private record Search(Declared holder, String name) {}

    private final Set<Search> searching = new HashSet<>();

    NodeLibraryRules(Language language, Resolver resolver, NodePackages packages) {
        super(language, resolver);
        this.packages = packages;
        this.ambient = new AmbientTypes(packages, resolver.file);
    }

    @Override
    protected Value module(String source, Declared context) {
        Facts importer = context.file();
        Value own = Mounts.isInstalled(importer) && !source.isEmpty() ? Value.OUTSIDE : super.module(source, context);
        if (own instanceof FileModule) {
            return own;
        }
        // Node's own modules come before packages of their names.
        List<Declared> declared = packages.typed() ? ambient.nodeModule(importer, source) : List.of();
        if (!declared.isEmpty()) {
            return Named.of(declared);
        }
        Facts file = packages.find(importer, source);
        if (file == null) {
            return own;
        }
        declared = ambient.declaredModule(file, source);
        return declared.isEmpty() ? new FileModule(file) : Named.of(declared);
    }

    @Override
    protected boolean isOwn(Facts file) {
        return !Mounts.isInstalled(file);
    }

    /** A namespace of the project's may only add to a library's global. */
    @Override
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        Value own = Mounts.isInstalled(namespace.file()) ? null : super.ambient(namespace, name, usage);
        boolean settled =
                own != null && !(own instanceof Named named && named.first().kind() == Kind.MODULE);
        Value global = settled || !packages.typed()
                ? null
                : resolver.names.select(ambient.globals(namespace.file(), name), usage);
        return global == null ? own : global;
    }

    /** A global variable does not hide the type or namespace that another file declares under its name. */
    @Override
    protected @Nullable Value nearName(String name, Declared context, Usage usage) {
        List<Declared> own = usage == Usage.TYPE ? context.file().top().members(name) : List.of();
        boolean hides = !own.isEmpty()
                && own.stream().allMatch(each -> each.kind().isVariable() && GlobalDeclarations.isGlobal(each));
        return hides ? ambient(context.file().top(), name, usage) : null;
    }

    @Override
    protected List<Declared> globalPartsOf(Declared type) {
        return packages.typed() ? ambient.partsOf(type) : List.of();
    }

    /** Within a namespace, the types of its parts in other files need no prefix. */
    @Override
    protected Value unbound(String name, Declared context) {
        boolean inDeclarations = NodePackages.isDeclaration(context.file().path());
        for (Declared outer = context; inDeclarations && outer != null; outer = outer.parent()) {
            Value found = outer.kind() == Kind.MODULE
                    ? resolver.members.find(new Value.Instance(outer, List.of()), name, Usage.TYPE)
                    : null;
            if (found != null) {
                return found;
            }
        }
        return super.unbound(name, context);
    }

    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        if (!Mounts.isInstalled(module)) {
            Value own = super.member(module, name, usage);
            return own == null ? throughStars(module.top(), name, usage) : own;
        }
        Value found = offered(module.top(), name, usage);
        return found == null && name.equals(Facts.DEFAULT_EXPORT) ? new FileModule(module) : found;
    }

    @Override
    protected @Nullable Value member(Declared module, String name, Usage usage) {
        if (!Mounts.isInstalled(module.file())) {
            return super.member(module, name, usage);
        }
        Value found = offered(module, name, usage);
        return found == null && name.equals(Facts.DEFAULT_EXPORT) ? Named.of(List.of(module)) : found;
    }

    private @Nullable Value offered(Declared holder, String name, Usage usage) {
        Search search = new Search(holder, name);
        if (!searching.add(search)) {
            return null;
        }
        Value found = resolver.names.select(exported(holder, name), usage);
        if (found == null && !name.equals(Facts.DEFAULT_EXPORT)) {
            found = throughStars(holder, name, usage);
            found = found == null ? ofWhole(holder, name, usage) : found;
        }
        searching.remove(search);
        return found;
    }

    /** Facts list all of a file's exports together, also those of the modules that it declares. */
    private static List<Declared> exported(Declared holder, String name) {
        Declared exports = holder.file().exports();
        List<Declared> found =
                Lists.filter(exports.members(name), each -> holderOf(each).equals(holder));
        boolean exportsAll = holder.kind() == Kind.MODULE
                ? found.isEmpty()
                : NodePackages.isDeclaration(holder.file().path())
                        && exports.members().isEmpty();
        for (Declared declared : holder.members(name)) {
            if (declared.kind() != Kind.IMPORT && (exportsAll || declared.is(Declared.Modifier.EXPORTED))) {
                found.add(declared);
            }
        }
        // Which of several assignments to module.exports runs is not known.
        boolean conditional = !NodePackages.isDeclaration(holder.file().path())
                && found.stream()
                                .map(Declared::value)
                                .filter(value -> value != null && value.op() == Expr.Op.MODULE)
                                .count()
                        > 1;
        return conditional ? List.of() : found;
    }

    private static Declared holderOf(Declared export) {
        Declared outer = export.parent();
        while (outer != null && outer.kind() != Kind.MODULE) {
            outer = outer.parent();
        }
        return outer == null ? export.file().top() : outer;
    }

    /** The members of what was assigned to module.exports, or exported with "=". */
    private @Nullable Value ofWhole(Declared holder, String name, Usage usage) {
        List<Declared> whole = exported(holder, Facts.DEFAULT_EXPORT);
        return Lists.firstOf(usage == Usage.TYPE ? List.of(usage) : List.of(Usage.VALUE, Usage.TYPE), wanted -> {
            Value value = resolver.names.select(whole, wanted);
            return value == null ? null : resolver.members.find(resolver.evaluator.open(value), name, usage);
        });
    }

    /** Only one can have the name, so the likeliest is opened first: a barrel may have hundreds. */
    private @Nullable Value throughStars(Declared holder, String name, Usage usage) {
        List<Declared> stars = new ArrayList<>(Lists.filter(
                holder.file().exports().wildcards(), each -> holderOf(each).equals(holder)));
        stars.sort(Comparator.comparingInt(star -> -likeness(star, name)));
        return Lists.firstOf(stars, star -> {
            Value next = resolver.evaluator.value(star.value());
            // The project's own rules have been through the project's own files.
            Facts file = next instanceof FileModule module ? module.file() : null;
            if (file != null && !Mounts.isInstalled(file)) {
                Search search = new Search(file.top(), name);
                if (!searching.add(search)) {
                    return null;
                }
                Value found = throughStars(file.top(), name, usage);
                searching.remove(search);
                return found;
            }
            return resolver.members.find(next, name, usage);
        });
    }

    private static int likeness(Declared star, String name) {
        Expr module = star.value();
        String source = module == null ? "" : module.name().replaceFirst("(/index)?(\\.[cm]?[jt]s)?$", "");
        String stem = RelativePaths.name(source).replace("-", "").toLowerCase(Locale.ROOT);
        return name.toLowerCase(Locale.ROOT).contains(stem) ? stem.length() : 0;
    }
}
