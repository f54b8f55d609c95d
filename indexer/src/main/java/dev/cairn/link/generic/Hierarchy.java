package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Modules;
import dev.cairn.link.generic.Value.Instance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a type is made of: its supertypes, and its parts in other places. */
final class Hierarchy {
    private static final int LONGEST_LINEAGE = 64;

    private final Resolver resolver;
    private final Map<Declared, List<Instance>> lineages = new HashMap<>();
    private final Map<Declared, List<Declared>> parts = new HashMap<>();
    private final Map<Declared, List<Declared>> additions = new HashMap<>();
    private final Map<Facts, Map<String, List<Declared>>> ownedByName = new HashMap<>();

    Hierarchy(Resolver resolver) {
        this.resolver = resolver;
    }

    /** The type, then all its supertypes: each line before the next, and each type once. */
    List<Instance> lineage(Declared type) {
        List<Instance> lineage = lineages.get(type);
        if (lineage == null) {
            Instance raw = new Instance(type, List.of());
            lineages.put(type, List.of(raw));
            lineage = lineage(raw);
            lineages.put(type, lineage);
        }
        return lineage;
    }

    /** The same, with the instance's type arguments carried up. */
    List<Instance> lineage(Instance instance) {
        List<Instance> lineage = new ArrayList<>();
        collect(instance, lineage, new HashSet<>());
        return lineage;
    }

    private void collect(Instance instance, List<Instance> lineage, Set<Declared> seen) {
        if (lineage.size() < LONGEST_LINEAGE && seen.add(instance.type())) {
            lineage.add(instance);
            for (Instance supertype : supertypes(instance)) {
                collect(supertype, lineage, seen);
            }
        }
    }

    /** The direct ones that the project declares. */
    List<Instance> supertypes(Instance instance) {
        Declared type = instance.type();
        Evaluator evaluator = resolver.evaluator();
        Map<Declared, Value> bindings = instance.bindings();
        List<Value> written = new ArrayList<>();
        for (Declared part : parts(type)) {
            for (Expr supertype : part.supertypes()) {
                written.add(evaluator.type(supertype, bindings));
            }
        }
        if (type.kind() == Kind.OBJECT || type.kind() == Kind.TYPE) {
            written.add(evaluator.type(type.type(), bindings));
        } else if (type.kind().isVariable()) {
            written.add(evaluator.contents(type, bindings));
        }
        List<Instance> supertypes = new ArrayList<>();
        for (Value value : written) {
            if (value instanceof Instance supertype) {
                supertypes.add(supertype);
            }
        }
        return supertypes;
    }

    boolean isSubtype(Declared type, Declared supertype) {
        for (Instance ancestor : lineage(type)) {
            if (ancestor.type().equals(supertype)) {
                return true;
            }
        }
        return false;
    }

    /** The declarations whose members are the type's: itself, its other partial declarations, and its extensions. */
    List<Declared> parts(Declared type) {
        List<Declared> found = parts.get(type);
        if (found == null) {
            parts.put(type, List.of(type));
            found = new ArrayList<>(twins(type));
            for (Declared addition : additions(type)) {
                if (addition.kind() == Kind.EXTENSION) {
                    found.add(addition);
                }
            }
            parts.put(type, found);
        }
        return found;
    }

    /** C# has partial classes, Ruby reopens its own, and TypeScript merges interfaces. */
    private List<Declared> twins(Declared type) {
        Declared parent = type.parent();
        Language language = type.file().language();
        if (parent == null
                || !type.kind().hasMembers()
                || type.name().isEmpty()
                || language.family().equals("jvm")) {
            return List.of(type);
        }
        List<Declared> namesakes = new ArrayList<>();
        if (language.modules() == Modules.NAMESPACES
                && parent.isNamespace()
                && resolver.modules() instanceof Packages packages) {
            namesakes.addAll(packages.declaredIn(parent.namespace(), type.name()));
        } else {
            for (Declared holder : parent.kind().hasMembers() ? twins(parent) : List.of(parent)) {
                namesakes.addAll(holder.members(type.name()));
            }
        }
        namesakes.removeIf(other -> other.equals(type)
                || !other.kind().hasMembers()
                || other.typeParameters().size() != type.typeParameters().size());
        namesakes.add(0, type);
        return namesakes;
    }

    /** The members and extensions that are written outside the type. */
    List<Declared> additions(Declared type) {
        Language language = type.file().language();
        if (type.name().isEmpty()
                || language.name().equals("java")
                || (language.isDynamic() && type.file().owned().isEmpty())) {
            return List.of();
        }
        List<Declared> found = additions.get(type);
        if (found == null) {
            additions.put(type, List.of());
            found = new ArrayList<>();
            for (Facts file : language.isDynamic()
                    ? List.of(type.file())
                    : resolver.sources().providing(FactKeys.extending(language, type.name()))) {
                for (Declared owned : ownedByName
                        .computeIfAbsent(file, Hierarchy::byOwnerName)
                        .getOrDefault(type.name(), List.of())) {
                    if (mayExtend(owned, type) && ownersOf(owned).contains(type)) {
                        found.add(owned);
                    }
                }
            }
            additions.put(type, found);
        }
        return found;
    }

    /** Spares a look-up in every other package that has a type of the same name. */
    private static boolean mayExtend(Declared owned, Declared type) {
        return type.file().language().modules() != Modules.GO
                || owned.namespace().equals(type.namespace());
    }

    private static Map<String, List<Declared>> byOwnerName(Facts file) {
        Map<String, List<Declared>> byName = new HashMap<>();
        for (Declared owned : file.owned()) {
            byName.computeIfAbsent(Objects.requireNonNull(owned.owner()).head().name(), unused -> new ArrayList<>())
                    .add(owned);
        }
        return byName;
    }

    /** What the owner of a member names: a type or, in JavaScript, a function or a variable. */
    List<Declared> ownersOf(Declared owned) {
        Expr owner = owned.owner();
        if (owner == null) {
            return List.of();
        }
        Expr name = owner.head();
        // The member itself would only lead back to its owner.
        Value value = name.op() == Expr.Op.NAME
                ? resolver.names().lookUp(name.name(), Objects.requireNonNullElse(owned.parent(), owned), name.usage())
                : resolver.evaluator().refer(name);
        return value instanceof Value.Named named
                ? named.members().stream().map(Value.Member::declared).toList()
                : List.of();
    }
}
