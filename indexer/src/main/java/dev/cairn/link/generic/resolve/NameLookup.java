package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up bare names: outwards through types, packages and imports. */
public final class NameLookup {
    private record Key(Declared context, String name, Usage usage) {}

    private final Resolver resolver;
    private final Map<Key, Value> known = new HashMap<>();
    private final Set<Declared> following = new HashSet<>();

    NameLookup(Resolver resolver) {
        this.resolver = resolver;
    }

    public Value lookUp(String name, Declared context, Usage usage) {
        Value near = resolver.rules.nearName(name, context, usage);
        if (near != null) {
            return near;
        }
        Declared start = context;
        while (addsNoNames(start)) {
            start = Objects.requireNonNull(start.parent());
        }
        Key key = new Key(start, name, usage);
        Value value = known.get(key);
        if (value == null) {
            for (Declared outer = start; outer != null && value == null; outer = outer.parent()) {
                value = addsNoNames(outer) ? null : seenFrom(outer, name, usage);
            }
            value = value == null ? resolver.rules.unbound(name, context) : value;
            // While an import is being followed it is hidden, so the answer may not be the usual one.
            if (following.isEmpty()) {
                known.put(key, value);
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
        LanguageRules rules = resolver.rulesOf(outer);
        if (outer.isNamespace()) {
            Value own = select(outer.members(name), usage);
            // A prototype, an overload or another part of a class may be in another file.
            boolean shared = rules.hasOpenNamespaces()
                    && own instanceof Named named
                    && named.first().kind().isCallable()
                    && outer.equals(named.first().parent());
            Value found = own == null || shared ? resolver.rules.ambient(outer, name, usage) : own;
            return found == null ? throughWildcards(outer, name, usage) : found;
        }
        Value found = null;
        if (rules.hasImplicitThis() && (outer.kind().hasMembers() || outer.owner() != null)) {
            found = resolver.members.find(resolver.evaluator.self(outer), name, usage);
        }
        if (found == null
                && (outer.kind() == Kind.MODULE || (outer.kind() == Kind.EXTENSION && rules.hasImplicitThis()))) {
            found = select(outer.members(name), usage);
        }
        return found == null ? throughWildcards(outer, name, usage) : found;
    }

    /** A name that a file or module declares or imports. */
    public @Nullable Value within(Declared holder, String name, Usage usage) {
        Value own = select(holder.members(name), usage);
        return own == null ? throughWildcards(holder, name, usage) : own;
    }

    public @Nullable Value throughWildcards(Declared holder, String name, Usage usage) {
        Value found = null;
        for (int i = 0; i < holder.wildcards().size() && found == null; i++) {
            Declared wildcard = holder.wildcards().get(i);
            if (following.add(wildcard)) {
                found = resolver.members.find(resolver.evaluator.value(wildcard.value()), name, usage);
                following.remove(wildcard);
            }
        }
        return found;
    }

    /** Those of some namesakes that suit the usage, with imports and exports followed to what they name. */
    public @Nullable Value select(List<Declared> namesakes, Usage usage) {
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
            } else if (!resolver.rulesOf(declared).isModuleStub(declared)) {
                members.add(new Member(declared, Map.of()));
            }
        }
        Value suited = bestFitting(members, usage);
        return suited == null ? other : suited;
    }

    private @Nullable Value follow(Declared alias, Usage usage) {
        if (!following.add(alias)) {
            return null;
        }
        Value value = resolver.evaluator.referAs(Objects.requireNonNull(alias.value()), usage);
        following.remove(alias);
        return value;
    }

    /** Keeps the members of the kind that fits the usage best. */
    @Nullable
    Named bestFitting(List<Member> members, Usage usage) {
        int best = 1;
        List<Member> kept = new ArrayList<>(members.size());
        for (Member member : members) {
            int fit = fit(member.declared(), usage);
            if (fit > best) {
                best = fit;
                kept.clear();
            }
            if (fit == best) {
                kept.add(member);
            }
        }
        return kept.isEmpty() ? null : new Named(kept);
    }

    /** 0 if the name cannot mean this declaration. */
    private int fit(Declared declared, Usage usage) {
        Kind kind = declared.kind();
        LanguageRules rules = resolver.rulesOf(declared);
        boolean type = kind.hasMembers() || kind == Kind.TYPE_PARAMETER;
        if (kind == Kind.PACKAGE) {
            return 0;
        }
        return switch (usage) {
            case TYPE -> type ? 2 : rules.isDynamic() ? 1 : 0;
            case VALUE -> kind.isVariable() ? 3 : kind == Kind.INTERFACE || kind == Kind.TYPE ? 1 : 2;
            case CALLEE -> kind.isCallable() ? 3 : kind.isVariable() ? (rules.calls(declared) ? 2 : 0) : 1;
        };
    }
}
