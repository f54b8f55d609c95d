package dev.cairn.link.framework.rust;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.UrlPaths;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The requests of reqwest, axum-test and the http crate's builder. */
final class RustClients implements HttpClient {
    private static final Pattern REQWEST = Pattern.compile("reqwest(\\.blocking)?(\\.Client(?!.*\\.send\\().*)?");
    private static final int DEEPEST_ADDRESS = 4;

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("reqwest", "axum_test") || (file.uses(Set.of("oneshot")) && file.uses(Set.of("Request")));
    }

    @Override
    public @Nullable Request request(Code call) {
        String name = call.name();
        boolean verb = HttpMethods.LOWER_CASE.contains(name);
        Code receiver = verb || name.matches("uri|request|method") ? call.receiver() : null;
        List<Code> arguments = receiver == null ? List.of() : call.arguments();
        if (receiver == null || arguments.size() != (verb || name.equals("uri") ? 1 : 2)) {
            return null;
        }
        Code address = Iterables.getLast(arguments);
        List<Code> chain = CallChains.around(call);
        Code first = chain.get(0).receiver();
        if (first != null && first.name().equals("Request") && first.symbol() == null) {
            Code chosen = Lists.firstOf(chain, each -> each.name().equals("method") ? each.argument(0) : null);
            return built(verb ? name : chosen == null ? "get" : method(chosen), address, call);
        }
        if (name.equals("uri")) {
            return null;
        }
        String method = verb ? name : method(arguments.get(0));
        String library = receiver.library().replace("::", ".");
        if (library.startsWith("axum_test.TestServer")) {
            return new Request(method, underAnyPrefix(address), Endpoint.Trait.IN_PROCESS);
        }
        boolean sent = REQWEST.matcher(library).matches()
                || (call.symbol() == null
                        && chain.stream()
                                .anyMatch(each -> each.name().equals("send")
                                        && each.arguments().isEmpty()));
        return sent ? sent(method, address) : null;
    }

    /** One without a host reaches a router only if the file hands it to one. */
    private static Request built(String method, Code address, Code call) {
        if (!address.text().startsWith("/")) {
            return new Request(method, address.texts());
        }
        boolean served = call.file().uses(Set.of("oneshot", "call"));
        return new Request(method, underAnyPrefix(address), served ? Endpoint.Trait.IN_PROCESS : Endpoint.Trait.GUESS);
    }

    /** The router under test may be one that the application nests. */
    private static List<String> underAnyPrefix(Code address) {
        return Lists.map(address.texts(), path -> path.matches("/\\w.*") ? Endpoint.UNKNOWN + path : path);
    }

    /** A URL's "join" adds its path to a base. Another method that is given a path probably does. */
    private static Request sent(String method, Code address) {
        Code value = address.text().equals(Endpoint.UNKNOWN) ? address : null;
        for (int i = 0; value != null && i < DEEPEST_ADDRESS; i++) {
            Code path = value.isCall() && !value.name().equals("expect") ? value.argument(0) : null;
            if (path != null && path.text().matches("\\S*[A-Za-z]\\S*") && RustValues.isMethodCall(value)) {
                return new Request(
                        method,
                        List.of(Endpoint.UNKNOWN + UrlPaths.join("", path.text())),
                        value.name().equals("join") ? Endpoint.Trait.NONE : Endpoint.Trait.GUESS);
            }
            value = value.isCall() ? value.receiver() : Iterables.getFirst(value.earlier(), null);
        }
        return new Request(method, address.texts());
    }

    private static String method(Code value) {
        String name = value.origin().name();
        return name.matches("[A-Z]+") ? name : value.text();
    }
}
