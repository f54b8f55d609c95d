package dev.cairn.link.framework.node;

import com.google.common.collect.Sets;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An Express application or router.
 *
 * @param made where it comes from: a call of Express, or a variable whose value is not known
 * @param factoryCall the call that gave it, if a function of the project makes a new one each time
 * @param route the path that {@code route()} has chosen on it
 */
record ExpressRouter(
        Code made, @Nullable Code factoryCall, @Nullable Code route) {
    static final Set<String> VERBS =
            Sets.union(HttpMethods.LOWER_CASE, Set.of("all")).immutableCopy();
    static final Pattern NAME = Pattern.compile("(?i).*(app|application|router|routes?|server)");

    private static final Pattern LIBRARY = Pattern.compile(
            "(express|express-serve-static-core|express-promise-router)(\\.(Router|IRouter|Express|Application))?\\(\\)");
    private static final int LONGEST_CHAIN = 64;

    /** Null unless the value is one, or is not known and so may be one. */
    static @Nullable ExpressRouter of(Code value) {
        Code current = value;
        Code route = null;
        for (int i = 0; i < LONGEST_CHAIN; i++) {
            Code origin = current.origin();
            Code receiver = origin.isCall() ? origin.receiver() : null;
            if (receiver == null || !returnsItsRouter(origin.name())) {
                Symbol named = origin.isCall() ? null : origin.symbol();
                boolean fits =
                        isFromExpress(origin) || (named != null && named.kind().isVariable());
                return fits ? new ExpressRouter(origin, factoryCall(current, origin), route) : null;
            }
            route = origin.name().equals("route") ? origin.argument(0) : route;
            current = receiver;
        }
        return null;
    }

    /** Whether Express made it, or its type or a variable's name says so. */
    boolean isKnown() {
        return isFromExpress(made)
                || (made.library().isEmpty() && NAME.matcher(made.name()).matches());
    }

    String id() {
        return factoryCall == null
                ? made.id()
                : factoryCall.file().path() + "@" + factoryCall.node().start();
    }

    private static boolean returnsItsRouter(String method) {
        return VERBS.contains(method)
                || Set.of("use", "route", "set", "param", "disable", "enable").contains(method);
    }

    private static boolean isFromExpress(Code value) {
        return LIBRARY.matcher(value.library()).matches();
    }

    private static @Nullable Code factoryCall(Code value, Code made) {
        Code current = made.isCall() && made.holder().kind().isCallable() ? value : null;
        for (int i = 0; current != null && !current.isCall() && i < LONGEST_CHAIN; i++) {
            Symbol variable = current.symbol();
            current = variable == null ? null : variable.value();
        }
        return current != null && current.function() != null ? current : null;
    }
}
