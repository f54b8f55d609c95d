package dev.cairn.link.framework.go;

import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests of net/http and httptest. */
final class NetHttpClient implements HttpClient {
    private static final Set<String> SHORTCUTS = Set.of("Get", "Head", "Post", "PostForm");
    private static final Set<String> BUILDERS = Set.of("NewRequest", "NewRequestWithContext");
    private static final Pattern CLIENT = Pattern.compile("net/http(\\.DefaultClient|.*\\.Client\\(\\))?");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("net/http") && file.uses(BUILDERS);
    }

    @Override
    public @Nullable Request request(Code call) {
        String name = call.name();
        Code receiver = SHORTCUTS.contains(name) || BUILDERS.contains(name) ? call.receiver() : null;
        String library = receiver == null ? "" : GoValues.library(receiver);
        int addressAt = SHORTCUTS.contains(name) ? 0 : name.equals("NewRequest") ? 1 : 2;
        Code address = library.startsWith("net/http") ? call.argument(addressAt) : null;
        if (address == null || (addressAt == 0 && !CLIENT.matcher(library).matches())) {
            return null;
        }
        String method = addressAt == 0
                ? name.replace("Form", "")
                : GoValues.method(call.arguments().get(addressAt - 1));
        boolean unsent = addressAt > 0
                && TestPaths.isTest(call.file().path())
                && callsNear(call).noneMatch(each -> each.name().matches("Do|RoundTrip"));
        if (unsent || library.endsWith("httptest")) {
            return inProcess(method, address.texts(), call);
        }
        return new Request(method, goesToStub(call) ? List.of() : address.texts());
    }

    /** A test often hands its request straight to a handler or to middleware, and then its path chooses nothing. */
    private static Request inProcess(String method, List<String> written, Code call) {
        // The router under test may be one that the application mounts under a prefix.
        List<String> addresses = Lists.map(written, path -> path.matches("/\\w.*") ? Endpoint.UNKNOWN + path : path);
        List<Served> servers = callsNear(call)
                .filter(each -> each.name().equals("ServeHTTP"))
                .map(Code::receiver)
                .filter(Objects::nonNull)
                .map(Served::by)
                .toList();
        if (servers.stream().anyMatch(served -> served.router() != null)) {
            return new Request(method, addresses, Endpoint.Trait.IN_PROCESS);
        }
        boolean open = servers.stream().anyMatch(served -> served.function() == null);
        return new Request(method, open ? addresses : List.of(), Endpoint.Trait.GUESS);
    }

    /** Whether the test starts a server that is one function of its own. */
    private static boolean goesToStub(Code call) {
        List<Code> servers = !call.file().imports("net/http/httptest")
                ? List.of()
                : Lists.filter(callsAround(call), each -> each.name().matches("New(TLS)?Server"));
        return !servers.isEmpty()
                && servers.stream()
                        .map(server -> server.argument(0))
                        .allMatch(
                                handler -> handler != null && Served.by(handler).function() != null);
    }

    /** Those of the function that holds it, and of the helpers which that calls. */
    private static Stream<Code> callsNear(Code call) {
        List<Code> around = callsAround(call);
        return Stream.concat(around.stream(), around.stream().flatMap(each -> each.callsWithin().stream()));
    }

    private static List<Code> callsAround(Code call) {
        Code function = call.holder().code();
        return function == null ? List.of() : call.at(function.node()).calls();
    }
}
