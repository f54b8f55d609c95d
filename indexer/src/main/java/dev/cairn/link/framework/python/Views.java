package dev.cairn.link.framework.python;

import com.google.common.collect.ImmutableList;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the routes of a function or a class that answers requests. */
final class Views {
    /** @param method in upper case, or "*" */
    record Handler(String method, LinkEnd.Target target) {}

    /** The libraries' classes that answer no method by themselves. */
    private static final Pattern PLAIN_BASE =
            Pattern.compile("(Method|API|GenericAPI)?View|Resource|HTTPEndpoint|object|Generic|ABC|.*Mixin");

    private Views() {}

    static List<Handler> handlers(List<String> methods, LinkEnd.Target target) {
        return Lists.map(methods, method -> new Handler(method, target));
    }

    /** Each method that is named for one of HTTP's. The class itself stands for those that it gets from elsewhere. */
    static List<Handler> ofClass(Symbol view) {
        List<Handler> found = new ArrayList<>();
        for (String name : ImmutableList.sortedCopyOf(HttpMethods.LOWER_CASE)) {
            Symbol method = view.member(name);
            if (method != null) {
                found.add(new Handler(name.toUpperCase(Locale.ROOT), ownOrClass(view, method)));
            }
        }
        if (found.isEmpty() || !libraryBases(view).stream().allMatch(PLAIN_BASE.asMatchPredicate())) {
            found.add(new Handler(Route.ANY_METHOD, view.target()));
        }
        return found;
    }

    /** A method of a base in another file serves many views, and would not say which of them a route leads to. */
    static LinkEnd.Target ownOrClass(Symbol view, @Nullable Symbol method) {
        return method != null && view.file().equals(method.file()) ? method.target() : view.target();
    }

    /** The simple names of the classes outside the project that a class derives from. */
    static Set<String> libraryBases(Symbol type) {
        Set<String> names = new LinkedHashSet<>(type.supertypeNames());
        // A class may have the name of the library's class that it extends.
        for (Symbol each : type.lineage()) {
            boolean namesake = each.supertypeNames().contains(each.name());
            if (!namesake) {
                names.remove(each.name());
            }
        }
        return names;
    }

    /** The call of "as_view" that a value is, also within wrappers such as {@code login_required(…)}. */
    static @Nullable Code asView(Code value) {
        Code origin = value.isCall() ? value : value.origin();
        return Lists.firstOf(
                origin.isCall() ? origin.calls() : List.<Code>of(),
                call -> call.name().equals("as_view") ? call : null);
    }

    /** The project's class on which "as_view" is called. */
    static @Nullable Symbol classOf(Code asView) {
        Code receiver = asView.receiver();
        Symbol view = receiver == null ? null : receiver.origin().symbol();
        return view != null && view.kind() == Kind.CLASS ? view : null;
    }

    /** @param name by which code makes its address; "" if it has none */
    static void declare(Findings findings, String router, String path, String name, List<Handler> handlers, int line) {
        for (Handler handler : handlers) {
            findings.route(router, handler.method(), path, handler.target(), line);
            if (!name.isEmpty() && !name.contains(Endpoint.UNKNOWN)) {
                findings.add(
                        new Terms(Endpoint.Role.ROUTE_NAME, name, handler.method(), router),
                        line,
                        handler.target(),
                        null);
            }
        }
    }

    static void namespace(Findings findings, String router, String namespace, Code at) {
        findings.add(new Terms(Endpoint.Role.NAMESPACE, namespace, "", router), at.line(), at.target(), null);
    }
}
