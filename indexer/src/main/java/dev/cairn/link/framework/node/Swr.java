package dev.cairn.link.framework.node;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import org.jspecify.annotations.Nullable;

/** SWR's hooks, whose key is the address that their fetcher is given. */
final class Swr implements HttpClient {
    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("swr");
    }

    @Override
    public @Nullable Request request(Code call) {
        Code key = call.name().regionMatches(true, 0, "useSWR", 0, "useSWR".length()) ? call.argument(0) : null;
        if (key == null || !call.library().startsWith("swr")) {
            return null;
        }
        Symbol function = key.isCall() ? null : key.symbol();
        Code value =
                function != null && function.kind().isCallable() ? Iterables.getLast(function.results(), key) : key;
        Code url = Iterables.getFirst(value.elements(), value);
        // Any other key only names an entry of the cache.
        return url.text().contains("/")
                ? RequestOptions.request(
                        call.name().endsWith("Mutation") ? Endpoint.UNKNOWN : "GET", RequestOptions.ANY_BASE, url)
                : null;
    }
}
