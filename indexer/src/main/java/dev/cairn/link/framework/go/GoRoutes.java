package dev.cairn.link.framework.go;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The routes and mounts of each {@link RouterLibrary}. */
final class GoRoutes implements Framework {
    private static final int DEEPEST_HELPER = 3;

    @Override
    public boolean isUsedIn(SourceFile file) {
        return RouterLibrary.isAnyNamedIn(file) || (file.writesUrl() && file.uses(Registration.NAMES));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        boolean named = RouterLibrary.isAnyNamedIn(file);
        List<Registration.Mount> mounts = new ArrayList<>();
        for (Code call : file.calls()) {
            List<Registration> found = new ArrayList<>(Registration.of(call));
            if (found.isEmpty() && named) {
                found.addAll(handedOver(call));
            }
            if (!Registration.NAMES.contains(call.name()) || found.isEmpty()) {
                addThroughHelper(call, 1, found);
            }
            for (Registration each : found) {
                if (each instanceof Registration.Handler route) {
                    findings.route(route.router(), route.method(), route.path(), handler(route, call), call.line());
                } else if (each instanceof Registration.Mount mount) {
                    mounts.add(new Registration.Mount(mount.parent(), mount.prefix(), mount.child(), call));
                }
            }
        }
        // Where an optional base path is the other branch of a known prefix, the routes are listed once.
        Set<List<String>> known = mounts.stream()
                .filter(mount -> !mount.prefix().contains(Endpoint.UNKNOWN))
                .map(mount -> List.of(mount.parent(), mount.child()))
                .collect(Collectors.toSet());
        for (Registration.Mount mount : mounts) {
            if (!mount.prefix().equals(Endpoint.UNKNOWN) || !known.contains(List.of(mount.parent(), mount.child()))) {
                findings.mount(mount.parent(), mount.prefix(), mount.child(), mount.at());
            }
        }
    }

    /** A helper's lambda stands for the function that the helper is passed. */
    private static LinkEnd.Target handler(Registration.Handler route, Code call) {
        Symbol function = route.function();
        if (function != null && !function.isIndexed() && !function.target().equals(call.target())) {
            Symbol passed = Served.by(Iterables.getLast(call.arguments(), call)).function();
            function = passed == null ? function : passed;
        }
        return function == null ? call.target() : function.target();
    }

    /** What a project's function registers only once its arguments are known belongs to the call that gives them. */
    private static void addThroughHelper(Code call, int depth, List<Registration> found) {
        if (depth > DEEPEST_HELPER || !passesRoute(call)) {
            return;
        }
        for (Code inner : call.callsWithin()) {
            Code alone = inner.file().root().at(inner.node());
            List<Registration> own = Registration.of(inner);
            if (!own.isEmpty() && Registration.of(alone).isEmpty()) {
                found.addAll(own);
            } else if (own.isEmpty() && !passesRoute(alone)) {
                addThroughHelper(inner, depth + 1, found);
            }
        }
    }

    private static boolean passesRoute(Code call) {
        List<Code> arguments = call.arguments();
        if (arguments.size() < 2 || call.symbol() == null) {
            return false;
        }
        List<String> texts = arguments.stream()
                .filter(each -> !each.isCall())
                .limit(3)
                .map(Code::text)
                .toList();
        return texts.stream().anyMatch(text -> text.matches("([A-Z]+ )?/[^\\s?]*"))
                || (texts.stream().anyMatch(text -> text.matches("[\\w./:-]+")) && Router.of(arguments.get(0)) != null);
    }

    /** Mounts the parameters and fields that are given a router. */
    private static List<Registration> handedOver(Code call) {
        List<Registration> mounts = new ArrayList<>();
        BiConsumer<Router, Symbol> mount =
                (router, holder) -> mounts.add(new Registration.Mount(router.id(), router.prefix(), holder.id(), call));
        List<Code> arguments = call.arguments();
        Router made = call.name().matches("Route|Group|Subrouter") ? Router.of(call) : null;
        if (made != null) {
            Symbol field = GoValues.fieldGiven(call);
            Symbol filler = arguments.isEmpty() || !made.isFilledBy(call)
                    ? null
                    : Iterables.getLast(arguments).origin().symbol();
            if (filler != null && !filler.parameters().isEmpty()) {
                mount.accept(made, filler.parameters().get(0));
            }
            if (field != null) {
                mount.accept(made, field);
            }
            return mounts;
        }
        Symbol function = arguments.isEmpty() ? null : call.symbol();
        if (function != null && function.kind().isCallable()) {
            Lists.forEachPair(arguments, function.parameters(), (argument, parameter) -> {
                Router router = argument.name().isEmpty() ? null : Router.of(argument);
                if (router != null) {
                    mount.accept(router, parameter);
                }
            });
        }
        return mounts;
    }
}
