package dev.cairn.link.framework.dotnet;

import dev.cairn.api.LinkType;
import dev.cairn.core.Texts;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of C# that the shared view of code leaves out. */
final class CSharp {
    private static final String ATTRIBUTE = "Attribute";

    private CSharp() {}

    static boolean hasModifier(Symbol symbol, String modifier) {
        Code code = symbol.code();
        return code != null
                && code.node().significantChildren().stream()
                        .anyMatch(child -> Nodes.is(child, "modifier")
                                && code.at(child).source().equals(modifier));
    }

    /** Without the suffix, which may be left out. */
    static String attributeName(Code attribute) {
        return withoutSuffix(attribute.name(), ATTRIBUTE);
    }

    static List<Code> attributes(Symbol symbol, String... names) {
        return Lists.filter(symbol.annotations(), each -> Arrays.asList(names).contains(attributeName(each)));
    }

    /** The names that {@link SourceFile#uses} knows these attributes by. */
    static Set<String> attributeUses(String names) {
        return Set.copyOf(Lists.map(Texts.words(names), name -> name + ATTRIBUTE));
    }

    static String withoutSuffix(String name, String suffix) {
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }

    static List<Symbol> classes(SourceFile file) {
        return Lists.filter(file.symbols(), each -> each.kind() == Kind.CLASS);
    }

    static List<Symbol> methods(Symbol type) {
        return Lists.filter(type.members(), each -> each.kind() == Kind.METHOD);
    }

    /** The innermost type around some code. */
    static @Nullable Symbol typeAround(Code code) {
        Symbol holder = code.holder();
        while (holder != null && !holder.kind().isType()) {
            holder = holder.parent();
        }
        return holder;
    }

    /** Whether a file derives from a type with such a name. It parses nothing. */
    static boolean derivesFrom(SourceFile file, Pattern name) {
        return file.sites().stream()
                .anyMatch(site -> site.subject() != null
                        && site.type() != LinkType.IMPORTS
                        && name.matcher(site.expr().head().name()).matches());
    }

    /** Whether a file calls a method with such a name. It parses nothing. */
    static boolean calls(SourceFile file, Pattern name) {
        return file.sites().stream()
                .anyMatch(site -> site.expr().op() == Expr.Op.CALL
                        && name.matcher(site.expr().target().head().name()).matches());
    }

    /** Whether a file uses anything with such a name. It parses nothing. */
    static boolean names(SourceFile file, Pattern name) {
        return file.sites().stream()
                .map(site -> nameOf(site.expr().isCall() ? site.expr().target() : site.expr()))
                .anyMatch(name.asMatchPredicate());
    }

    static String nameOf(Expr expr) {
        return expr.head().op() == Expr.Op.BOUND
                ? expr.head().declared().name()
                : expr.head().name();
    }

    /** What is assigned to a property of this name anywhere in some code, in initialisers and anonymous objects too. */
    static List<Code> assignedTo(String property, Code within) {
        List<Code> values = new ArrayList<>();
        Deque<Node> open = new ArrayDeque<>(List.of(within.node()));
        while (!open.isEmpty()) {
            for (Node child : open.poll().significantChildren()) {
                Node sign = child.next();
                Node value = sign != null && Nodes.is(sign, "=") ? sign.next() : null;
                if (value != null && within.at(child).name().equals(property)) {
                    values.add(within.at(value));
                }
                open.add(child);
            }
        }
        return values;
    }

    /** "GET" of {@code HttpMethod.Get}, {@code HttpMethods.Get}, {@code new HttpMethod("GET")} or the string; else "*". */
    static String httpMethod(Code value) {
        Code origin = value.origin();
        Code given = origin.isNew() ? origin.argument(0) : null;
        String name = given != null ? given.text() : origin.isString() ? origin.text() : origin.name();
        return HttpMethods.orAny(name);
    }
}
