package dev.cairn.link.framework;

import dev.cairn.link.match.Route;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The HTTP methods that frameworks have a function or an annotation for. */
public final class HttpMethods {
    public static final Set<String> LOWER_CASE = Set.of("get", "post", "put", "patch", "delete", "head", "options");
    public static final Set<String> UPPER_CASE =
            LOWER_CASE.stream().map(name -> name.toUpperCase(Locale.ROOT)).collect(Collectors.toUnmodifiableSet());

    private HttpMethods() {}

    public static boolean isNamed(String inAnyCase) {
        return LOWER_CASE.contains(inAnyCase.toLowerCase(Locale.ROOT));
    }

    /** As an endpoint stores it: in upper case, or {@link Route#ANY_METHOD} if it is none of these. */
    public static String orAny(String name) {
        return isNamed(name) ? name.toUpperCase(Locale.ROOT) : Route.ANY_METHOD;
    }
}
