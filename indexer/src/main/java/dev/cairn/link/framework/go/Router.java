package dev.cairn.link.framework.go;

import dev.cairn.core.Texts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.UrlPaths;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a Go value adds routes to: a router, or a group or an unfinished route within one.
 *
 * @param id of the constructor's call, or of the parameter or field that holds it
 * @param methods those that gorilla's route is limited to so far; empty for any
 * @param subtree whether the prefix is that of gorilla's "PathPrefix"
 */
record Router(RouterLibrary library, String id, String prefix, List<String> methods, boolean subtree) {
    private static final int LONGEST_CHAIN = 24;

    /** Methods that give a router under the path that they are passed. */
    private static final Set<String> GROUPING = Set.of("Group", "Route", "Path", "PathPrefix");

    /** Methods that give their receiver, as far as paths go. */
    private static final Set<String> KEEPING = Texts.wordSet("""
            Use With Subrouter NewRoute StrictSlash SkipClean UseEncodedPath Name Host Schemes Headers Queries MatcherFunc
            GET POST PUT PATCH DELETE HEAD OPTIONS Any Get Post Put Patch Delete
            """);

    /** Null if the value is no router. */
    static @Nullable Router of(Code value) {
        return of(value, 0);
    }

    Router under(String path) {
        String joined = path.isEmpty() ? prefix : UrlPaths.join(prefix, library.spell(path));
        return new Router(library, id, joined, methods, false);
    }

    /** Whether a call that made it takes a function which adds its routes. */
    boolean isFilledBy(Code call) {
        return call.name().equals("Route")
                || (library == RouterLibrary.CHI && call.name().equals("Group"));
    }

    private static @Nullable Router of(Code value, int depth) {
        return depth == LONGEST_CHAIN ? null : Lists.firstOf(value.origins(), origin -> made(origin, depth));
    }

    private static @Nullable Router made(Code origin, int depth) {
        Code receiver = origin.isCall() ? origin.receiver() : null;
        String name = origin.name();
        if (receiver != null && (GROUPING.contains(name) || KEEPING.contains(name) || name.equals("Methods"))) {
            Router outer = of(receiver, depth + 1);
            if (outer != null) {
                return outer.after(origin);
            }
        }
        String libraryName = GoValues.library(origin);
        if (libraryName.equals("net/http") || libraryName.equals("net/http.DefaultServeMux")) {
            return new Router(RouterLibrary.NET_HTTP, "", "", List.of(), false);
        }
        RouterLibrary library = RouterLibrary.ofRouter(libraryName);
        if (library == null) {
            return embedded(origin);
        }
        Code filled = callTaking(origin);
        Router outer = filled == null ? null : of(filled, depth + 1);
        if (filled != null && outer != null && outer.isFilledBy(filled)) {
            return outer;
        }
        // Routes are added through the field, wherever the router was made.
        Symbol field = GoValues.fieldGiven(origin);
        return new Router(library, field == null ? origin.id() : field.id(), "", List.of(), false);
    }

    /** The call that is passed the lambda whose parameter a name is. */
    private static @Nullable Code callTaking(Code name) {
        Symbol parameter = name.isCall() ? null : name.symbol();
        Symbol function = parameter != null && parameter.kind() == Kind.PARAMETER ? parameter.parent() : null;
        Code lambda = function != null && function.kind() == Kind.LAMBDA ? function.code() : null;
        Node arguments = lambda == null ? null : lambda.node().parent();
        Node call = arguments != null && Nodes.is(arguments, "argument_list") ? arguments.parent() : null;
        return call == null ? null : name.at(call);
    }

    /** That of a struct which embeds a router. */
    private static @Nullable Router embedded(Code value) {
        Symbol type = value.type();
        if (type == null || type.supertypeNames().isEmpty()) {
            return null;
        }
        RouterLibrary library = Lists.firstOf(type.supertypes(), each -> RouterLibrary.ofRouter(each.library()));
        return library == null ? null : new Router(library, type.id(), "", List.of(), false);
    }

    private Router after(Code call) {
        Code path = call.argument(0);
        if (call.name().equals("Methods")) {
            return new Router(library, id, prefix, GoValues.methods(call.arguments()), subtree);
        }
        // chi's group has no path.
        if (path == null
                || !GROUPING.contains(call.name())
                || (library == RouterLibrary.CHI && call.name().equals("Group"))) {
            return this;
        }
        return new Router(
                library, id, under(path.text()).prefix, methods, call.name().equals("PathPrefix"));
    }
}
