package dev.cairn.link.framework.node;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls that generators of OpenAPI clients write. Orval's, and the others' for Angular, use the plain clients. */
final class OpenApiClients implements HttpClient {
    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("openapi-fetch");
    }

    @Override
    public @Nullable Request request(Code call) {
        return switch (call.name()) {
            // openapi-typescript-codegen
            case "__request" -> described(call.argument(1));
            // The same with a client class, and openapi-generator's typescript-fetch
            case "request" -> isOwnMember(call) ? described(call.argument(0)) : null;
            // openapi-generator's javascript
            case "callApi" -> call.receiverName().equals("apiClient") ? of(call.argument(1), call.argument(0)) : null;
            case "URL" -> axiosParameters(call);
            // hey-api
            case "get", "post", "put", "patch", "delete", "head", "options" -> {
                Code receiver = call.receiver();
                Code options = call.argument(0);
                boolean client = receiver != null
                        && receiver.source().endsWith("lient")
                        && call.arguments().size() == 1;
                yield client && options != null && Nodes.is(options.node(), "object")
                        ? RequestOptions.request(call.name(), RequestOptions.ANY_BASE, options.property("url"))
                        : null;
            }
            // openapi-fetch
            case "GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS" ->
                call.library().startsWith("openapi-fetch")
                        ? RequestOptions.request(call.name(), RequestOptions.ANY_BASE, call.argument(0))
                        : null;
            default -> null;
        };
    }

    /** Generated code inherits "request", or calls it on a field. */
    private static boolean isOwnMember(Code call) {
        Code receiver = call.receiver();
        return receiver != null && receiver.source().matches("this(\\.http(Request)?)?");
    }

    private static @Nullable Request described(@Nullable Code options) {
        return options == null
                ? null
                : of(options.property("method"), Lists.firstOf(List.of("url", "path"), options::property));
    }

    /** openapi-generator's typescript-axios makes a URL of the path, and names the method in a variable beside it. */
    private static @Nullable Request axiosParameters(Code url) {
        Code path = url.argument(0);
        Code function = path != null && path.name().equals("localVarPath")
                ? url.holder().code()
                : null;
        if (function == null) {
            return null;
        }
        return of(
                Lists.firstOf(
                        Scripts.objectsIn(function), object -> object.entries().get("method")),
                path);
    }

    private static @Nullable Request of(@Nullable Code method, @Nullable Code url) {
        return method == null
                ? null
                : RequestOptions.request(RequestOptions.verb(method), RequestOptions.ANY_BASE, url);
    }
}
