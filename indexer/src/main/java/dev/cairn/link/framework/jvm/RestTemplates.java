package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spring's {@code RestTemplate}, and the one for tests. */
final class RestTemplates implements HttpClient {
    private static final Pattern TYPES = Pattern.compile("\\w*Rest(Template|Operations)");
    private static final Pattern CALLS = Pattern.compile(
            "(get|post|patch|head|options)For(?:Object|Entity|Location|Headers|Allow)|(put|delete)|exchange|execute");
    private static final Set<String> NAMES = Set.of(
            "getForObject", "getForEntity", "postForObject", "postForEntity", "RestTemplate", "TestRestTemplate");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(NAMES);
    }

    @Override
    public @Nullable Request request(Code call) {
        Matcher name = CALLS.matcher(call.name());
        Code first = name.matches() ? call.argument(0, "url") : null;
        String type = first == null ? "" : Chains.typeOf(call.receiver(), TYPES);
        if (first == null || type.isEmpty()) {
            return null;
        }
        String method = name.group(1) != null ? name.group(1) : name.group(2);
        Code address = first;
        if (method == null) {
            Code entity = Iterables.getLast(Chains.behind(first), first);
            Code owner = entity.receiver();
            boolean built = owner != null && owner.name().equals("RequestEntity");
            boolean named = built && !entity.name().equals("method");
            method = named ? entity.name() : Addresses.method(built ? entity.argument(0) : call.argument(1, "method"));
            address = built ? entity.argument(named ? 0 : 1) : first;
        }
        if (address == null) {
            return null;
        }
        Code root = Chains.argument(Chains.behind(call.receiver()), "rootUri");
        boolean test = type.startsWith("Test");
        return new Request(
                method,
                Addresses.under(
                        root != null ? Addresses.text(root) : test ? "" : Endpoint.UNKNOWN, Addresses.of(address)),
                test ? Trait.IN_PROCESS : Trait.NONE);
    }
}
