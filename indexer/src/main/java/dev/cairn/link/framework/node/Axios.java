package dev.cairn.link.framework.node;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Axios and its instances, also as Vue's and NestJS's plugins offer them. */
final class Axios implements HttpClient {
    private static final Pattern CALLEE = Pattern.compile(
            "(?:axios(?:\\.default)?(?:\\.(?:create|AxiosInstance|Axios)\\(\\))?|@nestjs/axios\\.HttpService\\(\\)(?:\\.axiosRef)?)"
                    + "(?:\\.(request|get|post|put|patch|delete|head|options)(?:Form)?)?");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("axios", "@nestjs/axios");
    }

    @Override
    public @Nullable Request request(Code call) {
        boolean named = HttpMethods.LOWER_CASE.contains(call.name().replace("Form", ""))
                || call.name().equals("request");
        // An instance may be called by any name, but then it is given an address or options.
        Code first = call.argument(0);
        if (first == null
                || call.isNew()
                || !(named
                        || first.isString()
                        || first.property("url") != null
                        || call.name().equals("axios"))) {
            return null;
        }
        Code callee = call.at(call.node().significantChildren().get(0));
        Matcher library =
                CALLEE.matcher(call.receiverName().matches("\\$?axios") ? "axios." + call.name() : callee.library());
        if (!library.matches()) {
            return null;
        }
        String verb = library.group(1);
        Code instance = verb == null ? callee : call.receiver();
        List<String> bases = bases(call, instance);
        return verb == null || verb.equals("request")
                ? RequestOptions.configured(call, bases, "method")
                : RequestOptions.request(verb, bases, first);
    }

    private static List<String> bases(Code call, @Nullable Code instance) {
        List<Code> options = Lists.concat(
                call.arguments(),
                instance == null ? List.of() : instance.origin().arguments());
        Code base = Lists.firstOf(options, each -> each.property("baseURL"));
        return base == null ? RequestOptions.ANY_BASE : base.texts();
    }
}
