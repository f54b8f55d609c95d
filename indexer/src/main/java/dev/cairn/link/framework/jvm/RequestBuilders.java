package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The request builders of the JDK's HttpClient and of OkHttp. */
final class RequestBuilders implements HttpClient {
    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("java.net.http", "okhttp3");
    }

    @Override
    public @Nullable Request request(Code call) {
        if (!(call.name().equals("newBuilder") || call.name().equals("Builder"))
                || !isUsedIn(call.file())
                || !call.library().matches("(.*\\.)?(HttpRequest\\.newBuilder|Request\\.Builder)\\(\\)")) {
            return null;
        }
        List<Code> chain = CallChains.from(call);
        Code address = Chains.argument(chain, "uri", "url", "newBuilder");
        String method = Lists.firstOf(
                chain,
                each -> each.name().equals("method")
                        ? Addresses.method(each.argument(0))
                        : HttpMethods.isNamed(each.name()) ? each.name() : null);
        boolean finished = chain.stream().anyMatch(each -> each.name().equals("build"));
        return address == null
                ? null
                : new Request(method != null ? method : finished ? "get" : Endpoint.UNKNOWN, Addresses.of(address));
    }
}
