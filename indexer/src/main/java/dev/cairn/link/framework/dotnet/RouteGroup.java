package dev.cairn.link.framework.dotnet;

import com.google.common.base.CharMatcher;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a minimal API's builder puts its routes.
 *
 * @param router "" for the application, or the parameter through which a function gets the builder
 */
record RouteGroup(String router, String prefix) {
    static final Set<String> TYPES =
            Set.of("WebApplication", "IEndpointRouteBuilder", "RouteGroupBuilder", "IVersionedEndpointRouteBuilder");

    private static final RouteGroup ROOT = new RouteGroup("", "");
    private static final int LONGEST_CHAIN = 40;

    static RouteGroup of(@Nullable Code builder) {
        return of(builder, 0);
    }

    /** Every other call on a builder only adds metadata, such as a version or a policy. */
    private static RouteGroup of(@Nullable Code builder, int depth) {
        if (builder == null || depth == LONGEST_CHAIN) {
            return ROOT;
        }
        Code origin = builder.origin();
        if (!origin.isCall()) {
            Symbol named = origin.symbol();
            return named != null && named.kind() == Kind.PARAMETER ? new RouteGroup(named.id(), "") : ROOT;
        }
        RouteGroup outer = of(origin.receiver(), depth + 1);
        Code prefix = origin.name().equals("MapGroup") ? origin.argument(0, "prefix") : null;
        return prefix == null ? outer : new RouteGroup(outer.router, outer.pathOf(prefix.text()));
    }

    /** "" for the group itself at the root of its router. */
    String pathOf(String template) {
        return CharMatcher.is('/').trimTrailingFrom(prefix + Templates.pattern(template));
    }
}
