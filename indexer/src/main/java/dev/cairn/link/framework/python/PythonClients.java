package dev.cairn.link.framework.python;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** requests, httpx and aiohttp, and the test clients of Starlette, Flask and Django. Their calls have one shape. */
final class PythonClients implements HttpClient {
    private static final LibraryClass SESSION =
            new LibraryClass("requests|httpx|aiohttp", "Session", "session", "Client", "AsyncClient", "ClientSession");
    private static final LibraryClass TEST_CLIENT = new LibraryClass(
            "fastapi|starlette|flask|werkzeug|django|rest_framework",
            "TestClient",
            "FlaskClient",
            "Client",
            "AsyncClient",
            "APIClient");
    private static final Pattern MODULE = Pattern.compile("(requests(\\.api)?|httpx)\\.\\w+\\(\\)");
    private static final Pattern CLIENT_NAME = Pattern.compile("(\\w*_)?client");

    /** Their first argument is the method. */
    private static final Set<String> GENERAL = Set.of("request", "stream", "generic");

    private static final String SOCKET = "websocket_connect";

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("requests", "httpx", "aiohttp") && file.uses(HttpMethods.LOWER_CASE);
    }

    @Override
    public @Nullable Request request(Code call) {
        Code address = addressOf(call);
        if (address == null) {
            return null;
        }
        Code client = call.receiver();
        boolean inProcess = client != null && isTestClient(client);
        boolean isSession = !inProcess && client != null && SESSION.hasInstance(client);
        if (!inProcess && !isSession && !MODULE.matcher(call.library()).matches()) {
            return null;
        }
        Code made = client == null ? call : client.origin();
        // A test client's base only names a host.
        String base = isSession ? Python.text(made.named("base_url"), made.isCall() ? "" : Endpoint.UNKNOWN) : "";
        Code transport = made.named("transport");
        inProcess |= made.named("app") != null
                || (transport != null && transport.origin().name().matches("[AW]SGITransport"));
        return new Request(
                methodOf(call),
                Python.each(address).stream()
                        .flatMap(each -> each.texts().stream())
                        .map(path -> join(base, path))
                        .toList(),
                inProcess ? Endpoint.Trait.IN_PROCESS : Endpoint.Trait.NONE);
    }

    /** The argument that would be the address, if the call is a client's. */
    static @Nullable Code addressOf(Code call) {
        String name = call.name();
        if (GENERAL.contains(name)) {
            return call.argument(1, "url", "path");
        }
        return (HttpMethods.LOWER_CASE.contains(name) || name.equals(SOCKET) || name.equals("open"))
                        && Python.decorated(call) == null
                ? call.argument(0, "url", "path")
                : null;
    }

    private static String methodOf(Code call) {
        if (GENERAL.contains(call.name())) {
            return Python.text(call.argument(0, "method"), Endpoint.UNKNOWN);
        }
        return HttpMethods.LOWER_CASE.contains(call.name()) ? call.name() : Python.text(call.named("method"), "GET");
    }

    private static String join(String base, String path) {
        return base.isEmpty() || path.contains("://") || path.equals(Endpoint.UNKNOWN)
                ? path
                : CharMatcher.is('/').trimTrailingFrom(base) + "/"
                        + CharMatcher.is('/').trimLeadingFrom(path);
    }

    /** Django's test cases and pytest's plugins hand out a client that the project does not declare. */
    private static boolean isTestClient(Code client) {
        Code origin = client.origin();
        if (TEST_CLIENT.hasInstance(client) || (origin.isCall() && origin.name().equals("test_client"))) {
            return true;
        }
        Code owner = origin.receiver();
        boolean handedOut = owner == null
                ? Python.isOpenParameter(origin)
                : owner.source().equals("self") && origin.symbol() == null;
        return handedOut
                && TestPaths.isTest(origin.file().path())
                && (origin.isCall()
                        ? origin.name().equals("client_class")
                        : CLIENT_NAME.matcher(origin.name()).matches());
    }
}
