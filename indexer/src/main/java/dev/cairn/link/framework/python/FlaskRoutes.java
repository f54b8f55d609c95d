package dev.cairn.link.framework.python;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flask's routes and blueprints, and the resources of Flask-RESTful and Flask-RESTX. */
final class FlaskRoutes implements Framework {
    static final LibraryClass APPLICATION = new LibraryClass("flask|quart|apiflask", "Flask", "Quart", "APIFlask");

    private static final LibraryClass BLUEPRINT =
            new LibraryClass("flask\\w*|quart|apiflask", "Blueprint", "APIBlueprint");
    private static final LibraryClass API = new LibraryClass("flask_(rest\\w+|smorest)", "Api");
    private static final LibraryClass NAMESPACE = new LibraryClass("flask_rest\\w+", "Namespace");
    private static final Set<String> OWN_CALLS = Set.of("add_url_rule", "register_blueprint");
    private static final Set<String> CALLS = Set.of("route", "add_resource", "add_namespace");
    private static final List<String> ONLY_GET = List.of("GET");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("flask", "quart", "apiflask", "flask_restful", "flask_restx", "flask_smorest")
                || file.uses(OWN_CALLS)
                || file.uses(CALLS)
                || Python.hasRouteDecorator(file);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code router = call.receiver();
            String name = call.name();
            Symbol view = name.equals("route") || HttpMethods.LOWER_CASE.contains(name) ? Python.decorated(call) : null;
            if (router == null || !(view != null || OWN_CALLS.contains(name) || CALLS.contains(name))) {
                made(call, findings);
                findings.passRouters(call, argument -> !argument.name().isEmpty() && isRouter(argument));
            } else if (isRouter(router) || mayBeRouter(router, name)) {
                switch (name) {
                    case "add_url_rule" -> rule(call, router, findings);
                    case "register_blueprint" -> register(call, router, findings);
                    case "add_resource" -> resource(call, router, findings);
                    case "add_namespace" -> addNamespace(call, router, findings);
                    default -> decorator(call, router, view, findings);
                }
            }
        }
    }

    private static boolean isRouter(Code value) {
        return Stream.of(APPLICATION, BLUEPRINT, API, NAMESPACE).anyMatch(type -> type.hasInstance(value));
    }

    private static boolean mayBeRouter(Code value, String called) {
        return OWN_CALLS.contains(called)
                ? value.library().indexOf('.') < 0
                : (called.equals("route") || value.file().imports("flask")) && Python.isOpenParameter(value);
    }

    /** What a router's construction, or an extension's "init_app", says of where it lies. */
    private static void made(Code call, Findings findings) {
        Code receiver = call.receiver();
        Code first = call.argument(0, "app", "name");
        if (first == null) {
            return;
        }
        if (call.name().endsWith("Blueprint") && BLUEPRINT.isMadeBy(call)) {
            findings.mountByDefault(pattern(call.named("url_prefix"), ""), call.id(), call);
            Views.namespace(findings, call.id(), first.text() + ".", call);
        } else if (call.name().endsWith("Api") && API.isMadeBy(call)) {
            findings.mount(first.id(), pattern(call.named("prefix"), ""), call.id(), call);
        } else if (call.name().equals("init_app") && receiver != null && API.hasInstance(receiver)) {
            findings.mount(first.id(), pattern(receiver.origin().named("prefix"), ""), receiver.id(), call);
        }
    }

    private static void decorator(Code call, Code router, @Nullable Symbol view, Findings findings) {
        Code rule = call.argument(0, "rule");
        if (view == null || rule == null) {
            return;
        }
        List<String> methods = call.name().equals("route")
                ? Python.methods(call.named("methods"), ONLY_GET)
                : List.of(call.name().toUpperCase(Locale.ROOT));
        Views.declare(
                findings,
                router.id(),
                pattern(rule, ""),
                Python.text(call.named("endpoint"), view.name()),
                view.kind() == Kind.CLASS ? ofClass(view, call) : Views.handlers(methods, view.target()),
                call.line());
    }

    private static void rule(Code call, Code router, Findings findings) {
        Code rule = call.argument(0, "rule");
        Code view = call.argument(2, "view_func");
        if (rule == null || view == null) {
            return;
        }
        Code asView = Views.asView(view);
        Symbol type = asView == null ? null : Views.classOf(asView);
        String name = asView == null ? view.name() : Python.text(asView.argument(0, "name"), "");
        Views.declare(
                findings,
                router.id(),
                pattern(rule, ""),
                Python.text(call.argument(1, "endpoint"), name),
                type == null
                        ? Views.handlers(Python.methods(call.named("methods"), ONLY_GET), Handlers.of(view))
                        : ofClass(type, call),
                call.line());
    }

    private static void resource(Code call, Code api, Findings findings) {
        List<Code> arguments = call.arguments();
        Symbol type = arguments.isEmpty() ? null : arguments.get(0).symbol();
        if (type != null && type.kind() == Kind.CLASS) {
            String name = Python.text(call.named("endpoint"), type.name().toLowerCase(Locale.ROOT));
            for (Code rule : arguments.subList(1, arguments.size())) {
                Views.declare(findings, api.id(), pattern(rule, ""), name, ofClass(type, call), call.line());
            }
        }
    }

    /** A "View" has one method for all requests, and a "MethodView" one for each kind. */
    private static List<Views.Handler> ofClass(Symbol view, Code rule) {
        List<String> listed =
                Python.methods(rule.named("methods"), Python.methods(Python.attribute(view, "methods"), List.of()));
        List<Views.Handler> handlers =
                Lists.filter(Views.ofClass(view), each -> !each.method().equals(Route.ANY_METHOD));
        if (handlers.isEmpty()) {
            return Views.handlers(
                    listed.isEmpty() ? ONLY_GET : listed, Views.ownOrClass(view, view.member("dispatch_request")));
        }
        return Lists.filter(handlers, each -> listed.isEmpty() || listed.contains(each.method()));
    }

    /** A prefix that is given here takes the place of the blueprint's own. */
    private static void register(Code call, Code parent, Findings findings) {
        Code given = call.argument(0, "blueprint");
        for (Code blueprint : given == null ? List.<Code>of() : Python.each(given)) {
            String own = pattern(blueprint.origin().named("url_prefix"), "");
            findings.mount(parent.id(), pattern(call.named("url_prefix"), own), blueprint.id(), call);
            Code name = call.named("name");
            if (name != null) {
                Views.namespace(findings, blueprint.id(), name.text() + ".", call);
            }
        }
    }

    private static void addNamespace(Code call, Code api, Findings findings) {
        Code namespace = call.argument(0, "ns");
        if (namespace != null) {
            Code made = namespace.origin();
            String own = pattern(made.argument(2, "path"), pattern(made.argument(0, "name"), Endpoint.UNKNOWN));
            findings.mount(api.id(), pattern(call.argument(1, "path"), own), namespace.id(), call);
        }
    }

    private static String pattern(@Nullable Code rule, String otherwise) {
        return Patterns.ofAngles(Python.text(rule, otherwise));
    }
}
