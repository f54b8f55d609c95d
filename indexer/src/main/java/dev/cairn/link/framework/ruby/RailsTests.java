package dev.cairn.link.framework.ruby;

import com.google.common.collect.Sets;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The requests of Rails's tests: to a path, to a route's helper, or to an action of the controller under test. */
final class RailsTests implements Framework {
    private static final Set<String> NAMES = Sets.union(HttpMethods.LOWER_CASE, Set.of("visit"));
    private static final Pattern HELPER = Pattern.compile("(\\w+)_(?:path|url)");
    private static final Pattern CONTROLLER_TEST =
            Pattern.compile("(?:.*?/)?(?:controllers|functional)/(.+)_controller_(?:test|spec)\\.rb");

    /** Every route takes one. */
    private static final Pattern FORMAT =
            Pattern.compile("\\.(?:json|xml|html|js|csv|atom|rss|yaml|pdf|\\{\\?})(?=$|\\?)");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return TestPaths.isTest(file.path()) && file.uses(NAMES);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code address = NAMES.contains(call.name()) && call.receiver() == null ? call.argument(0) : null;
            // With a block it declares a route, as in Sinatra.
            if (address != null && new RouteCall(call, new RouteScope()).block().isEmpty()) {
                read(call, address.origin(), findings);
            }
        }
    }

    private static void read(Code call, Code address, Findings findings) {
        String method = call.name().equals("visit") ? "GET" : call.name().toUpperCase(Locale.ROOT);
        Matcher helper = HELPER.matcher(address.name());
        Matcher tested = CONTROLLER_TEST.matcher(call.file().path());
        String text = address.text();
        if (helper.matches() && address.receiver() == null) {
            findings.add(
                    terms(Endpoint.Role.REQUEST_BY_NAME, helper.group(1), method), call.line(), call.target(), null);
        } else if (text.startsWith("/")) {
            String path = FORMAT.matcher(text).replaceFirst("");
            findings.add(terms(Endpoint.Role.REQUEST, path, method), call.line(), call.target(), null);
        } else if (tested.matches() && text.matches("\\w+")) {
            Symbol action = new Controllers(call.file()).action(tested.group(1), text, "");
            if (action != null) {
                findings.link(call.target(), call.line(), LinkType.REQUESTS, Resolution.RESOLVED, action.target());
            }
        }
    }

    private static Endpoint.Terms terms(Endpoint.Role role, String key, String method) {
        return new Endpoint.Terms(role, key, method, "", Endpoint.Trait.IN_PROCESS);
    }
}
