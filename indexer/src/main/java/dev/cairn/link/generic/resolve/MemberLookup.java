package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Either;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up the name after a dot. */
public record MemberLookup(Resolver resolver) {
    /** The member or, if there is none, what that says about it. */
    public Value of(Value receiver, String name, Usage usage) {
        if (receiver instanceof Guess guess) {
            Value found = guessed(guess.value(), name, usage);
            Value implicit = found == null ? resolver.rules.implicitMember(Value.UNKNOWN, name, usage) : null;
            return found != null ? Value.guess(found) : implicit == null ? Value.UNKNOWN : implicit;
        }
        Value found = find(receiver, name, usage);
        if (found == null && usage != Usage.TYPE && resolver.enter()) {
            found = resolver.rules.implicitMember(receiver, name, usage);
            resolver.leave();
        }
        if (found == null && usage == Usage.VALUE) {
            found = resolver.containers.property(receiver, name);
        }
        if (found != null) {
            return found;
        }
        if (receiver instanceof Prefix prefix) {
            return new Prefix(Lists.map(prefix.names(), outer -> FactKeys.qualified(outer, name)));
        }
        // In a dynamic language, an object of the project may be given any member from anywhere.
        boolean open = resolver.rules.isDynamic() && !(receiver instanceof Value.Outside);
        // A library's property may hold anything, the project's own types too.
        return open || receiver instanceof Value.Unknown || (usage == Usage.VALUE && !isPath(receiver, name))
                ? Value.UNKNOWN
                : new Value.Outside(name, List.of());
    }

    /** Whether a name goes on from a library's module to one of its types. */
    private boolean isPath(Value receiver, String name) {
        return receiver instanceof Outside outside
                && outside.arguments().isEmpty()
                && (isCapitalised(name)
                        || (resolver.rules.isDynamic() ? outside.name().isEmpty() : !isCapitalised(outside.name())));
    }

    static boolean isCapitalised(String name) {
        return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
    }

    private @Nullable Value guessed(Value likely, String name, Usage usage) {
        Value found = find(likely, name, usage);
        found = found == null ? find(resolver.containers.element(likely), name, usage) : found;
        return found == null && usage == Usage.VALUE ? resolver.containers.property(likely, name) : found;
    }

    public @Nullable Value find(Value receiver, String name, Usage usage) {
        if (!resolver.enter()) {
            return null;
        }
        Value found = null;
        if (receiver instanceof Instance instance) {
            Named own = preferring(false, inherited(instance, name, usage));
            Declared original = own == null || own.first().passage() >= 0 ? null : reassigned(own.first());
            found = original == null ? own : Named.of(List.of(original));
        } else if (receiver instanceof Named named) {
            found = ofDeclarations(named, name, usage);
        } else if (receiver instanceof FileModule module) {
            found = resolver.rules.member(module.file(), name, usage);
        } else if (receiver instanceof Prefix prefix) {
            found = resolver.rules.member(prefix, name, usage);
        } else if (receiver instanceof Either either) {
            found = Lists.firstOf(either.options(), option -> find(option, name, usage));
        }
        resolver.leave();
        return found;
    }

    private @Nullable Value ofDeclarations(Named named, String name, Usage usage) {
        if (resolver.rules.is(StandardName.PROTOTYPE, name)) {
            return new Instance(named.first(), List.of());
        }
        return Lists.firstOf(named.members(), member -> {
            Declared holder = member.declared();
            Value found = holder.kind() == Kind.MODULE ? resolver.rules.member(holder, name, usage) : null;
            return found != null ? found : preferring(true, inherited(new Instance(holder, List.of()), name, usage));
        });
    }

