package dev.cairn.link.framework.php;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.Route;
import java.util.Locale;
import java.util.Set;

/** The requests that Laravel's tests send to {@code route("name")}. */
final class LaravelNamedRequests implements Framework {
    @Override
    public boolean isUsedIn(SourceFile file) {
        return LaravelClients.isTest(file) && file.uses(Set.of("route"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            LaravelClients.Sent sent = LaravelClients.byTest(call);
            Code address = sent == null ? null : sent.address().origin();
            Code name = address != null && address.name().equals("route") ? address.argument(0) : null;
            if (sent != null && name != null) {
                String method = sent.method().toUpperCase(Locale.ROOT);
                Endpoint.Terms terms = new Endpoint.Terms(
                        Endpoint.Role.REQUEST_BY_NAME,
                        name.text(),
                        method.contains(Endpoint.UNKNOWN) ? Route.ANY_METHOD : method,
                        "",
                        Endpoint.Trait.IN_PROCESS);
                findings.add(terms, call.line(), call.target(), null);
            }
        }
    }
}
