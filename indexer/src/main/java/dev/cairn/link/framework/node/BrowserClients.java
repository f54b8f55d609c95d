package dev.cairn.link.framework.node;

import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What browsers have built in, and the libraries that stand in for fetch. */
final class BrowserClients implements HttpClient {
    private static final Set<String> NAMES =
            Set.of("fetch", "$fetch", "ofetch", "XMLHttpRequest", "sendBeacon", "EventSource");
    private static final Set<String> GLOBALS = Set.of("window", "globalThis", "self", "global", "undici");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(NAMES);
    }

    @Override
    public @Nullable Request request(Code call) {
        return switch (call.name()) {
            case "fetch", "$fetch", "ofetch" -> isFetch(call) ? fetch(call) : null;
            case "open" -> {
                Code method = call.library().endsWith("XMLHttpRequest().open()") ? call.argument(0) : null;
                yield method == null ? null : RequestOptions.request(RequestOptions.verb(method), call.argument(1));
            }
            case "sendBeacon" ->
                call.receiverName().equals("navigator") ? RequestOptions.request("POST", call.argument(0)) : null;
            case "EventSource" -> call.isNew() ? RequestOptions.request("GET", call.argument(0)) : null;
            default -> null;
        };
    }

    /** A parameter of that name is fetch too, as in SvelteKit's loaders. */
    private static boolean isFetch(Code call) {
        return call.receiver() == null ? call.function() == null : GLOBALS.contains(call.receiverName());
    }

    private static @Nullable Request fetch(Code call) {
        Code first = call.argument(0);
        Code made = first == null ? null : first.origin();
        Code parts = made != null && made.isNew() && made.name().equals("Request") ? made : call;
        return RequestOptions.request(RequestOptions.method(parts.argument(1), "method"), parts.argument(0));
    }
}
