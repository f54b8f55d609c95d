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
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declared packages and namespaces, and the global scope of what is in none: C, C++, C#, PHP, Swift and Bash. */
class NamespaceRules extends CommonRules {
    private static final int MOST_NAMESAKES = 32;
    private static final Prefix ROOT = new Prefix(List.of(""));

    NamespaceRules(Language language, Resolver resolver) {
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
        Value found = member(new Prefix(visibleNamespaces(namespace)), name, usage);
        if (found == null
                && namespace.parent() == null
                && namespace.file().language().has(Trait.OUTER_NAMESPACES)) {
            List<Facts> files = resolver.sources.providing(FactKeys.globalImports(language));
            return Lists.firstOf(files, file -> resolver.names.throughWildcards(file.top(), name, usage));
        }
        return found;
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

    private static List<String> visibleNamespaces(Declared context) {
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

    /** C's static functions and Kotlin's private ones belong to their file, unless that is a header. */
    private static boolean isHiddenFrom(String path, Declared declared) {
        String file = declared.file().path();
        return !declared.kind().hasMembers()
                && (declared.is(Declared.Modifier.STATIC) || declared.is(Declared.Modifier.PRIVATE))
                && !file.equals(path)
                && !RelativePaths.extension(file).matches("h.*|inl|[it]pp");
    }
}
