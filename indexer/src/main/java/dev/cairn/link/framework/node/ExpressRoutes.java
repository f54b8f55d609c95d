package dev.cairn.link.framework.node;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.facts.Expr;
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
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes of Express, and how its routers are mounted and passed on. */
final class ExpressRoutes implements Framework {
    private static final Set<String> METHODS =
            Sets.union(ExpressRouter.VERBS, Set.of("use", "route")).immutableCopy();
    private static final Pattern PATH_NAME = Pattern.compile("(?i).*(prefix|path|base|url|root|endpoint).*");
    private static final Pattern OPTIONAL = Pattern.compile("\\{/([:*]\\w+)}");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("express", "express-promise-router")
                || (Scripts.callsOn(file, METHODS, on -> file.writesUrl() || isNamedLikeRouter(on))
                        && Packages.dependsOn(file, "express"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code receiver = METHODS.contains(call.name()) ? call.receiver() : null;
            ExpressRouter router = receiver == null ? null : ExpressRouter.of(receiver);
            if (router == null) {
                passOn(call, findings);
                continue;
            }
            for (List<Code> arguments : Loops.argumentsOf(call)) {
                if (call.name().equals("use")) {
                    mount(router, arguments, call, findings);
                } else if (!call.name().equals("route")) {
                    route(router, arguments, call, findings);
                }
            }
        }
    }

    private static boolean isNamedLikeRouter(Expr receiver) {
        return ExpressRouter.NAME.matcher(receiver.name()).matches();
    }

    private static void route(ExpressRouter router, List<Code> arguments, Code call, Findings findings) {
        // With one argument, "get" reads a setting.
        if (arguments.size() < (router.route() == null ? 2 : 1)) {
            return;
        }
        Code last = Iterables.getLast(arguments);
        Code handler = Iterables.getLast(last.elements(), last);
        if (!(router.isKnown() || takesRequest(handler)) || Nodes.is(last.node(), "object")) {
            return;
        }
        for (String path : paths(Objects.requireNonNullElse(router.route(), arguments.get(0)))) {
            if (router.isKnown() || path.startsWith("/")) {
                String method = call.name().equals("all") ? Route.ANY_METHOD : call.name();
                findings.route(idOf(router, call, findings), method, path, Handlers.of(handler), call.line());
            }
        }
    }

    private static boolean takesRequest(Code handler) {
        Symbol function = handler.symbol();
        List<Symbol> parameters = function == null ? List.of() : function.parameters();
        return parameters.size() >= 2 && parameters.get(0).name().matches("_?req(uest)?");
    }

    private static void mount(ExpressRouter parent, List<Code> arguments, Code call, Findings findings) {
        List<String> prefixes =
                arguments.size() > 1 && isPath(arguments.get(0)) ? paths(arguments.get(0)) : List.of("");
        for (Code argument : arguments) {
            for (Code each : argument.elements()) {
                ExpressRouter child = knownRouter(each, call);
                if (child != null) {
                    for (String prefix : prefixes) {
                        findings.mount(idOf(parent, call, findings), prefix, idOf(child, call, findings), call);
                    }
                }
            }
        }
    }

    /** A parameter stands for the routers that its function is passed. */
    private static void passOn(Code call, Findings findings) {
        List<Code> arguments = call.arguments();
        if (arguments.stream().allMatch(each -> each.isCall() || each.name().isEmpty())) {
            return;
        }
        Symbol type = call.isNew() ? call.symbol() : null;
        Symbol function = type == null ? call.function() : type.member("constructor");
        if (function == null
                || (isTest(call) && !TestPaths.isTest(function.file().path()))) {
            return;
        }
        Lists.forEachPair(arguments, function.parameters(), (argument, parameter) -> {
            ExpressRouter router = knownRouter(argument, call);
            if (router != null) {
                findings.mount(idOf(router, call, findings), "", parameter.id(), call);
            }
        });
    }

    /** Where a test mounts one of the application's routers says nothing of where it is served. */
    private static @Nullable ExpressRouter knownRouter(Code value, Code call) {
        ExpressRouter router = ExpressRouter.of(value);
        return router != null && router.isKnown() && (!isTest(call) || isTest(router.made())) ? router : null;
    }

    private static boolean isTest(Code code) {
        return TestPaths.isTest(code.file().path());
    }

    /** What a factory gives also has the routes that the factory adds. */
    private static String idOf(ExpressRouter router, Code call, Findings findings) {
        if (!isTest(call) || isTest(router.made())) {
            findings.mount(router.id(), "", router.made().id(), call);
        }
        return router.id();
    }

    private static boolean isPath(Code first) {
        Code name = first.isCall() ? Objects.requireNonNullElse(first.argument(0), first) : first;
        return first.isString()
                || Nodes.is(first.node(), "regex")
                || Scripts.texts(first).stream().anyMatch(text -> !text.equals(Endpoint.UNKNOWN))
                || PATH_NAME
                        .matcher(name.isString() ? name.source() : name.name())
                        .matches();
    }

    private static List<String> paths(Code path) {
        return Lists.map(Scripts.texts(path), ExpressRoutes::pattern);
    }

    /** Express 5 writes an optional part as "{/:id}" or "/{*rest}". NestJS has the same paths. */
    static String pattern(String path) {
        return Patterns.ofColons(OPTIONAL.matcher(path)
                .replaceAll(found -> "/" + found.group(1) + (found.group(1).startsWith(":") ? "?" : "")));
    }
}
