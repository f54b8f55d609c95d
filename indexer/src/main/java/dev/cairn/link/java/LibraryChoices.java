package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Overloads.Choice;
import dev.cairn.link.library.Library;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges calls while libraries are in view. Their overloads are many and some have no source, so a choice stands only
 * if nothing that is unknown could change it.
 */
record LibraryChoices(AstWalk walk) {
    boolean inView() {
        return walk.classes.classPath() != null;
    }

    /**
     * The choice if it is sure. Otherwise the library whose source would have told is noted.
     *
     * @param holders the types in which the method was sought
     */
    @Nullable
    Choice confirm(
            @Nullable Choice choice,
            int line,
            List<JType> holders,
            List<MethodSymbol> overloads,
            List<Argument> arguments) {
        if (choice == null) {
            noteUnread(line, holders);
            return null;
        }
        if (!walk.classes.isOfLibrary(choice.method().owner())) {
            return choice.certain() ? choice : null;
        }
        if (choice.certain()
                && !mayLoseToLaterPhase(choice, overloads, arguments)
                && holders.stream().allMatch(holder -> hidesNoRival(holder, choice, arguments))) {
            return choice;
        }
        noteUnread(line, Lists.concat(holders, Lists.map(arguments, Argument::type)));
        return null;
    }

    /** Notes the first library without source that some types come from. Returns whether anything of them is unknown. */
    boolean noteUnread(int line, List<JType> types) {
        ClassPath classPath = Objects.requireNonNull(walk.classes.classPath());
        List<JType.External> unknown =
                types.stream().flatMap(type -> unknownSupertypes(type).stream()).toList();
        Library library = Lists.firstOf(unknown, type -> classPath.unreadOwner(type.name()));
        if (library != null) {
            walk.links.toUnread(line, library);
        }
        return !unknown.isEmpty();
    }

    /** An overload that only may fit is chosen before any that needs boxing or gathers its arguments. */
    private boolean mayLoseToLaterPhase(Choice choice, List<MethodSymbol> overloads, List<Argument> arguments) {
        boolean proven = IntStream.range(0, arguments.size()).allMatch(index -> {
            JType parameter = choice.method().parameter(index, choice.spread());
            Argument argument = arguments.get(index);
            return argument instanceof Argument.Functional
                    || walk.conversions.erasedName(parameter).equals("java.lang.Object")
                    || walk.conversions.converts(
                                    argument.type(), parameter, choice.method().variables(), true)
                            == Fit.YES;
        });
        if (proven || takesExactly(choice, arguments)) {
            return false;
        }
        return overloads.stream()
                .anyMatch(other -> !isSame(other, choice.method()) && walk.overloads.mayApply(other, arguments));
    }

    private static boolean isSame(MethodSymbol first, MethodSymbol second) {
        return first.owner().equals(second.owner()) && first.stub().equals(second.stub());
    }

    /** A supertype without source may override the method, or have an overload that fits better. */
    private boolean hidesNoRival(JType holder, Choice choice, List<Argument> arguments) {
        List<JType.External> unknown = unknownSupertypes(holder);
        MethodSymbol method = choice.method();
        if (unknown.isEmpty() || method.stub().name().equals(Stubs.CONSTRUCTOR)) {
            return true;
        }
        ClassSymbol owner = method.owner();
        boolean mayBeOverridden = (owner.stub.isInterface() || owner.isObject())
                && unknownSupertypes(owner.self()).size() < unknown.size();
        return !mayBeOverridden && takesExactly(choice, arguments);
    }

    private boolean takesExactly(Choice choice, List<Argument> arguments) {
        return !choice.spread()
                && IntStream.range(0, arguments.size()).allMatch(index -> {
                    JType type = arguments.get(index).type();
                    return !type.isBlank()
                            && walk.conversions
                                    .erasedName(type)
                                    .equals(walk.conversions.erasedName(
                                            choice.method().parameter(index, false)));
                });
    }

    /** A chain goes on past an unsure call if every overload that may be meant gives the same. */
    JType sharedResult(List<MethodSymbol> overloads, List<Argument> arguments) {
        List<JType> results = Lists.filter(overloads, method -> walk.overloads.mayApply(method, arguments)).stream()
                .map(method ->
                        method.result().mentions(method.variables()::contains) ? Special.UNKNOWN : method.result())
                .distinct()
                .toList();
        return results.size() == 1 ? walk.hierarchy.valueType(results.get(0)) : Special.UNKNOWN;
    }

    /** The type itself, if it is not known. */
    private List<JType.External> unknownSupertypes(JType type) {
        JType erased = walk.hierarchy.erasure(type);
        if (erased instanceof JType.External external) {
            return List.of(external);
        }
        return walk.hierarchy.classesOf(type).stream()
                .map(declared -> walk.hierarchy.lineage(declared.symbol()))
                .filter(lineage -> !lineage.complete())
                .flatMap(lineage -> lineage.types().values().stream())
                .flatMap(ancestor -> walk.hierarchy.supertypes(ancestor).stream())
                .filter(JType.External.class::isInstance)
                .map(JType.External.class::cast)
                .toList();
    }
}
