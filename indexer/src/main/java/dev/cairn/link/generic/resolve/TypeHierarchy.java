package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a type is made of: its supertypes, and its parts in other places. */
public final class TypeHierarchy {
    private static final int LONGEST_LINEAGE = 64;

    private final Resolver resolver;
    private final Map<Declared, List<Instance>> lineages = new HashMap<>();
    private final Map<Declared, Optional<Outside>> librarySupertypes = new HashMap<>();
    private final Map<Declared, List<Declared>> parts = new HashMap<>();
    private final Map<Declared, List<Declared>> additions = new HashMap<>();
    private final Map<Facts, Map<String, List<Declared>>> ownedByName = new HashMap<>();

    TypeHierarchy(Resolver resolver) {
        this.resolver = resolver;
    }

    /** The type, then all its supertypes: each line before the next, and each type once. */
    public List<Instance> lineage(Declared type) {
        Instance raw = new Instance(type, List.of());
        return Resolver.cached(lineages, type, List.of(raw), () -> lineage(raw));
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
            supertypes(instance).forEach(supertype -> collect(supertype, lineage, seen));
        }
    }

    /** The direct ones that the project declares. */
    List<Instance> supertypes(Instance instance) {
        List<Instance> own = new ArrayList<>();
        for (Value supertype : written(instance)) {
            if (supertype instanceof Instance declared) {
                own.add(declared);
            }
        }
        return own;
    }

    /** The nearest generic supertype that the project does not declare. */
    @Nullable
    Outside librarySupertype(Instance instance) {
        Declared type = instance.type();
        Optional<Outside> raw =
                Resolver.cached(librarySupertypes, type, Optional.empty(), () -> firstGeneric(lineage(type)));
        return (raw.isEmpty() || instance.arguments().isEmpty() ? raw : firstGeneric(lineage(instance))).orElse(null);
    }

    private Optional<Outside> firstGeneric(List<Instance> lineage) {
        return lineage.stream()
                .flatMap(ancestor -> written(ancestor).stream())
                .flatMap(supertype -> Stream.ofNullable(supertype instanceof Outside outside ? outside : null))
                .filter(outside -> !outside.arguments().isEmpty())
                .findFirst();
    }

    /** All the direct ones. */
    private List<Value> written(Instance instance) {
        Declared type = instance.type();
        Evaluator evaluator = resolver.evaluator;
        Map<Declared, Value> bindings = instance.bindings();
        List<Value> written = new ArrayList<>();
        for (Declared part : parts(type)) {
            part.supertypes().forEach(supertype -> written.add(resolver.types.of(supertype, bindings)));
        }
        if (type.kind() == Kind.OBJECT || type.kind() == Kind.TYPE) {
            written.add(resolver.types.of(type.type(), bindings));
        } else if (type.kind().isVariable()) {
            written.add(evaluator.contents(type, bindings));
        }
        List<Value> options = new ArrayList<>(written.size());
        written.forEach(supertype -> options.addAll(Value.options(supertype)));
        return options;
    }

    /** Whether all its supertypes are known, so that it inherits no member from elsewhere. */
    boolean isAllKnown(Declared type) {
        return lineage(type).stream()
                .flatMap(ancestor -> written(ancestor).stream())
                .allMatch(Instance.class::isInstance);
    }

    boolean isSubtype(Declared type, Declared supertype) {
        return lineage(type).stream().anyMatch(ancestor -> ancestor.type().equals(supertype));
    }

    /** The declarations whose members are the type's: itself, its other partial declarations, and its extensions. */
    List<Declared> parts(Declared type) {
        return Resolver.cached(
                parts,
                type,
                List.of(type),
                () -> Lists.concat(
                        mergedDeclarations(type),
                        Lists.filter(additions(type), each -> each.kind() == Kind.EXTENSION)));
    }

    /** C# has partial classes, Ruby reopens its own, and TypeScript merges interfaces. */
    private List<Declared> mergedDeclarations(Declared type) {
        Declared parent = type.parent();
        if (parent == null
                || !type.kind().hasMembers()
                || type.name().isEmpty()
                || !resolver.rulesOf(type).mergesDeclarations()) {
            return List.of(type);
        }
        List<Declared> namesakes = new ArrayList<>();
        if (parent.isNamespace() && resolver.rules.hasOpenNamespaces()) {
            namesakes.addAll(resolver.rules.partsOf(type));
        } else {
            for (Declared holder : parent.kind().hasMembers() ? mergedDeclarations(parent) : List.of(parent)) {
                namesakes.addAll(holder.members(type.name()));
            }
            resolver.rules.globalPartsOf(type).stream()
                    .filter(part -> !namesakes.contains(part))
                    .forEach(namesakes::add);
        }
        namesakes.removeIf(other -> other.equals(type) || !other.kind().hasMembers() || isOfOtherArity(other, type));
        namesakes.add(0, type);
        return namesakes;
    }

    /** A part that adds to a library's type may leave out the type parameters that have defaults. */
    private boolean isOfOtherArity(Declared other, Declared type) {
        return other.typeParameters().size() != type.typeParameters().size()
                && resolver.isInstalled(other) == resolver.isInstalled(type);
    }

    /** The members and extensions that are written outside the type. */
    List<Declared> additions(Declared type) {
        LanguageRules rules = resolver.rulesOf(type);
        if (type.name().isEmpty()
                || !rules.hasExtensions()
                || (rules.isDynamic() && type.file().owned().isEmpty())) {
            return List.of();
        }
        return Resolver.cached(additions, type, List.of(), () -> findAdditions(type, rules));
    }

    private List<Declared> findAdditions(Declared type, LanguageRules rules) {
        List<Declared> found = new ArrayList<>();
        for (Facts file : rules.isDynamic() ? List.of(type.file()) : rules.filesExtending(type)) {
            Map<String, List<Declared>> byOwner = ownedByName.computeIfAbsent(file, TypeHierarchy::byOwnerName);
            for (Declared owned : byOwner.getOrDefault(type.name(), List.of())) {
                // This spares a look-up in every other package that has a type of the same name.
                boolean near =
                        !rules.extendsOnlyOwnPackage() || owned.namespace().equals(type.namespace());
                if (near && ownersOf(owned).contains(type)) {
                    found.add(owned);
                }
            }
        }
        return found;
    }

    private static Map<String, List<Declared>> byOwnerName(Facts file) {
        return file.owned().stream()
                .collect(Collectors.groupingBy(
                        owned -> Objects.requireNonNull(owned.owner()).head().name()));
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
                ? resolver.names.lookUp(name.name(), Objects.requireNonNullElse(owned.parent(), owned), name.usage())
                : resolver.evaluator.refer(name);
        return value instanceof Value.Named named ? Lists.map(named.members(), Value.Member::declared) : List.of();
    }
}
