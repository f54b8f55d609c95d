package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python. A prefix is a dotted name or, after a "/", a folder: either may be a package without a file. */
public class PythonRules extends CommonRules {
    /** At the top, it makes the folder itself a package. */
    public static final String PACKAGE_FILE = "__init__.py";

    private static final List<String> ENDINGS = List.of("/" + PACKAGE_FILE, ".py", ".pyi");

    private final ProjectFacts sources;

    protected PythonRules(Language language, Resolver resolver) {
        super(language, resolver);
        this.sources = resolver.sources;
    }

    /** A class's body sees the class's earlier names; its methods' bodies do not. */
    @Override
    protected @Nullable Value nearName(String name, Declared context, Usage usage) {
        boolean inSignature = usage == Usage.TYPE && context.kind().isCallable();
        Declared type = context.kind().isVariable() || inSignature ? context.parent() : context;
        if (type == null || type.kind() != Kind.CLASS || context.name().equals(name)) {
            return null;
        }
        return resolver.names.select(
                Lists.filter(
                        type.members(name),
                        member -> !member.is(Modifier.ASSIGNED)
                                && (usage != Usage.TYPE || member.kind().isType())),
                usage);
    }

    @Override
    protected @Nullable Expr typeAssignedTo(Declared variable) {
        Expr value = variable.value();
        if (value != null
                && value.op() == Op.CALL
                && value.target().name().matches("TypeVar|NewType")
                && value.arguments().size() == 2) {
            Expr bound = value.arguments().get(1);
            return bound.op() == Op.NAMED ? bound.target() : bound;
        }
        return value != null && (value.op() == Op.INDEX || value.op() == Op.EITHER) ? value : null;
    }

    /** A loop over a map gives its keys. */
    @Override
    protected Value each(Value collection) {
        return collection instanceof Outside map && resolver.containers.isMap(map)
                ? map.arguments().get(0)
                : super.each(collection);
    }

    /** A pytest fixture of the class, of the module, or of the nearest conftest.py. */
    @Override
    protected Value injected(String name, Declared function) {
        List<Declared> holders = new ArrayList<>();
        for (Declared outer = function.parent(); outer != null; outer = outer.parent()) {
            holders.add(outer);
        }
        for (String folder = function.file().path(); !folder.isEmpty(); ) {
            folder = RelativePaths.parent(folder);
            Facts shared = sources.at(RelativePaths.resolve(folder, "conftest.py"));
            holders.addAll(shared == null ? List.of() : List.of(shared.top()));
        }
        Value fixture = Lists.firstOf(
                holders,
                holder -> resolver.names.within(holder, name, Usage.CALLEE) instanceof Named found
                                && found.first().is(Modifier.INJECTABLE)
                                && !found.first().equals(function)
                        ? found
                        : null);
        return fixture == null ? Value.UNKNOWN : fixture;
    }

    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        return new Django(resolver).member(receiver, name);
    }

    @Override
    protected @Nullable Value holderOfKeywords(Expr call) {
        return call.target().name().equals("override_settings") ? new Django(resolver).settings() : null;
    }

    @Override
    protected Value module(String source, Declared context) {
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
                return Value.OUTSIDE;
            }
            name = "/" + path;
        }
        Facts file = find(name, context.file());
        return file == null ? new Prefix(List.of(name)) : new FileModule(file);
    }

    @Override
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        Value found = resolver.names.within(module.top(), name, usage);
        if (found != null || !RelativePaths.stem(module.path()).equals("__init__")) {
            return found;
        }
        Facts submodule = at(RelativePaths.parent(module.path()) + "/" + name);
        return submodule == null ? null : new FileModule(submodule);
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        String outer = prefix.names().get(0);
        Facts file = find(outer + (outer.startsWith("/") ? "/" : ".") + name, resolver.file);
        return file == null ? null : new FileModule(file);
    }

    private @Nullable Facts find(String name, Facts importer) {
        if (name.startsWith("/")) {
            return at(name);
        }
        String path = "/" + name.replace('.', '/');
        return sources.providing(FactKeys.module(importer.language(), RelativePaths.name(path))).stream()
                .filter(candidate -> isImportable(candidate, path, importer))
                .max(Comparator.comparing((Facts candidate) ->
                                modules(BuildSystem.PYTHON).surelySees(importer.path(), candidate.path()))
                        .thenComparingInt(candidate -> ProjectFile.closeness(candidate.path(), importer.path())))
                .orElseGet(() -> inOwnPackage(path));
    }

    /** The indexed folder may itself be the package that a name starts with. */
    private @Nullable Facts inOwnPackage(String path) {
        String own = "/" + sources.project().folderName();
        return RelativePaths.isWithin(path, own) && sources.project().file(PACKAGE_FILE) != null
                ? at(path.substring(own.length()))
                : null;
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
                || RelativePaths.name(root).equals("src")
                || isSourceRoot(root, candidate);
        return onPath && sources.project().file(root.isEmpty() ? PACKAGE_FILE : root + "/" + PACKAGE_FILE) == null;
    }

    private boolean isSourceRoot(String folder, Facts candidate) {
        BuildModule module = modules(BuildSystem.PYTHON).moduleOf(candidate.path());
        return module != null && module.sourceRoots().contains(folder);
    }

    @Override
    protected boolean sees(Facts other) {
        return modules(BuildSystem.PYTHON).sees(resolver.file.path(), other.path());
    }

    private @Nullable Facts at(String module) {
        return Lists.firstOf(ENDINGS, ending -> sources.at(RelativePaths.resolve("", module + ending)));
    }
}
