package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import dev.cairn.api.Contract;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the frameworks ask of a class and its methods. */
final class Types {
    private Types() {}

    static List<Symbol> in(SourceFile file) {
        return Lists.filter(file.symbols(), symbol -> symbol.kind().isType());
    }

    /** Whether any class in a file has an annotation. It parses nothing. */
    static boolean hasAnnotatedClass(SourceFile file) {
        return file.file().passages().stream().anyMatch(passage -> {
            Contract contract = passage.kind().equals(Kind.CLASS.label()) ? passage.contract() : null;
            return contract != null && !contract.decorators().isEmpty();
        });
    }

    static boolean isConcrete(Symbol type) {
        return type.kind() == Kind.CLASS && !hasModifier(type, "abstract") && !hasModifier(type, "annotation");
    }

    static boolean hasModifier(Symbol symbol, String word) {
        Code code = symbol.code();
        Node declaration = code == null ? null : code.node();
        // A Java field's modifiers stand before all its declarators.
        if (declaration != null && Nodes.is(declaration, "variable_declarator")) {
            declaration = declaration.parent();
        }
        Node modifiers = declaration == null ? null : declaration.firstChild();
        if (code == null || modifiers == null || !Nodes.is(modifiers, "modifiers")) {
            return false;
        }
        for (Node each = modifiers.firstChild(); each != null; each = each.next()) {
            if (code.at(each).source().equals(word)) {
                return true;
            }
        }
        return false;
    }

    /** The first annotation of these on a type or on what it derives from. */
    static @Nullable Code inherited(Symbol type, Set<String> names) {
        return Lists.firstOf(type.lineage(), each -> Annotations.find(each, names));
    }

    /** Each method that a type has, as its declarations: the one that runs, then those that it overrides. */
    static List<List<Symbol>> methods(Symbol type) {
        ListMultimap<String, List<Symbol>> byShape =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        List<Symbol> lineage = new ArrayList<>(type.lineage());
        lineage.sort(Comparator.comparing(each -> each.kind() == Kind.INTERFACE));
        for (Symbol owner : lineage) {
            for (Symbol method : Lists.filter(owner.members(), Types::isMethod)) {
                List<List<Symbol>> namesakes =
                        byShape.get(method.name() + "/" + method.parameters().size());
                List<Symbol> overriding =
                        Lists.firstOf(namesakes, each -> overrides(Iterables.getLast(each), method) ? each : null);
                if (overriding == null) {
                    namesakes.add(new ArrayList<>(List.of(method)));
                } else {
                    overriding.add(method);
                }
            }
        }
        return List.copyOf(byShape.values());
    }

    static boolean isMethod(Symbol symbol) {
        return symbol.kind() == Kind.METHOD || symbol.kind() == Kind.FUNCTION;
    }

    /** The project's type that a written one names. */
    static @Nullable Symbol named(@Nullable Code written) {
        Symbol symbol = written == null ? null : written.symbol();
        return symbol != null && symbol.kind().isType() ? symbol : null;
    }

    /** The simple names of those that the project does not declare. */
    static Set<String> librarySupertypes(Symbol type) {
        return Sets.difference(type.supertypeNames(), Set.copyOf(Lists.map(type.lineage(), Symbol::name)));
    }

    /** Whether a type argument is "?" or "*". */
    static boolean isWildcard(Code argument) {
        return argument.name().isEmpty() || argument.source().matches("[?*]");
    }

    /** Whether a type argument may stand for many types. */
    static boolean isOpen(Code argument) {
        Symbol named = argument.symbol();
        return isWildcard(argument) || (named != null && named.kind() == Kind.TYPE_PARAMETER);
    }

    private static boolean overrides(Symbol method, Symbol inherited) {
        if (Objects.equals(method.parent(), inherited.parent())) {
            return false;
        }
        return Streams.zip(method.parameters().stream(), inherited.parameters().stream(), Types::fits)
                .allMatch(fits -> fits);
    }

    /** Java and Kotlin spell the same type "int" and "Int", or "Integer". */
    private static boolean fits(Symbol parameter, Symbol inherited) {
        Code own = parameter.type();
        Code other = inherited.type();
        if (own == null || other == null || own.name().equals(other.name())) {
            return true;
        }
        Symbol named = other.symbol();
        return (named != null && named.kind() == Kind.TYPE_PARAMETER)
                || !parameter
                        .file()
                        .file()
                        .language()
                        .equals(inherited.file().file().language());
    }
}
