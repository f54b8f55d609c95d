package dev.cairn.link.framework.python;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Django's lists of URL patterns. A variable that holds one is a router, and so is a function that returns one. */
final class DjangoRoutes implements Framework {
    private static final String PATTERNS = "urlpatterns";
    private static final Set<String> RULES = Set.of("path", "re_path", "url");
    private static final Set<String> STATEMENTS = Set.of("assignment", "augmented_assignment", "return_statement");
    private static final Set<String> ADDING = Set.of("append", "extend", "insert");
    private static final Set<String> HOLDERS = Set.of("list", "tuple", "list_splat", "binary_operator");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return (file.imports("django.urls", "django.conf.urls") && file.uses(RULES))
                || file.symbols().stream().anyMatch(symbol -> symbol.name().equals(PATTERNS));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        Code root = file.root();
        List<Filling> fillings = new ArrayList<>();
        for (Node statement : Nodes.within(file.root(), STATEMENTS)) {
            List<Node> parts = statement.significantChildren();
            if (!parts.isEmpty()) {
                Code value = root.at(Iterables.getLast(parts));
                fillings.add(new Filling(parts.size() == 1 ? null : root.at(parts.get(0)), value));
            }
        }
        for (Code call : file.calls()) {
            if (ADDING.contains(call.name())
                    && call.receiver() != null
                    && !call.arguments().isEmpty()) {
                fillings.add(new Filling(call.receiver(), Iterables.getLast(call.arguments())));
            }
        }
        Set<Symbol> routers = new HashSet<>();
        for (Filling filling : fillings) {
            Symbol router = filling.name().equals(PATTERNS)
                            || filling.value().calls().stream().anyMatch(DjangoRoutes::isRule)
                    ? filling.router()
                    : null;
            if (router != null && routers.add(router)) {
                place(router, filling.value(), findings);
            }
        }
        Set<String> names = routers.stream().map(Symbol::name).collect(Collectors.toSet());
        for (Filling filling : fillings) {
            Symbol router = names.contains(filling.name()) ? filling.router() : null;
            if (router != null && routers.contains(router)) {
                fill(router.id(), filling.value(), findings);
            }
        }
    }

    /** A value that is put into a variable or, without one, returned. */
    private record Filling(@Nullable Code variable, Code value) {
        String name() {
            return variable == null ? value.holder().name() : variable.name();
        }

        @Nullable
        Symbol router() {
            if (variable == null) {
                return value.holder();
            }
            // A module's variable stays the same however often it is assigned.
            Symbol local = variable.holder().kind().isCallable() ? variable.declaredLocal() : null;
            return local == null ? variable.symbol() : local;
        }
    }

    private static boolean isRule(Code call) {
        return call.isCall()
                && call.argument(1, "view") != null
                && call.library().matches("django\\.(conf\\.)?urls(\\.conf)?\\.(path|re_path|url)\\(\\)");
    }

    /** Only a module's "urlpatterns" can be the root. Any other list lies under a prefix, even if none is found. */
    private static void place(Symbol router, Code at, Findings findings) {
        boolean ofModule = router.name().equals(PATTERNS) && router.isIndexed();
        Symbol application = ofModule ? at.file().symbol("app_name") : null;
        if (application != null) {
            Views.namespace(findings, router.id(), Python.text(application.value(), Endpoint.UNKNOWN) + ":", at);
        }
        if (!ofModule || application != null) {
            findings.mountByDefault(Endpoint.UNKNOWN, router.id(), at);
        }
    }

    /** Puts the patterns that a value holds into a router. */
    private static void fill(String router, Code value, Findings findings) {
        Node node = value.node();
        Code owner = value.receiver();
        if (isRule(value)) {
            rule(router, value, findings);
        } else if (HOLDERS.contains(node.type().name())) {
            node.significantChildren().forEach(part -> fill(router, value.at(part), findings));
        } else if (Nodes.is(node, "conditional_expression") || Nodes.is(node, "list_comprehension")) {
            fill(router, value.at(node.significantChildren().get(0)), findings);
        } else if (owner != null && value.name().equals("urls") && RestFrameworkRoutes.ROUTER.hasInstance(owner)) {
            findings.mount(router, "", owner.id(), value);
        } else if (!value.name().isEmpty()) {
            Symbol named = value.symbol();
            if (named != null) {
                findings.mount(router, "", named.id(), value);
            }
            // Functions such as "i18n_patterns" and "format_suffix_patterns" give back the patterns that they get.
            value.arguments().forEach(argument -> fill(router, argument, findings));
        }
    }

    private static void rule(String router, Code call, Findings findings) {
        Code route = call.argument(0, "route", "regex");
        Code view = call.argument(1, "view");
        if (route == null || view == null) {
            return;
        }
        boolean includes = isInclude(view) || view.name().equals("urls") || Nodes.is(view.node(), "tuple");
        List<String> paths = call.library().endsWith(".path()")
                ? List.of(Patterns.ofAngles(route.text()))
                : RegexPaths.of(route.text(), includes);
        if (includes) {
            paths.forEach(path -> findings.mount(router, path, call.id(), call));
            include(call.id(), view, findings);
            return;
        }
        String name = Python.text(call.argument(3, "name"), "");
        List<Views.Handler> handlers = handlers(view);
        paths.forEach(path -> Views.declare(findings, router, path, name, handlers, call.line()));
    }

    private static boolean isInclude(Code view) {
        return view.isCall() && view.library().matches("django\\..*\\.include\\(\\)");
    }

    private static void include(String router, Code view, Findings findings) {
        Code given = isInclude(view) ? view.argument(0, "arg") : view;
        if (given == null) {
            return;
        }
        List<Code> parts = Nodes.is(given.node(), "tuple") ? given.elements() : List.of();
        boolean named = parts.size() > 1 && !isRule(parts.get(1));
        Code patterns = named ? parts.get(0) : given;
        SourceFile module = patterns.text().contains(Endpoint.UNKNOWN)
                ? patterns.module()
                : patterns.file().module(patterns.text());
        Symbol listed = module == null ? null : module.symbol(PATTERNS);
        if (listed != null) {
            findings.mount(router, "", listed.id(), view);
        } else {
            fill(router, patterns, findings);
        }
        // A module's "app_name" and an instance's namespace stand for each other, so they belong to one router.
        String spaced = listed != null && listed.file().symbol("app_name") != null ? listed.id() : router;
        Code instance = view.argument(1, "namespace");
        for (Code name : Lists.concat(
                named ? parts.subList(1, parts.size()) : List.<Code>of(),
                instance == null ? List.<Code>of() : List.of(instance))) {
            Views.namespace(findings, spaced, name.text() + ":", view);
        }
    }

    private static List<Views.Handler> handlers(Code view) {
        Code asView = Views.asView(view);
        Symbol type = asView == null ? null : Views.classOf(asView);
        if (asView == null || type == null) {
            Symbol function = view.isCall() ? null : view.symbol();
            Code listing = function == null ? null : function.annotation("api_view");
            return Views.handlers(
                    listing == null
                            ? List.of(Route.ANY_METHOD)
                            : Python.methods(listing.argument(0, "http_method_names"), List.of("GET")),
                    Handlers.of(view));
        }
        Code actions = asView.argument(0, "actions");
        return actions == null ? Views.ofClass(type) : RestFrameworkRoutes.bound(type, actions);
    }
}
