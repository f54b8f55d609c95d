package dev.cairn.link.framework.python;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Requests whose address is made from a route's name, as with Django's "reverse" and Flask's "url_for". */
record RequestsByName(HttpClient client) implements Framework {
    private static final Set<String> MAKERS = Set.of("reverse", "reverse_lazy", "url_for", "url_path_for");
    private static final Pattern NOTHING_BUT_QUERY = Pattern.compile("\\{\\?}(?:[?#].*)?", Pattern.DOTALL);
    private static final int DEEPEST = 4;

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(HttpMethods.LOWER_CASE)
                && TestPaths.isTest(file.path())
                && (file.uses(MAKERS)
                        || file.sites().stream()
                                .anyMatch(site -> site.expr().name().equals("client")));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code address = PythonClients.addressOf(call);
            List<Code> makers = address == null ? List.of() : makersOf(address, 0);
            HttpClient.Request request = makers.isEmpty() ? null : client.request(call);
            if (request != null) {
                String qualifier = HttpMethods.orAny(request.method());
                for (Code maker : makers) {
                    String name = Python.text(maker.argument(0, "viewname", "endpoint", "name"), Endpoint.UNKNOWN);
                    if (!name.contains(Endpoint.UNKNOWN)) {
                        findings.add(
                                new Terms(Endpoint.Role.REQUEST_BY_NAME, name, qualifier, ""),
                                call.line(),
                                call.target(),
                                null);
                    }
                }
            }
        }
    }

    /** The calls that make an address, to which a query may be added. */
    private static List<Code> makersOf(Code address, int depth) {
        List<Code> found = new ArrayList<>();
        for (Code origin : Python.each(address).stream()
                .flatMap(each -> each.origins().stream())
                .toList()) {
            if (origin.isCall() && MAKERS.contains(origin.name())) {
                found.add(origin);
            } else if (depth < DEEPEST
                    && NOTHING_BUT_QUERY.matcher(origin.text()).matches()) {
                Code start = startOf(origin);
                found.addAll(start == null ? List.of() : makersOf(start, depth + 1));
            }
        }
        return found;
    }

    /** The first part of a string that is put together with "+", "%", "format" or an "f". */
    private static @Nullable Code startOf(Code string) {
        List<Node> parts = string.node().significantChildren();
        if (Nodes.is(string.node(), "binary_operator")) {
            Code left = string.at(parts.get(0));
            boolean formats = left.isString() && left.text().startsWith("%");
            return formats ? Iterables.getFirst(string.at(parts.get(1)).elements(), null) : left;
        }
        Node first = Lists.firstOf(parts, part -> Nodes.is(part, "interpolation") ? part : null);
        if (first != null) {
            return string.at(first.significantChildren().get(0));
        }
        return string.name().equals("format") ? string.argument(0) : null;
    }
}
