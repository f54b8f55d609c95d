package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spring's clients that are called as {@code client.get().uri(…)}. */
final class FluentClients implements HttpClient {
    private static final Pattern TYPES = Pattern.compile("\\b((Web|Rest)(Test)?Client|MockMvcTester)\\b");
    private static final Set<String> NAMES =
            Set.of("WebClient", "RestClient", "WebTestClient", "RestTestClient", "MockMvcTester");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(NAMES);
    }

    @Override
    public @Nullable Request request(Code call) {
        Code address = call.name().equals("uri") ? call.argument(0) : null;
        Code verb = address == null ? null : Iterables.getFirst(Chains.behind(call.receiver()), null);
        if (address == null
                || verb == null
                || !(HttpMethods.LOWER_CASE.contains(verb.name()) || verb.name().equals("method"))) {
            return null;
        }
        String type = Chains.typeOf(verb.receiver(), TYPES);
        if (type.isEmpty()) {
            return null;
        }
        Code base = Chains.argument(Chains.behind(verb.receiver()), "baseUrl", "create");
        boolean test = type.contains("Test");
        return new Request(
                verb.name().equals("method") ? Addresses.method(verb.argument(0)) : verb.name(),
                Addresses.under(
                        base != null ? Addresses.text(base) : test ? "" : Endpoint.UNKNOWN, Addresses.of(address)),
                test ? Trait.IN_PROCESS : Trait.NONE);
    }
}
