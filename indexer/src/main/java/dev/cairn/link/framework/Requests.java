package dev.cairn.link.framework;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the HTTP requests in a file. Behind a wrapper, the sender is the code that writes the address. */
public final class Requests implements Framework {
    /** In lower case. */
    public static final Set<String> METHODS = Set.of("get", "post", "put", "patch", "delete", "head", "options");

    /** Wrappers that call each other in many places would multiply. */
    private static final int MOST_FUNCTIONS_ENTERED = 12;

    private static final Pattern PATH = Pattern.compile("(?![.@~]+/)\\S*/[A-Za-z]\\S*");
    private static final Pattern WORD = Pattern.compile("[\\w/{?}-]*[A-Za-z][\\w/{?}-]*");
    private static final Pattern CLIENT = Pattern.compile("(?i).*(api|http|client|axios|agent)");
    private static final List<String> ADDRESS_KEYS = List.of("url", "path", "endpoint", "uri");

    private final List<HttpClient> clients;

    public Requests(HttpClient... clients) {
        this.clients = List.of(clients);
    }

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.writesUrl()
                || clients.stream().anyMatch(client -> client.isUsedIn(file))
                || file.sites().stream()
                        .anyMatch(site -> site.expr().isCall()
                                && looksLikeRequest(site.expr().target().head()));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            HttpClient.Request direct = direct(call);
            for (HttpClient.Request request : direct == null ? throughWrapper(call) : List.of(direct)) {
                String method = request.method().toLowerCase(Locale.ROOT);
                for (String address : request.addresses()) {
                    Endpoint.Terms terms = new Endpoint.Terms(
                            Endpoint.Role.REQUEST,
                            address,
                            METHODS.contains(method) ? method.toUpperCase(Locale.ROOT) : Route.ANY_METHOD,
                            "",
                            request.trait());
                    if (!address.equals(Endpoint.UNKNOWN)) {
                        findings.add(terms, call.line(), call.target(), null);
                    }
                }
            }
        }
    }

    private static boolean looksLikeRequest(Expr callee) {
        return callee.op() == Expr.Op.MEMBER
                && METHODS.contains(callee.name().toLowerCase(Locale.ROOT))
                && CLIENT.matcher(callee.target().name()).matches();
    }

    private HttpClient.@Nullable Request direct(Code call) {
        return Lists.firstOf(clients, client -> client.request(call));
    }

    /** Those whose address holds a path that the call passes. */
    private List<HttpClient.Request> throughWrapper(Code outermost) {
        List<String> passed =
                pathsPassed(outermost, METHODS.contains(outermost.name().toLowerCase(Locale.ROOT)) ? WORD : PATH);
        List<HttpClient.Request> found = new ArrayList<>();
        Deque<Code> open = new ArrayDeque<>(passed.isEmpty() ? List.of() : List.of(outermost));
        for (int entered = 0; entered < MOST_FUNCTIONS_ENTERED && !open.isEmpty(); entered++) {
            for (Code call : open.poll().callsWithin()) {
                HttpClient.Request request = direct(call);
                if (request != null) {
                    found.add(new HttpClient.Request(
                            request.method(), holding(request.addresses(), passed), request.trait()));
                } else if (!holding(textsPassed(call), passed).isEmpty() && call.function() != null) {
                    open.add(call);
                }
            }
        }
        return found;
    }

    private static List<String> holding(List<String> texts, List<String> paths) {
        return Lists.filter(texts, text -> paths.stream().anyMatch(text::contains));
    }

    /** Without what a wrapper may trim or put before them. */
    private static List<String> pathsPassed(Code call, Pattern shape) {
        if (call.isNew()) {
            return List.of();
        }
        return textsPassed(call).stream()
                .filter(text -> shape.matcher(text).matches())
                .map(text -> CharMatcher.anyOf("/{?}").trimFrom(text))
                .toList();
    }

    private static List<String> textsPassed(Code call) {
        List<String> texts = new ArrayList<>();
        for (Code argument : Iterables.concat(call.arguments(), call.entries().values())) {
            Code address = argument.isString() ? null : Lists.firstOf(ADDRESS_KEYS, argument::property);
            texts.addAll((address == null ? argument : address).texts());
        }
        return texts;
    }
}
