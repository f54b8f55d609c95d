package dev.cairn.link.framework.jvm;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out addresses and names, also from settings and from Spring's URI builders. */
final class Addresses {
    private static final Set<String> BUILDER_STARTS = Set.of("fromUriString", "fromHttpUrl", "fromUri", "fromPath");
    private static final Set<String> BUILDER_ENDS = Set.of("build", "buildAndExpand", "toUri", "toUriString");

    private Addresses() {}

    /** Where a default has been written down, what a setter may put in its place is left out. */
    static List<String> of(Code code) {
        String built = built(code);
        return built == null ? written(code) : List.of(built);
    }

    static String text(Code code) {
        return of(code).get(0);
    }

    /** Puts a client's base before those that have no host. */
    static List<String> under(String base, List<String> addresses) {
        return Lists.map(
                addresses,
                address -> base.isEmpty() || address.contains("://") || address.startsWith(Endpoint.UNKNOWN)
                        ? address
                        : join(base, address));
    }

    static String join(String head, String tail) {
        return head.isEmpty() || tail.isEmpty() || tail.startsWith("?")
                ? head + tail
                : CharMatcher.is('/').trimTrailingFrom(head) + "/"
                        + CharMatcher.is('/').trimLeadingFrom(tail);
    }

    /** The method that a value such as {@code HttpMethod.GET} or "GET" is. */
    static String method(@Nullable Code value) {
        Code origin = value == null ? null : value.origin();
        return origin == null || origin.isCall() ? Endpoint.UNKNOWN : origin.isString() ? origin.text() : origin.name();
    }

    /** Null unless a URI builder makes it. */
    private static @Nullable String built(Code code) {
        Symbol lambda = code.node().type().name().startsWith("lambda") ? code.symbol() : null;
        List<Code> results = lambda == null ? List.of(code) : returnedBy(lambda, code);
        List<Code> calls = Chains.behind(Iterables.getLast(results, null));
        if (calls.stream().noneMatch(call -> BUILDER_ENDS.contains(call.name()))) {
            return null;
        }
        String address = lambda == null ? Endpoint.UNKNOWN : "";
        for (Code call : ImmutableList.copyOf(calls).reverse()) {
            List<String> parts =
                    Lists.map(call.arguments(), part -> written(part).get(0));
            if (BUILDER_STARTS.contains(call.name()) && parts.size() == 1) {
                address = parts.get(0);
            } else if (call.name().equals("host") && parts.size() == 1) {
                address = join("http://" + parts.get(0), address.replace(Endpoint.UNKNOWN, ""));
            } else if (call.name().equals("path") || call.name().equals("pathSegment")) {
                address = join(address.isEmpty() ? "/" : address, String.join("/", parts));
            }
        }
        return address;
    }

    private static List<Code> returnedBy(Symbol lambda, Code code) {
        Node body = Iterables.getLast(code.node().significantChildren(), code.node());
        return lambda.results().isEmpty()
                ? List.of(code.at(body))
                : Lists.map(lambda.results(), result -> code.at(result.node()));
    }

    private static List<String> written(Code code) {
        String setting = BoundSettings.valueOf(code);
        List<String> texts = setting == null ? code.texts() : List.of(setting);
        List<String> known = Lists.filter(texts, text -> !text.startsWith(Endpoint.UNKNOWN));
        String start = known.isEmpty() && setting == null ? BoundSettings.startOf(code) : null;
        if (start != null) {
            return Lists.map(texts, text -> start + text.substring(Endpoint.UNKNOWN.length()));
        }
        return known.isEmpty() ? texts : known;
    }
}
