package dev.cairn.link.generic.resolve;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Link;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.Value.Either;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns the sites of one file into links. */
public final class FileLinker {
    private final ProjectFile file;
    private final Resolver resolver;
    private final UseResolver uses;
    private final List<Link> links = new ArrayList<>();

    private FileLinker(ProjectFile file, Resolver resolver) {
        this.file = file;
        this.resolver = resolver;
        this.uses = new UseResolver(resolver);
    }

    public static List<Link> link(ProjectFile file, Project project, LanguageRules.Factory rules) {
        ProjectFacts sources = new ProjectFacts(project);
        Facts facts = sources.of(file);
        if (facts == null) {
            return List.of();
        }
        FileLinker linker = new FileLinker(file, new Resolver(facts, sources, rules));
        facts.sites().forEach(linker::link);
        linker.linkOverrides(facts);
        return linker.links;
    }

    private void link(Site site) {
        resolver.beginSite();
        switch (site.type()) {
            case CALLS -> linkCall(site);
            case IMPORTS -> linkImport(site);
            case EXTENDS, IMPLEMENTS -> linkSupertype(site);
            default -> linkUse(site, site.expr());
        }
    }

    private void linkCall(Site site) {
        Expr callee = site.expr().target().head();
        if (UseResolver.isInjected(callee)) {
            // What is called is the provider's result.
            linkUse(site, callee);
            return;
        }
        Member target = resolver.calls.target(site.expr());
        if (target == null && site.expr().op() == Op.INITIALISE) {
            return;
        }
        if (target == null) {
            for (Declared guess : CallGuesser.of(site.expr(), resolver)) {
                if (!isAt(guess, site.from())) {
                    add(site.from(), site.line(), LinkType.CALLS, Resolution.NAME_ONLY, guess);
                }
            }
            return;
        }
        Declared called = resolver.members.implementation(target.declared());
        uses.noteReceiver(callee, called);
        if (called.kind() == Kind.INTERFACE && site.expr().op() == Op.NEW) {
            // An anonymous class, which has its own edge to the interface.
            return;
        }
        if (site.expr().op() == Op.INITIALISE) {
            if (called.kind() == Kind.CONSTRUCTOR) {
                add(site, LinkType.CALLS, called);
            }
            return;
        }
        // A conversion runs no code of the type, and a record's accessor only reads its component.
        boolean runs = called.kind().isType()
                ? !resolver.rulesOf(called).convertsByCallingTypes()
                : called.kind() != Kind.PARAMETER;
        boolean mayBeDefault = callee.op() == Op.BOUND
                && callee.declared().kind() == Kind.LOCAL
                && callee.declared().is(Modifier.OPTIONAL);
        add(
                site.from(),
                site.line(),
                runs ? LinkType.CALLS : LinkType.USES,
                mayBeDefault ? Resolution.NAME_ONLY : Resolution.RESOLVED,
                called);
        guessOthers(site, callee, called);
        if (called.kind() == Kind.CONSTRUCTOR && callee.isName()) {
            linkUse(site, callee);
        }
    }

    private void linkUse(Site site, Expr name) {
        UseResolver.Use use = uses.of(name);
        if (use == null
                || (site.type() == LinkType.CALLS
                        && use.type() == LinkType.USES
                        && use.symbol().kind().isCallable())) {
            return;
        }
        Declared original = resolver.members.reassigned(use.symbol());
        if (original != null) {
            add(site.from(), site.line(), use.type(), use.resolution(), original);
        }
        if (!isDeclaredAt(use.symbol(), site)) {
            Resolution resolution =
                    original == null || original.is(Modifier.ASSIGNED) ? use.resolution() : Resolution.NAME_ONLY;
            add(site.from(), site.line(), use.type(), resolution, resolver.members.implementation(use.symbol()));
        }
        if (site.type() == LinkType.USES) {
            guessOthers(site, name, use.symbol());
        }
    }