    /** A JavaScript class can have a static member and another of the same name. */
    private @Nullable Named preferring(boolean isStatic, @Nullable Named found) {
        if (found == null
                || found.members().size() == 1
                || !resolver.rulesOf(found.first()).isDynamic()) {
            return found;
        }
        List<Member> preferred =
                Lists.filter(found.members(), each -> each.declared().is(Modifier.STATIC) == isStatic);
        return preferred.isEmpty() ? found : new Named(preferred);
    }

    /** Where methods can be overloaded, one of a supertype may fit a call that the nearest does not. */
    private @Nullable Named inherited(Instance instance, String name, Usage usage) {
        boolean overloads =
                usage == Usage.CALLEE && resolver.rulesOf(instance.type()).hasImplicitThis();
        List<Member> found = new ArrayList<>(2);
        add(instance, name, found);
        if (found.isEmpty() || overloads) {
            List<Instance> lineage = resolver.hierarchy.lineage(instance.type());
            boolean bound = instance.arguments().isEmpty();
            for (int i = 1; i < lineage.size() && (found.isEmpty() || overloads); i++) {
                // Type arguments are only carried up the lineage for a member that can use them.
                if (!bound
                        && found.isEmpty()
                        && !declared(lineage.get(i).type(), name).isEmpty()) {
                    List<Instance> carried = resolver.hierarchy.lineage(instance);
                    lineage = carried.size() == lineage.size() ? carried : lineage;
                    bound = true;
                }
                add(lineage.get(i), name, found);
            }
        }
        return resolver.names.bestFitting(found, usage);
    }

    /** The supertype's member that an assignment in a subtype only sets again, or null. */
    @Nullable
    Declared reassigned(Declared member) {
        Declared type = member.parent();
        Declared first = null;
        if (member.is(Modifier.ASSIGNED) && type != null && type.kind() == Kind.CLASS) {
            for (Instance ancestor : resolver.hierarchy.lineage(type)) {
                for (Declared inherited : declared(ancestor.type(), member.name())) {
                    boolean settled = first != null && !first.is(Modifier.ASSIGNED);
                    first = settled || inherited.equals(member) ? first : inherited;
                }
            }
        }
        return first;
    }

    private void add(Instance instance, String name, List<Member> found) {
        for (Declared member : declared(instance.type(), name)) {
            if (!member.kind().isImport()) {
                // A block that adds members to a type may have its own names for the type's parameters.
                Declared holder = member.parent();
                boolean renames = holder != null
                        && holder.kind() == Kind.EXTENSION
                        && holder.typeParameters().size()
                                == instance.arguments().size();
                found.add(new Member(
                        member,
                        holder != null && renames
                                ? Value.bind(holder.typeParameters(), instance.arguments())
                                : instance.bindings()));
            }
        }
    }

    /** A type's own members of a name, wherever they are written. Constructors go by "". */
    List<Declared> declared(Declared type, String name) {
        List<Declared> parts = resolver.hierarchy.parts(type);
        List<Declared> additions = resolver.hierarchy.additions(type);
        if (parts.size() == 1 && additions.isEmpty()) {
            return type.members(name);
        }
        List<Declared> found = new ArrayList<>();
        parts.forEach(part -> found.addAll(part.members(name)));
        for (Declared addition : additions) {
            String key = addition.kind() == Kind.CONSTRUCTOR ? "" : addition.name();
            if (addition.kind() != Kind.EXTENSION && key.equals(name)) {
                found.add(addition);
            }
        }
        return found;
    }

    /** The declaration with the body, where signatures precede it. */
    Declared implementation(Declared function) {
        Declared parent = function.parent();
        Declared found = function;
        if (parent != null
                && function.kind().isCallable()
                && resolver.rulesOf(function).isDynamic()) {
            for (Declared sibling : parent.members(function.name())) {
                boolean same = sibling.kind() == function.kind()
                        && sibling.is(Modifier.STATIC) == function.is(Modifier.STATIC);
                found = same && sibling.is(Modifier.HAS_BODY) && function.owner() == null ? sibling : found;
            }
        }
        return found;
    }
}
