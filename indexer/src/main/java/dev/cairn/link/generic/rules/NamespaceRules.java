package dev.cairn.link.generic.rules;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Trait;
import dev.cairn.link.Lists;
import dev.cairn.link.NearestFiles;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declared packages and namespaces, and the global scope of what is in none: C, C++, PHP, Swift and Bash. */
public class NamespaceRules extends CommonRules {
    private static final int MOST_NAMESAKES = 32;
    private static final Prefix ROOT = new Prefix(List.of(""));

    private record Include(String source) {}

    /**
     * The files that an include may mean, whoever writes it.
     *
     * @param byPath all of its name, by their paths, which lack the extension if the include does
     * @param byEnding those whose paths end as it is written
     */
    private record Included(ListMultimap<String, ProjectFile> byPath, NearestFiles byEnding) {
        static Included of(String source, Project project) {
            boolean bare = RelativePaths.extension(source).isEmpty();
            Function<ProjectFile, String> written = file ->
                    bare ? file.path().substring(0, Math.max(0, file.path().lastIndexOf('.'))) : file.path();
            List<ProjectFile> files = project.providing(LinkKeys.stem(RelativePaths.stem(source)));
            return new Included(
                    Multimaps.index(files, written::apply),
                    new NearestFiles(Lists.filter(files, file -> ("/" + written.apply(file)).endsWith("/" + source))));
        }
    }

    protected NamespaceRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean hasOpenNamespaces() {
        return true;
    }

