package dev.cairn.link.framework.node;

import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** jQuery's ajax and its shorthands. */
final class JQueryAjax implements HttpClient {
    private static final Set<String> NAMES = Set.of("ajax", "get", "getJSON", "post");
    private static final Set<String> JQUERY = Set.of("$", "jQuery", "jquery");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return Scripts.callsOn(file, NAMES, receiver -> JQUERY.contains(receiver.name()));
    }

    @Override
    public @Nullable Request request(Code call) {
        Code first = NAMES.contains(call.name()) ? call.argument(0) : null;
        if (first == null || !JQUERY.contains(call.receiverName())) {
            return null;
        }
        return call.name().equals("ajax")
                ? RequestOptions.configured(call, List.of(""), "method", "type")
                : RequestOptions.request(
                        call.name().equals("post") ? "POST" : "GET",
                        Objects.requireNonNullElse(first.property("url"), first));
    }
}
