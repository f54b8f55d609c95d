package dev.cairn.link.framework.node;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the arguments that the HTTP clients share. */
final class RequestOptions {
    /** For a client whose base can be set anywhere: in its defaults, in an interceptor, or by its caller. */
    static final List<String> ANY_BASE = List.of(Endpoint.UNKNOWN);

    private static final Pattern ABSOLUTE = Pattern.compile("(\\w+:)?//.*", Pattern.DOTALL);
    private static final int DEEPEST_SPREAD = 4;

    private RequestOptions() {}

    /** The method under one of the keys. It is GET only if the options are known to name none. */
    static String method(@Nullable Code options, String... keys) {
        Code method = options == null ? null : Lists.firstOf(Arrays.asList(keys), options::property);
        return method != null ? verb(method) : options == null || isWrittenOut(options, 0) ? "GET" : Endpoint.UNKNOWN;
    }

    static String verb(Code method) {
        Code receiver = method.name().matches("to(Upper|Lower)Case") ? method.receiver() : null;
        List<String> texts = (receiver == null ? method : receiver).texts();
        // In "method || 'GET'", the second is only a default.
        boolean chosen = texts.size() == 1 || !Nodes.is(method.node(), "ternary_expression");
        return chosen ? texts.get(0) : Endpoint.UNKNOWN;
    }

    /** Null without an address. */
    static HttpClient.@Nullable Request request(String method, List<String> bases, @Nullable Code url) {
        if (url == null) {
            return null;
        }
        List<String> addresses = new ArrayList<>();
        for (String path : url.texts()) {
            boolean whole = ABSOLUTE.matcher(path).matches();
            for (String base : whole ? List.of("") : bases) {
                addresses.add(
                        base.isEmpty() || (base.equals(Endpoint.UNKNOWN) && path.startsWith(base))
                                ? path
                                : CharMatcher.is('/').trimTrailingFrom(base)
                                        + (path.isEmpty() || path.startsWith("/") ? "" : "/")
                                        + path);
            }
        }
        return new HttpClient.Request(method, addresses);
    }

    static HttpClient.@Nullable Request request(String method, @Nullable Code url) {
        return request(method, List.of(""), url);
    }

    /** For a call that takes either an address and options, or options with a "url". */
    static HttpClient.@Nullable Request configured(Code call, List<String> bases, String... methodKeys) {
        Code first = call.argument(0);
        Code url = first == null ? null : first.property("url");
        return url == null
                ? request(method(call.argument(1), methodKeys), bases, first)
                : request(method(first, methodKeys), bases, url);
    }

    private static boolean isWrittenOut(Code options, int depth) {
        Code origin = options.origin();
        if (origin.isOmitted() || origin.source().equals("undefined")) {
            return true;
        }
        return depth < DEEPEST_SPREAD
                && Nodes.is(origin.node(), "object")
                && origin.node().significantChildren().stream()
                        .filter(item -> Nodes.is(item, "spread_element"))
                        .flatMap(spread -> spread.significantChildren().stream())
                        .allMatch(spread -> isWrittenOut(origin.at(spread), depth + 1));
    }
}
