package dev.cairn.link.framework.dotnet;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.Route;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes that are mapped on a builder, and the builders that are passed to functions. */
final class MinimalApis implements Framework {
    static final Set<String> MAPS =
            Set.of("MapGet", "MapPost", "MapPut", "MapPatch", "MapDelete", "MapMethods", "MapFallback");

    private static final Set<String> OTHER_SIGNS = Set.of("MapGroup", "MapForwarder", "UseEndpoints");
    private static final Pattern CATCH_ALL = Pattern.compile("/\\{\\*\\w*}$");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(MAPS) || file.uses(OTHER_SIGNS) || file.uses(RouteGroup.TYPES);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Symbol function = call.isNew() ? null : ownFunction(call);
            if (function != null) {
                passBuilders(call, function, findings);
            } else if (call.name().equals("MapForwarder")) {
                forward(call, findings);
            } else if (isMap(call) && !isLeftToCallers(call)) {
                map(call, call.line(), findings);
            }
        }
        if (file.uses(RouteGroup.TYPES)) {
            Lists.filter(file.symbols(), each -> each.kind() == Kind.METHOD)
                    .forEach(method -> mountUncalled(method, findings));
        }
    }

    /** The delegate of a call that maps a route; null for any other call. */
    static @Nullable Code handlerOf(Code call) {
        return isMap(call)
                ? call.argument(call.name().equals("MapMethods") ? 2 : 1, "handler", "requestDelegate")
                : null;
    }

    private static boolean isMap(Code call) {
        Code receiver = call.receiver();
        return receiver != null
                && (MAPS.contains(call.name()) || (call.name().equals("Map") && isBuilder(receiver) && !branches(call)))
                && call.argument(0, "pattern") != null
                && ownFunction(call) == null;
    }

    /** A project's overload of MapGet is the only one in sight, but a pattern goes only to one that takes a string. */
    private static @Nullable Symbol ownFunction(Code call) {
        Symbol function = call.symbol();
        Code first = call.argument(0);
        if (function == null
                || first == null
                || !MAPS.contains(call.name())
                || function.parameters().size() < 2) {
            return function;
        }
        Code taken = function.parameters().get(1).type();
        boolean isPattern =
                !first.text().equals(Endpoint.UNKNOWN) || first.typeName().equalsIgnoreCase("string");
        return isPattern && taken != null && !taken.source().startsWith("string") ? null : function;
    }

    private static boolean isBuilder(Code value) {
        return RouteGroup.TYPES.contains(value.typeName())
                || !RouteGroup.of(value).prefix().isEmpty()
                || value.library().startsWith("WebApplication.");
    }

    /** The other Map gives its lambda a branch of the middleware to set up. */
    private static boolean branches(Code call) {
        return call.arguments().stream()
                .flatMap(argument -> argument.calls().stream())
                .anyMatch(inner -> inner.name().matches("Run|Use\\w*"));
    }

    /** Whether it is within a function whose callers give the handler or the whole pattern. */
    private static boolean isLeftToCallers(Code map) {
        return isParameter(handlerOf(map)) || isParameter(map.argument(0, "pattern"));
    }

    private static boolean isParameter(@Nullable Code value) {
        Symbol named = value == null || value.isCall() ? null : value.origin().symbol();
        return named != null && named.kind() == Kind.PARAMETER;
    }

    private static void map(Code call, int line, Findings findings) {
        Code handler = handlerOf(call);
        Code pattern = call.argument(0, "pattern");
        if (handler == null || pattern == null) {
            return;
        }
        RouteGroup group = RouteGroup.of(call.receiver());
        for (String method : methodsOf(call)) {
            for (String template : pattern.texts()) {
                findings.route(group.router(), method, group.pathOf(template), Handlers.of(handler), line);
            }
        }
    }

    private static List<String> methodsOf(Code call) {
        Code listed = call.name().equals("MapMethods") ? call.argument(1, "httpMethods") : null;
        String verb = call.name().substring("Map".length());
        return listed != null
                ? Lists.map(listed.elements(), CSharp::httpMethod)
                : List.of(HttpMethods.isNamed(verb) ? verb : Route.ANY_METHOD);
    }

    private static void passBuilders(Code call, Symbol function, Findings findings) {
        if (!function.kind().isCallable() || !function.file().uses(RouteGroup.TYPES)) {
            return;
        }
        List<Symbol> parameters = function.parameters();
        Code receiver = call.receiver();
        Symbol owner = receiver == null || receiver.isCall() ? null : receiver.symbol();
        boolean extending = !parameters.isEmpty()
                && parameters.get(0).is(Declared.Modifier.EXTENDED)
                && (owner == null || !owner.kind().isType());
        for (int i = 0; i < parameters.size(); i++) {
            Symbol parameter = parameters.get(i);
            Code builder = extending && i == 0 ? receiver : call.argument(extending ? i - 1 : i, parameter.name());
            if (builder != null && takesBuilder(parameter)) {
                RouteGroup group = RouteGroup.of(builder);
                findings.mount(group.router(), group.prefix(), parameter.id(), call);
                for (Code inner : call.callsWithin()) {
                    if (isMap(inner)
                            && isLeftToCallers(inner.file().root().at(inner.node()))
                            && !isLeftToCallers(inner)) {
                        map(inner, call.line(), findings);
                    }
                }
            }
        }
    }

    /** Says where a method's routes are if nothing calls it by name. */
    private static void mountUncalled(Symbol method, Findings findings) {
        Symbol builder = Iterables.getFirst(method.parameters(), null);
        Code written = builder != null && takesBuilder(builder) ? builder.type() : null;
        Symbol type = method.parent();
        if (builder == null || written == null || type == null) {
            return;
        }
        // A group has some prefix, which reflection may give it.
        if (written.name().equals("RouteGroupBuilder")) {
            findings.mountByDefault(Endpoint.UNKNOWN, builder.id(), written);
        }
        // A module that is called through its interface gets the builder that the interface's method is passed.
        type.lineage().stream()
                .skip(1)
                .flatMap(supertype -> CSharp.methods(supertype).stream())
                .filter(each -> each.name().equals(method.name())
                        && each.parameters().size() == method.parameters().size())
                .forEach(each -> findings.mount(each.parameters().get(0).id(), "", builder.id(), written));
    }

    private static boolean takesBuilder(Symbol parameter) {
        Code type = parameter.type();
        return type != null && RouteGroup.TYPES.contains(type.name());
    }

    private static void forward(Code call, Findings findings) {
        Code pattern = call.argument(0, "pattern");
        Code destination = call.argument(1, "destinationPrefix");
        if (pattern == null || destination == null) {
            return;
        }
        Address address = Address.of(destination.text());
        String path = RouteGroup.of(call.receiver()).pathOf(pattern.text());
        Code third = call.argument(2, "targetPath");
        String target = third != null && third.text().startsWith("/") ? third.text() : path;
        String replaced = Templates.pattern(String.join("/", address.segments()) + target);
        if (!address.host().isEmpty()) {
            Terms proxy = new Terms(
                    Endpoint.Role.PROXY,
                    CATCH_ALL.matcher(path).replaceFirst(""),
                    address.host(),
                    CATCH_ALL.matcher(replaced).replaceFirst(""));
            findings.add(proxy, call.line(), call.target(), null);
        }
    }
}
