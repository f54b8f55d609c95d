package dev.cairn.link.framework;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.Address;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the HTTP requests in a file. Behind a wrapper, the sender is the code that writes the address. */
public final class Requests implements Framework {
    /** Wrappers that call each other in many places would multiply. */
    private static final int MOST_FUNCTIONS_ENTERED = 12;

    private static final Pattern PATH = Pattern.compile("(?![.@~]+/)\\S*/[A-Za-z]\\S*");
    private static final Pattern WORD_OR_PATH = Pattern.compile("[\\w/{?}-]*[A-Za-z][\\w/{?}=&-]*|" + PATH.pattern());
    private static final Pattern CLIENT = Pattern.compile("(?i).*(api|http(service)?|client|axios|agent)");
    private static final Pattern VERB =
            Pattern.compile("(?i)(http_?)?(%s)(_?json)?(_?async)?".formatted(String.join("|", HttpMethods.LOWER_CASE)));
    /** Such a function may be given only a word of its address. */
    private static final Pattern SENDER =
            Pattern.compile("del|use\\w+(Query|Mutation)|(use|call)?(Api|api|Fetch|fetch|request)");

    private static final List<String> ADDRESS_KEYS = List.of("url", "path", "endpoint", "uri");

    private final List<HttpClient> clients;

    public Requests(HttpClient... clients) {
        this.clients = List.of(clients);
    }

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.writesUrl()
                || clients.stream().anyMatch(client -> client.isUsedIn(file))
                || file.callees().anyMatch(Requests::looksLikeRequest);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            HttpClient.Request direct = direct(call);
            for (HttpClient.Request request : direct == null ? throughWrapper(call) : List.of(direct)) {
                for (String address : request.addresses()) {
                    Endpoint.Terms terms = new Endpoint.Terms(
                            Endpoint.Role.REQUEST,
                            address,
                            HttpMethods.orAny(request.method()),
                            request.router(),
                            request.trait());
                    if (!address.equals(Endpoint.UNKNOWN)) {
                        findings.add(terms, call.line(), call.target(), null);
                    }
                }
            }
        }
    }

    private static boolean looksLikeRequest(Expr callee) {
        return SENDER.matcher(callee.name()).matches()
                || (callee.op() == Expr.Op.MEMBER
                        && VERB.matcher(callee.name()).matches()
                        && CLIENT.matcher(callee.target().name()).matches());
    }

    private HttpClient.@Nullable Request direct(Code call) {
        return Lists.firstOf(clients, client -> client.request(call));
    }

    /** Those whose address holds a path that the call passes. */
    private List<HttpClient.Request> throughWrapper(Code outermost) {
        boolean sender = VERB.matcher(outermost.name()).matches()
                || SENDER.matcher(outermost.name()).matches();
        // Few calls are given a path, and most of those are a library's.
        if (outermost.isNew()
                || !(sender || Iterables.any(argumentsOf(outermost), Code::mayHoldPath))
                || (outermost.symbol() == null && outermost.function() == null)) {
            return List.of();
        }
        List<String> passed = pathsPassed(outermost, sender ? WORD_OR_PATH : PATH);
        List<HttpClient.Request> found = new ArrayList<>();
        Deque<Code> open = new ArrayDeque<>(passed.isEmpty() ? List.of() : List.of(outermost));
        for (int entered = 0; entered < MOST_FUNCTIONS_ENTERED && !open.isEmpty(); entered++) {
            for (Code call : open.poll().callsWithin()) {
                HttpClient.Request request = direct(call);
                // What a function sends whatever it is passed is its own request.
                Code alone = call.file().root().at(call.node());
                if (request != null) {
                    HttpClient.Request own = direct(alone);
                    List<String> addresses = Lists.filter(
                            request.addresses(),
                            each -> own == null || !own.addresses().contains(each));
                    found.add(new HttpClient.Request(
                            request.method(), longest(addresses, passed), request.trait(), request.router()));
                } else if (!holding(textsPassed(call), passed).isEmpty()
                        && !textsPassed(call).equals(textsPassed(alone))
                        && call.function() != null) {
                    open.add(call);
                }
            }
        }
        return found;
    }

    /** A wrapper that adds a prefix on one branch has the other for whole URLs, which a path does not take. */
    private static List<String> longest(List<String> addresses, List<String> paths) {
        List<String> kept = new ArrayList<>();
        for (String path : paths) {
            List<String> holding = holding(addresses, List.of(path));
            List<String> prefixed = Lists.filter(
                    holding,
                    each -> !Address.of(each.substring(0, each.indexOf(path)))
                            .segments()
                            .isEmpty());
            kept.addAll(prefixed.isEmpty() ? holding : prefixed);
        }
        return kept;
    }

    private static List<String> holding(List<String> texts, List<String> paths) {
        return Lists.filter(texts, text -> paths.stream().anyMatch(text::contains));
    }

    /** Without what a wrapper may trim or put before them. */
    private static List<String> pathsPassed(Code call, Pattern shape) {
        return textsPassed(call).stream()
                .filter(text -> shape.matcher(text).matches())
                .map(text -> CharMatcher.anyOf("/{?}").trimFrom(text))
                .toList();
    }

    private static List<String> textsPassed(Code call) {
        List<String> texts = new ArrayList<>();
        for (Code argument : argumentsOf(call)) {
            List<Code> objects = argument.isString() ? List.of() : argument.origins();
            Code address = Lists.firstOf(objects, object -> Lists.firstOf(ADDRESS_KEYS, object::property));
            texts.addAll((address == null ? argument : address).texts());
        }
        return texts;
    }

    private static Iterable<Code> argumentsOf(Code call) {
        return Iterables.concat(call.arguments(), call.entries().values());
    }
}
