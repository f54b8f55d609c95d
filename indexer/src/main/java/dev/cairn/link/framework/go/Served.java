package dev.cairn.link.framework.go;

import com.google.common.collect.ImmutableList;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What answers behind a handler's middleware: a router, or a function.
 *
 * @param stripped what "http.StripPrefix" takes from the path on the way
 */
record Served(@Nullable Router router, @Nullable Symbol function, String stripped) {
    private static final Served NOTHING = new Served(null, null, "");
    private static final String SERVE = "ServeHTTP";
    private static final Pattern HANDLER_TYPE = Pattern.compile("(?i)handle|func");

    private static final Pattern WRAPPED_TYPE =
            Pattern.compile("(?i)handle|mux|router|engine|echo|func\\(.*(request|context|ctx)");

    static Served by(Code handler) {
        return new Search().find(handler, 0);
    }

    private boolean isKnown() {
        return router != null || function != null;
    }

    private static final class Search {
        private static final int DEEPEST = 16;

        private int stepsLeft = 200;

        Served find(Code code, int depth) {
            if (depth == DEEPEST || --stepsLeft < 0 || code.isString()) {
                return NOTHING;
            }
            if (code.isCall()) {
                return ofCall(code, depth);
            }
            Code receiver = code.receiver();
            if (receiver != null && code.name().equals(SERVE)) {
                return find(receiver, depth + 1);
            }
            Symbol symbol = code.symbol();
            if (symbol != null && symbol.kind().isCallable()) {
                return new Served(null, symbol, "");
            }
            Served earlier = best(code.earlier(), depth);
            return earlier.isKnown() ? earlier : ofValue(code, depth);
        }

        private Served ofCall(Code call, int depth) {
            List<Code> arguments = call.arguments();
            if (call.name().equals("StripPrefix") && arguments.size() == 2) {
                Served inner = find(arguments.get(1), depth + 1);
                return new Served(inner.router, inner.function, arguments.get(0).text() + inner.stripped);
            }
            Symbol maker = call.function();
            Code type = maker == null ? null : maker.type();
            if (maker != null
                    && (type == null || !HANDLER_TYPE.matcher(type.source()).find())) {
                return ofValue(call, depth);
            }
            Served wrapped = best(
                    ImmutableList.copyOf(maker == null ? arguments : wrappedBy(maker, call))
                            .reverse(),
                    depth);
            if (wrapped.isKnown()) {
                return wrapped;
            }
            if (maker == null) {
                return ofValue(call, depth);
            }
            Served made = best(call.earlier(), depth);
            return made.router != null || (made.function != null && made.function.isIndexed())
                    ? made
                    : new Served(null, maker, "");
        }

        private static List<Code> wrappedBy(Symbol maker, Code call) {
            List<Code> wrapped = new ArrayList<>();
            Lists.forEachPair(call.arguments(), maker.parameters(), (argument, parameter) -> {
                Code type = parameter.type();
                if (type != null && WRAPPED_TYPE.matcher(type.source()).find()) {
                    wrapped.add(argument);
                }
            });
            return wrapped;
        }

        /** What the file of a struct that embeds "http.Handler" puts there. */
        private static List<Code> embeddedIn(Symbol type) {
            if (!type.supertypeNames().contains("Handler")) {
                return List.of();
            }
            return Lists.filter(type.file().calls(), call -> {
                Code key = GoValues.keyGiven(call);
                return key != null && key.name().equals("Handler") && type.equals(GoValues.structOf(key));
            });
        }

        /** A router, or a struct that serves by itself or through a router. */
        private Served ofValue(Code value, int depth) {
            Router router = Router.of(value);
            if (router != null) {
                return new Served(router, null, "");
            }
            Symbol type = value.origin().type();
            Symbol serve = type == null ? null : type.member(SERVE);
            Code body = serve == null ? null : serve.code();
            if (body == null) {
                return type == null ? NOTHING : best(embeddedIn(type), depth);
            }
            List<Code> next = new ArrayList<>(value.origin().entries().values());
            body.calls().stream()
                    .filter(call -> call.name().equals(SERVE))
                    .map(Code::receiver)
                    .filter(Objects::nonNull)
                    .forEach(next::add);
            Served inner = best(next, depth);
            return inner.router != null ? inner : new Served(null, serve, "");
        }

        /** The first with a router, or else with a function. */
        private Served best(List<Code> values, int depth) {
            Served best = NOTHING;
            for (Code value : values) {
                Served served = find(value, depth + 1);
                if (served.router != null) {
                    return served;
                }
                best = best.isKnown() ? best : served;
            }
            return best;
        }
    }
}
