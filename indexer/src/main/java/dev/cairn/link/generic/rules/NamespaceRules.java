package dev.cairn.link.generic.rules;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Trait;
import dev.cairn.link.Lists;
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
import org.jspecify.annotations.Nullable;

/** Declared packages and namespaces, and the global scope of what is in none: C, C++, PHP, Swift and Bash. */
public class NamespaceRules extends CommonRules {
    private static final int MOST_NAMESAKES = 32;
    private static final Prefix ROOT = new Prefix(List.of(""));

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
                prefix.names(),
                namespace ->
                        resolver.names.select(nearest(resolver.sources.declaredIn(language, namespace, name)), usage));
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
        Facts best = null;
        for (Facts candidate : resolver.sources.providing(LinkKeys.stem(RelativePaths.stem(source)))) {
            String path = candidate.path();
            String written = RelativePaths.extension(source).isEmpty()
                    ? path.substring(0, Math.max(0, path.lastIndexOf('.')))
                    : path;
            if (!candidate.language().family().equals(context.file().language().family())) {
                continue;
            }
            if (written.equals(relative)) {
                return candidate;
            }
            boolean nearer = best == null
                    || ProjectFile.closeness(path, importer) > ProjectFile.closeness(best.path(), importer);
            best = ("/" + written).endsWith("/" + source) && nearer ? candidate : best;
        }
        return best;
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
                && !RelativePaths.extension(file).matches("h.*|inl|[it]pp");
    }
}
