package dev.cairn.link.library.generic;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.CallTargets;
import dev.cairn.link.generic.resolve.LanguageRules;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.rules.RulesTable;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Follows calls into libraries in the languages of the generic resolver, but for those of the JVM and .NET. */
public final class GenericLibraryLinker implements LibraryLinker {
    private static final Set<String> LANGUAGES =
            Set.of("javascript", "typescript", "vue", "svelte", "python", "jupyter", "go", "rust", "php", "ruby");

    @Override
    public boolean links(String language) {
        return LANGUAGES.contains(language);
    }

    @Override
    public Calls link(ProjectFile file, Project project, List<Library> libraries) {
        Mounts mounts = new Mounts(project, libraries);
        Facts facts = mounts.sources.of(file);
        if (facts == null || libraries.isEmpty()) {
            return new Calls(List.of(), List.of());
        }
        CallTargets targets = targets(facts, mounts);
        NodeImplementations implementations = new NodeImplementations(facts, mounts);
        Set<Call> calls = new LinkedHashSet<>();
        List<Site> unresolved = new ArrayList<>();
        for (Site site : facts.sites()) {
            if (site.type() != LinkType.CALLS) {
                continue;
            }
            Declared declared = targets.of(site.expr());
            Declared called = declared == null ? null : implementations.of(declared, site.expr());
            Mount mount = called == null ? null : mounts.holding(called.file().path());
            if (called == null) {
                unresolved.add(site);
            } else if (mount != null && mounts.sources.fileOf(called.file()) instanceof Mount.File to) {
                calls.add(new Call(
                        site.from(), site.line(), Resolution.RESOLVED, mount.library, to.original(), called.passage()));
            }
        }
        return new Calls(List.copyOf(calls), mounts.missed.isEmpty() ? List.of() : unread(unresolved, facts, mounts));
    }

    /** A resolver remembers its answers, so each site gets a new one, to show which library it stops at. */
    private static List<Unread> unread(List<Site> sites, Facts facts, Mounts mounts) {
        Set<Unread> unread = new LinkedHashSet<>();
        for (Site site : sites) {
            mounts.missed.clear();
            targets(facts, mounts).of(site.expr());
            mounts.missed.stream()
                    .findFirst()
                    .ifPresent(library -> unread.add(new Unread(site.from(), site.line(), library)));
        }
        return List.copyOf(unread);
    }

    private static CallTargets targets(Facts facts, Mounts mounts) {
        return new CallTargets(
                facts, mounts.sources, (language, resolver) -> rules(language, resolver, mounts), Mounts::isInstalled);
    }

    private static LanguageRules rules(Language language, Resolver resolver, Mounts mounts) {
        return switch (language.name()) {
            case "javascript", "typescript" -> new NodeLibraryRules(language, resolver, new NodePackages(mounts, true));
            case "python" -> new PythonLibraryRules(language, resolver, mounts);
            case "go" -> new GoLibraryRules(language, resolver, mounts);
            case "rust" -> new RustLibraryRules(language, resolver, mounts);
            case "php" -> new PhpLibraryRules(language, resolver, mounts);
            case "ruby" -> new RubyLibraryRules(language, resolver, mounts);
            default -> RulesTable.of(language, resolver);
        };
    }
}
