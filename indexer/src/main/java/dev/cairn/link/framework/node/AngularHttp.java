package dev.cairn.link.framework.node;

import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Angular's HttpClient, and the $http of AngularJS and of Vue's plugins. */
final class AngularHttp implements HttpClient {
    private static final String CLIENT = "@angular/common/http.HttpClient";

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports(CLIENT) || file.uses(Set.of("$http"));
    }

    @Override
    public @Nullable Request request(Code call) {
        String name = call.name();
        if (name.equals("$http")) {
            return RequestOptions.configured(call, RequestOptions.ANY_BASE, "method");
        }
        Code receiver = HttpMethods.LOWER_CASE.contains(name) || name.equals("request") ? call.receiver() : null;
        Code first = call.argument(0);
        if (receiver == null || first == null || !isClient(receiver)) {
            return null;
        }
        return name.equals("request")
                ? RequestOptions.request(RequestOptions.verb(first), RequestOptions.ANY_BASE, call.argument(1))
                : RequestOptions.request(name, RequestOptions.ANY_BASE, first);
    }

    private static boolean isClient(Code receiver) {
        if (receiver.name().equals("$http") || receiver.library().equals(CLIENT + "()")) {
            return true;
        }
        Code made = receiver.origin();
        Code token = made.name().equals("inject") ? made.argument(0) : null;
        return token != null && token.library().equals(CLIENT);
    }
}
