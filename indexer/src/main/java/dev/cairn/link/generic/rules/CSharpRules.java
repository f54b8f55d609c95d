package dev.cairn.link.generic.rules;

import com.google.common.base.Splitter;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Prefix;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildSystem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** C#, where a project bounds global usings, partial classes and all that can be named. */
final class CSharpRules extends NamespaceRules {
    /** Of the namespaces that the SDKs import everywhere, those that projects add to. */
    private static final List<String> IMPLICIT_USINGS = Texts.words("""
            System System.Linq System.Collections.Generic Microsoft.AspNetCore.Builder Microsoft.AspNetCore.Http
            Microsoft.AspNetCore.Routing Microsoft.Extensions.Configuration Microsoft.Extensions.DependencyInjection
            Microsoft.Extensions.Hosting Microsoft.Extensions.Logging""");

    private static final String GLOBAL = "global::";

    private record GlobalImports(String project) {}

    CSharpRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean hasGlobalFunctions(Facts file) {
        return false;
    }

    @Override
    protected boolean requiresMatchingArity() {
        return true;
    }

    @Override
    protected boolean sees(Facts other) {
        return modules(BuildSystem.DOTNET).sees(resolver.file.path(), other.path());
    }

    /** A using within a namespace may leave that namespace, or one around it, out. */
    @Override
    protected Value module(String source, Declared context) {
        if (source.startsWith(GLOBAL)) {
            return super.module(source.substring(GLOBAL.length()), context);
        }
        if (context.namespace().isEmpty()) {
            return super.module(source, context);
        }
        Value value = new Prefix(Lists.concat(visibleNamespaces(context), List.of("")));
        for (String segment : Declared.segments(source)) {
            value = resolver.members.of(value, segment, Usage.VALUE);
        }
        return value;
    }

    @Override
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        Value declared = super.ambient(namespace, name, usage);
        // A component is in no namespace only because its file does not name one, so it hides nothing imported.
        boolean isComponent =
                declared instanceof Named named && isMarkup(named.first().file());
        if ((declared != null && !isComponent) || namespace.parent() != null) {
            return declared;
        }
        // A file's own usings win, and the caller asks for those if nothing is found here.
        if (resolver.names.throughWildcards(namespace, name, usage) != null) {
            return null;
        }
        List<Declared> aliases = Lists.filter(
                globalImports(namespace.file()),
                using -> using.kind() == Kind.IMPORT && using.name().equals(name));
        Value found = resolver.names.select(aliases, usage);
        found = found == null ? member(new Prefix(importedEverywhere(namespace.file())), name, usage) : found;
        found = found == null ? declared : found;
        return found != null || usage == Usage.TYPE ? found : staticMember(namespace.file(), name, usage);
    }

    private @Nullable Value staticMember(Facts file, String name, Usage usage) {
        return Lists.firstOf(
                globalImports(file),
                global -> global.kind() == Kind.IMPORT_ALL
                                && resolver.evaluator.value(global.value()) instanceof Named type
                        ? resolver.members.find(type, name, usage)
                        : null);
    }

    @Override
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        List<Declared> extensions = usage == Usage.CALLEE ? extensionsNamed(name) : List.of();
        if (extensions.isEmpty() || receiver instanceof Prefix || receiver instanceof Named) {
            return null;
        }
        Set<String> inScope = new HashSet<>(importedEverywhere(resolver.file));
        for (Declared namespace : resolver.file.namespaces()) {
            inScope.addAll(visibleNamespaces(namespace));
            namespace.wildcards().forEach(using -> inScope.add(sourceOf(using)));
        }
        List<Declared> visible = Lists.filter(extensions, each -> inScope.contains(each.namespace()));
        return applicable(visible, receiver);
    }

    @Override
    protected List<Declared> partsOf(Declared type) {
        String project = projectOf(type.file());
        List<Declared> parts = new ArrayList<>(Lists.filter(
                super.partsOf(type),
                part -> projectOf(part.file()).equals(project) && !isMarkup(part.file()) && !isMarkup(type.file())));
        // A component's markup and the code behind it are one class, though only the code names its namespace.
        String path = type.file().path();
        Facts twin = path.endsWith(".razor")
                ? resolver.sources.at(path + ".cs")
                : path.endsWith(".razor.cs")
                        ? resolver.sources.at(path.substring(0, path.length() - ".cs".length()))
                        : null;
        for (Declared namespace : twin == null ? List.<Declared>of() : twin.namespaces()) {
            parts.addAll(Lists.filter(namespace.members(type.name()), part -> !parts.contains(part)));
        }
        return parts;
    }

    /** The namespaces that a file's project imports into all its files, and those that markup has from its folder. */
    private List<String> importedEverywhere(Facts file) {
        List<String> namespaces = new ArrayList<>();
        BuildModule project = modules(BuildSystem.DOTNET).moduleOf(file.path());
        if (project != null && isMarkup(file)) {
            String folder =
                    RelativePaths.parent(file.path()).substring(project.folder().length());
            String namespace = project.rootNamespace();
            namespaces.add(namespace);
            for (String segment : Splitter.on('/').omitEmptyStrings().split(folder)) {
                namespace = FactKeys.qualified(namespace, segment);
                namespaces.add(0, namespace);
            }
        }
        globalImports(file).stream()
                .filter(using -> using.kind() == Kind.IMPORT_ALL)
                .forEach(using -> namespaces.add(sourceOf(using)));
        namespaces.addAll(project == null ? List.of() : project.usings());
        namespaces.addAll(IMPLICIT_USINGS);
        return namespaces;
    }

    private List<Declared> globalImports(Facts file) {
        String project = projectOf(file);
        return resolver.sources
                .project()
                .memo(
                        new GlobalImports(project),
                        () -> resolver.sources.stored().providing(FactKeys.globalImports(language)).stream()
                                .filter(other -> projectOf(other).equals(project))
                                .flatMap(other ->
                                        Stream.concat(other.top().wildcards().stream(), other.top().members().stream()))
                                .filter(using -> using.kind().isImport() && using.is(Declared.Modifier.EXPORTED))
                                .toList());
    }

    private String projectOf(Facts file) {
        BuildModule module = modules(BuildSystem.DOTNET).moduleOf(file.path());
        return module == null ? "" : module.folder();
    }

    private static boolean isMarkup(Facts file) {
        return Languages.ofPath(file.path()) == null;
    }

    private static String sourceOf(Declared using) {
        return Objects.requireNonNull(using.value()).name();
    }
}