    /** Where a receiver is of one of several types, the name may as well mean another one's member. */
    private void guessOthers(Site site, Expr name, Declared chosen) {
        if (name.op() == Op.MEMBER && resolver.evaluator.value(name.target()) instanceof Either union) {
            union.options().stream()
                    .flatMap(option -> Stream.ofNullable(
                            resolver.members.find(option, name.name(), name.usage()) instanceof Named found
                                    ? resolver.members.implementation(found.first())
                                    : null))
                    .filter(other -> !other.equals(chosen))
                    .distinct()
                    .forEach(other -> add(site.from(), site.line(), site.type(), Resolution.NAME_ONLY, other));
        }
    }

    private boolean isDeclaredAt(Declared member, Site site) {
        return member.is(Modifier.ASSIGNED)
                && member.file().equals(resolver.file)
                && file.passages().get(member.passage()).nameLine() == site.line();
    }

    private void linkImport(Site site) {
        Expr imported = site.expr();
        Expr module = imported.op() == Op.MEMBER ? imported.target() : imported;
        Declared declaration = site.subject();
        boolean byPath = declaration == null || declaration.kind() == Kind.IMPORT_FILE;
        Value value = byPath ? Value.UNKNOWN : resolver.evaluator.refer(imported);
        if (value instanceof Named named && named.first().passage() >= 0) {
            add(site, LinkType.IMPORTS, resolver.members.implementation(named.first()));
            return;
        }
        Facts target = value instanceof Value.FileModule found ? found.file() : null;
        if (target == null && (byPath || !resolver.rules.hasOpenNamespaces())) {
            target = resolver.rules.file(module.name(), module.declared());
        }
        ProjectFile targetFile = target == null ? null : resolver.sources.fileOf(target);
        if (targetFile != null && !targetFile.equals(file) && targetFile.hasPassages()) {
            links.add(new Link(site.from(), site.line(), LinkType.IMPORTS, Resolution.RESOLVED, targetFile, 0));
        }
    }

    private void linkSupertype(Site site) {
        Declared subtype = Objects.requireNonNull(site.subject());
        if (!(resolver.calls.throughAliases(resolver.evaluator.refer(site.expr())) instanceof Named named)) {
            return;
        }
        int from = subtype.passage() < 0 ? site.from() : subtype.passage();
        for (Declared extended : resolver.hierarchy.ownersOf(subtype)) {
            from = extended.file().equals(subtype.file()) && extended.passage() >= 0 ? extended.passage() : from;
        }
        // In C#, "class A<T> : A" names another type.
        Declared supertype =
                Lists.firstOf(named.members(), other -> other.declared().equals(subtype) ? null : other.declared());
        if (supertype != null) {
            boolean contract = supertype.kind() == Kind.INTERFACE && subtype.kind() != Kind.INTERFACE;
            add(from, site.line(), contract ? LinkType.IMPLEMENTS : site.type(), Resolution.RESOLVED, supertype);
        }
    }

    private void linkOverrides(Facts facts) {
        OverrideFinder overrides = new OverrideFinder(resolver);
        List<Passage> passages = file.passages();
        for (Declared symbol : facts.symbols()) {
            resolver.beginSite();
            int line = passages.get(symbol.passage()).nameLine();
            for (Declared contract : overrides.interfacesOf(symbol)) {
                add(symbol.passage(), line, LinkType.IMPLEMENTS, Resolution.RESOLVED, contract);
            }
            if (resolver.members.implementation(symbol).equals(symbol)) {
                for (Declared overridden : overrides.of(symbol)) {
                    add(symbol.passage(), line, LinkType.OVERRIDES, Resolution.RESOLVED, overridden);
                }
            }
        }
    }

    private boolean isAt(Declared target, int passage) {
        return target.file().equals(resolver.file) && target.passage() == passage;
    }

    private void add(Site site, LinkType type, Declared target) {
        add(site.from(), site.line(), type, Resolution.RESOLVED, target);
    }

    private void add(int from, int line, LinkType type, Resolution resolution, Declared target) {
        if (target.passage() >= 0) {
            links.add(new Link(from, line, type, resolution, resolver.sources.fileOf(target.file()), target.passage()));
        }
    }
}
