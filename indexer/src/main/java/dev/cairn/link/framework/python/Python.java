package dev.cairn.link.framework.python;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of Python's syntax that the frameworks read, beyond what {@link Code} knows of all languages. */
final class Python {
    private static final Pattern ROUTE_DECORATOR =
            Pattern.compile("(?!(unittest\\.)?mock\\.)[\\w.]+\\.(get|post|put|patch|delete|api_route|websocket)\\(");

    private Python() {}

    /** The function or class that a call decorates. */
    static @Nullable Symbol decorated(Code call) {
        Node decorator =
                Nodes.is(call.node(), "decorator") ? call.node() : call.node().parent();
        if (decorator == null || !Nodes.is(decorator, "decorator")) {
            return null;
        }
        Node definition =
                Iterables.getLast(Objects.requireNonNull(decorator.parent()).significantChildren());
        return definition.type().name().endsWith("_definition") ? declaredBy(call.file(), definition) : null;
    }

    /** The function or class of a definition. */
    static Symbol declaredBy(SourceFile file, Node definition) {
        return file.root()
                .at(Iterables.getLast(definition.significantChildren()))
                .holder();
    }

    /** Whether any decorator of a file starts with a pattern, after its "@". It parses nothing. */
    static boolean hasDecorator(SourceFile file, Pattern start) {
        return file.file().passages().stream()
                .map(Passage::contract)
                .filter(Objects::nonNull)
                .flatMap(contract -> contract.decorators().stream())
                .anyMatch(decorator -> start.matcher(CharMatcher.is('@').trimLeadingFrom(decorator))
                        .lookingAt());
    }

    /** For a file that imports its router, and not the framework. It parses nothing. */
    static boolean hasRouteDecorator(SourceFile file) {
        return hasDecorator(file, ROUTE_DECORATOR);
    }

    /** Whether a file imports a module with this name in any package, or from one. It parses nothing. */
    static boolean importsFrom(SourceFile file, String module) {
        for (Site site : file.sites()) {
            Expr imported = site.expr();
            if (site.type() == LinkType.IMPORTS
                    && (imported.name().endsWith(module)
                            || (imported.op() == Expr.Op.MEMBER
                                    && imported.target().name().contains(module)))) {
                return true;
            }
        }
        return false;
    }

    /** The values that the variable of a loop over a written list takes. Anything else is its own only value. */
    static List<Code> each(Code value) {
        for (Node outer = value.node(); outer != null && Nodes.is(value.node(), "identifier"); outer = outer.parent()) {
            List<Node> parts = Nodes.is(outer, "for_statement") ? outer.significantChildren() : List.<Node>of();
            if (parts.size() > 2 && value.at(parts.get(0)).source().equals(value.source())) {
                return value.at(parts.get(1)).elements();
            }
        }
        return List.of(value);
    }

    /** The string that an optional argument is. */
    static String text(@Nullable Code argument, String otherwise) {
        return argument == null || argument.origin().source().equals("None") ? otherwise : argument.text();
    }

    /** The HTTP methods that an optional argument lists. */
    static List<String> methods(@Nullable Code list, List<String> otherwise) {
        return list == null
                ? otherwise
                : Lists.map(
                        list.elements(),
                        each -> each.text().contains(Endpoint.UNKNOWN)
                                ? Route.ANY_METHOD
                                : each.text().toUpperCase(Locale.ROOT));
    }

    /** What the body of a class, or of one that it derives from, sets a name to. */
    static @Nullable Code attribute(Symbol type, String name) {
        Symbol member = type.member(name);
        return member == null || !member.kind().isVariable() ? null : member.value();
    }

    /** Whether a value is a parameter of which neither the argument nor the type is known. */
    static boolean isOpenParameter(Code value) {
        Code origin = value.origin();
        Symbol symbol = origin.isCall() ? null : origin.symbol();
        return symbol != null && symbol.kind() == Kind.PARAMETER && symbol.type() == null;
    }
}