    /** Macros hide namespaces and imports from a parser. */
    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return true;
    }

    @Override
    protected Value module(String source, Declared context) {
        Value value = ROOT;
        for (String segment : Declared.segments(source)) {
            value = resolver.members.of(value, segment, Usage.VALUE);
        }
        return value;
    }

    @Override
    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        return Lists.firstOf(
                prefix.names(), namespace -> resolver.names.select(nearest(namesakes(namespace, name)), usage));
    }

    private List<Declared> namesakes(String namespace, String name) {
        String path = resolver.file.path();
        List<Declared> found = resolver.sources.declaredNear(
                path, language, namespace, name, declared -> !isHiddenFrom(path, declared));
        List<Declared> own = Lists.filter(
                resolver.file.definitions(namespace, name),
                declared -> FactKeys.hasInternalLinkage(declared) && !found.contains(declared));
        return own.isEmpty() ? found : Lists.concat(found, own);
    }

    /** C and C++ have no partial types, so far namesakes are another program's. */
    @Override
    protected List<Declared> partsOf(Declared type) {
        return language.family().equals("c")
                ? resolver.sources.declaredNear(
                        type.file().path(), language, type.namespace(), type.name(), part -> true)
                : super.partsOf(type);
    }

    @Override
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        return member(new Prefix(visibleNamespaces(namespace)), name, usage);
    }

    /** A method that is written for the receiver's type, though that type may lie outside the project. */
    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        if (usage != Usage.CALLEE || !language.has(Trait.IMPLICIT_THIS) || !hasExtensions()) {
            return null;
        }
        List<Declared> found = Lists.filter(extensionsNamed(name), method -> fitOf(method, receiver) > 0);
        return found.isEmpty() ? null : Named.of(found);
    }

    List<Declared> extensionsNamed(String name) {
        return Lists.filter(symbolsNamed(name, FactKeys.extensionMethod(language, name)), FactKeys::isExtensionMethod);
    }

    /**
     * Of some extensions that are in scope, those that a call on the receiver may mean. The project cannot show how a
     * library's types are related, so there the scope is the proof, unless libraries have the name too.
     */
    @Nullable
    Value applicable(List<Declared> inScope, Value receiver) {
        List<Declared> found = Lists.filter(inScope, extension -> fitOf(extension, receiver) > 0);
        if (found.isEmpty()) {
            found = Lists.filter(
                    inScope,
                    extension -> !is(StandardName.COMMON_METHOD, extension.name()) && mayFit(extension, receiver));
        }
        return found.isEmpty() ? null : Named.of(found);
    }

    private boolean mayFit(Declared extension, Value receiver) {
        boolean ofOwnType = extendedBy(extension) instanceof Instance;
        if (receiver instanceof Instance || receiver instanceof Named) {
            return !ofOwnType;
        }
        return fitOf(extension, receiver) == 0 && !(ofOwnType && receiver instanceof Outside);
    }

    private int fitOf(Declared extension, Value receiver) {
        Value extended = extendedBy(extension);
        return Value.options(Value.instantiated(receiver)).stream()
                .mapToInt(option -> resolver.calls.compatibility(option, extended))
                .max()
                .orElse(0);
    }

    private Value extendedBy(Declared extension) {
        Declared holder = extension.owner() == null ? Objects.requireNonNull(extension.parent()) : extension;
        return resolver.types.of(
                holder.owner() == null ? extension.parameters().get(0).type() : holder.owner(), Map.of());
    }

    @Override
    protected Value unbound(String name, Declared context) {
        List<String> readings = new ArrayList<>(List.of(name));
        if (context.file().language().has(Trait.OUTER_NAMESPACES)) {
            visibleNamespaces(context).forEach(namespace -> readings.add(FactKeys.qualified(namespace, name)));
        }
        return new Prefix(readings);
    }

    /** An include is relative to its file, or to some folder on a search path that is not known. */
    @Override
    protected @Nullable Facts file(String source, Declared context) {
        String importer = context.file().path();
        String relative = RelativePaths.resolve(RelativePaths.parent(importer), source);
        String family = context.file().language().family();
        Function<ProjectFile, @Nullable Facts> ofFamily = candidate -> {
            Facts facts = resolver.sources.of(candidate);
            return facts != null && facts.language().family().equals(family) ? facts : null;
        };
        Project project = resolver.sources.project();
        Included included = project.memo(new Include(source), () -> Included.of(source, project));
        Facts beside = relative == null ? null : Lists.firstOf(included.byPath().get(relative), ofFamily);
        return beside != null ? beside : Lists.firstOf(included.byEnding().to(importer), ofFamily);
    }

    List<String> visibleNamespaces(Declared context) {
        String namespace = context.namespace();
        List<String> visible = new ArrayList<>(List.of(namespace));
        if (context.file().language().has(Trait.OUTER_NAMESPACES)) {
            for (int dot = namespace.lastIndexOf('.'); dot > 0; dot = namespace.lastIndexOf('.', dot - 1)) {
                visible.add(namespace.substring(0, dot));
            }
        }
        return visible;
    }

    /** Where a project holds several programs, a name means the declaration in the nearest folder. */
    private List<Declared> nearest(List<Declared> namesakes) {
        String path = resolver.file.path();
        if (namesakes.isEmpty() || (namesakes.size() == 1 && !isHiddenFrom(path, namesakes.get(0)))) {
            return namesakes;
        }
        List<Declared> sorted = new ArrayList<>(namesakes);
        sorted.removeIf(declared -> isHiddenFrom(path, declared));
        sorted.sort(Comparator.comparing((Declared declared) -> !declared.is(Declared.Modifier.HAS_BODY))
                .thenComparing(
                        declared -> -ProjectFile.closeness(declared.file().path(), path)));
        return sorted.subList(0, Math.min(sorted.size(), MOST_NAMESAKES));
    }

    /** C's static functions and Kotlin's private ones belong to their file, unless that is a header. Modules hide too. */
    private boolean isHiddenFrom(String path, Declared declared) {
        String file = declared.file().path();
        if (!sees(declared.file())) {
            return true;
        }
        return !declared.kind().hasMembers()
                && (declared.is(Declared.Modifier.STATIC) || declared.is(Declared.Modifier.PRIVATE))
                && !file.equals(path)
                && !FactKeys.isHeader(file);
    }
}
