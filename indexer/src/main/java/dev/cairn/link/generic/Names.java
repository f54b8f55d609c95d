package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Modules;
import dev.cairn.format.code.language.Language.Trait;
import dev.cairn.link.generic.Value.Member;
import dev.cairn.link.generic.Value.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up bare names: outwards through types, packages and imports. */
final class Names {
    private record Sought(Declared context, String name, Usage usage) {}

    private final Resolver resolver;
    private final Map<Sought, Value> known = new HashMap<>();
    private final Set<Declared> following = new HashSet<>();

    Names(Resolver resolver) {
        this.resolver = resolver;
    }

    Value lookUp(String name, Declared context, Usage usage) {
        Declared start = context;
        while (addsNoNames(start)) {
            start = Objects.requireNonNull(start.parent());
        }
        Sought sought = new Sought(start, name, usage);
        Value value = known.get(sought);
        if (value == null) {
            for (Declared outer = start; outer != null && value == null; outer = outer.parent()) {
                value = addsNoNames(outer) ? null : seenFrom(outer, name, usage);
            }
            value = value == null ? resolver.modules().unbound(name, context) : value;
            // While an import is being followed it is hidden, so the answer may not be the usual one.
            if (following.isEmpty()) {
                known.put(sought, value);
            }
        }
        return value;
    }

    private static boolean addsNoNames(Declared declared) {
        return !declared.isNamespace()
                && !declared.kind().hasMembers()
                && declared.owner() == null
                && declared.wildcards().isEmpty();
    }

    private @Nullable Value seenFrom(Declared outer, String name, Usage usage) {
        Language language = outer.file().language();
        if (outer.isNamespace()) {
            Value own = select(outer.members(name), usage);
            // A prototype, an overload or another part of a class may be in another file.
            boolean shared = language.modules() == Modules.NAMESPACES
                    && own instanceof Named named
                    && named.first().kind().isCallable()
                    && outer.equals(named.first().parent());
            Value found = own == null || shared ? resolver.modules().ambient(outer, name, usage) : own;
            return found == null ? throughWildcards(outer, name, usage) : found;
        }
        Value found = null;
        if (language.has(Trait.IMPLICIT_THIS) && (outer.kind().hasMembers() || outer.owner() != null)) {
            found = resolver.members().find(resolver.evaluator().self(outer), name, usage);
        }
        if (found == null
                && (outer.kind() == Kind.MODULE
                        || (outer.kind() == Kind.EXTENSION && language.has(Trait.IMPLICIT_THIS)))) {
            found = select(outer.members(name), usage);
        }
        return found == null ? throughWildcards(outer, name, usage) : found;
    }

    /** A name that a file or module declares or imports. */
    @Nullable
    Value within(Declared holder, String name, Usage usage) {
        Value own = select(holder.members(name), usage);
        return own == null ? throughWildcards(holder, name, usage) : own;
    }

    @Nullable
    Value throughWildcards(Declared holder, String name, Usage usage) {
        Value found = null;
        for (int i = 0; i < holder.wildcards().size() && found == null; i++) {
            Declared wildcard = holder.wildcards().get(i);
            if (following.add(wildcard)) {
                found = resolver.members().find(resolver.evaluator().value(wildcard.value()), name, usage);
                following.remove(wildcard);
            }
        }
        return found;
    }

    /** Those of some namesakes that suit the usage, with imports and exports followed to what they name. */
    @Nullable
    Value select(List<Declared> namesakes, Usage usage) {
        if (namesakes.isEmpty()) {
            return null;
        }
        List<Member> members = new ArrayList<>(namesakes.size());
        Value other = null;
        for (Declared declared : namesakes) {
            if (declared.kind().isImport() || declared.kind().isExport()) {
                Value followed = follow(declared, usage);
                if (followed instanceof Named named) {
                    members.addAll(named.members());
                } else if (other == null) {
                    other = followed;
                }
            } else if (!isModuleInAnotherFile(declared)) {
                members.add(new Member(declared, Map.of()));
            }
        }
        Value suited = suit(members, usage);
        return suited == null ? other : suited;
    }

    private static boolean isModuleInAnotherFile(Declared declared) {
        return declared.kind() == Kind.MODULE
                && !declared.is(Declared.Modifier.HAS_BODY)
                && declared.file().language().modules() == Modules.RUST;
    }

    private @Nullable Value follow(Declared alias, Usage usage) {
        if (!following.add(alias)) {
            return null;
        }
        Value value = resolver.evaluator().referAs(Objects.requireNonNull(alias.value()), usage);
        following.remove(alias);
        return value;
    }

    /** Keeps the members of the sort that the usage likes best. */
    static @Nullable Named suit(List<Member> members, Usage usage) {
        int best = 0;
        int worst = Integer.MAX_VALUE;
        for (int i = 0; i < members.size(); i++) {
            int fit = fit(members.get(i).declared(), usage);
            best = Math.max(best, fit);
            worst = Math.min(worst, fit);
        }
        if (best == 0) {
            return null;
        }
        List<Member> kept = members;
        if (worst < best) {
            kept = new ArrayList<>();
            for (Member member : members) {
                if (fit(member.declared(), usage) == best) {
                    kept.add(member);
                }
            }
        }
        return new Named(kept);
    }

    /** 0 if the name cannot mean this declaration. */
    private static int fit(Declared declared, Usage usage) {
        Kind kind = declared.kind();
        Language language = declared.file().language();
        boolean type = kind.hasMembers() || kind == Kind.TYPE_PARAMETER;
        if (kind == Kind.PACKAGE) {
            return 0;
        }
        return switch (usage) {
            case TYPE -> type ? 2 : language.isDynamic() ? 1 : 0;
            case VALUE -> kind.isVariable() ? 3 : kind == Kind.INTERFACE || kind == Kind.TYPE ? 1 : 2;
            case CALLEE -> kind.isCallable() ? 3 : kind.isVariable() ? (isOnlyData(language) ? 0 : 2) : 1;
        };
    }

    /** Java never calls a field. A record's accessor is called, but it is a parameter and no symbol. */
    private static boolean isOnlyData(Language language) {
        return language.has(Trait.SEPARATE_CALLS) && language.name().equals("java");
    }
}
