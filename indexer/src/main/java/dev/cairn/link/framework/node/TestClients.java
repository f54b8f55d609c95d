package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The clients of supertest, Playwright and Cypress. */
final class TestClients implements HttpClient {
    /** An agent or its type, but no response, on which "get" reads a header. */
    private static final Pattern SUPERTEST = Pattern.compile("supertest[\\w./]*\\(\\)");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("supertest", "@playwright/test")
                || Scripts.callsOn(
                        file, Set.of("request"), receiver -> receiver.name().equals("cy"));
    }

    @Override
    public @Nullable Request request(Code call) {
        String name = call.name().equals("del") ? "delete" : call.name();
        Code receiver = call.receiver();
        Code first = call.argument(0);
        if (receiver == null || first == null) {
            return null;
        }
        if (name.equals("request") && receiver.name().equals("cy")) {
            return cypress(call, first);
        }
        if (name.equals("fetch") && isPlaywright(receiver)) {
            return RequestOptions.request(RequestOptions.method(call.argument(1), "method"), first);
        }
        if (!HttpMethods.LOWER_CASE.contains(name)) {
            return null;
        }
        return SUPERTEST.matcher(receiver.library()).matches()
                ? supertest(name, receiver.origin(), first)
                : isPlaywright(receiver) ? RequestOptions.request(name, first) : null;
    }

    private static @Nullable Request supertest(String method, Code agent, Code path) {
        Code server = agent.argument(0);
        if (server != null && !server.text().equals(Endpoint.UNKNOWN)) {
            return RequestOptions.request(method, server.texts(), path);
        }
        ExpressRouter router = server == null ? null : ExpressRouter.of(server);
        return new Request(
                method,
                path.texts(),
                Trait.IN_PROCESS,
                router == null ? "" : router.made().id());
    }

    /** It is a fixture, a member of a page, or a context of its own. */
    private static boolean isPlaywright(Code receiver) {
        return receiver.library().matches("@?playwright.*\\.(APIRequestContext|newContext)\\(\\)")
                || (receiver.name().equals("request")
                        && !receiver.isCall()
                        && receiver.file().imports("@playwright/test", "playwright"));
    }

    private static @Nullable Request cypress(Code call, Code first) {
        if (first.property("url") != null) {
            return RequestOptions.configured(call, RequestOptions.ANY_BASE, "method");
        }
        return HttpMethods.isNamed(first.text())
                ? RequestOptions.request(first.text(), RequestOptions.ANY_BASE, call.argument(1))
                : RequestOptions.request("GET", RequestOptions.ANY_BASE, first);
    }
}
