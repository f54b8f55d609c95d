package dev.cairn.link.framework.ruby;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The routes of "config/routes.rb" and of the files that it draws. */
final class RailsRoutes implements Framework {
    private static final Pattern FILE = Pattern.compile("((?:.*/)?config/routes)(/.+)?\\.rb");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return FILE.matcher(file.path()).matches();
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        String folder = FILE.matcher(file.path()).replaceFirst("$1");
        SourceFile main = file.sources().at(folder + ".rb");
        // A drawn file has the scope of the place that draws it.
        RouteMapper mapper = new RouteMapper(folder, file, findings);
        if (main == null || !mapper.run(main)) {
            mapper.run(file);
        }
        SetMultimap<String, String> names = LinkedHashMultimap.create();
        Set<String> taken = new HashSet<>();
        for (RouteMapper.Mapping route : mapper.mappings()) {
            if (!route.name().isEmpty() && taken.add(route.name())) {
                names.put(route.scope().path, route.name());
            }
        }
        Controllers controllers = new Controllers(file);
        for (RouteMapper.Mapping route :
                Lists.filter(mapper.mappings(), each -> each.at().file().equals(file))) {
            String router = route.scope().engine;
            Symbol action = controllers.action(route.controller(), route.action(), router);
            LinkEnd.Target handler = action == null ? route.at().target() : action.target();
            int line = route.at().line();
            for (String pattern : RailsPaths.patterns(route.scope().path)) {
                findings.route(router, route.method(), pattern, handler, line);
            }
            // A helper names a path, whatever the method.
            for (String name : names.get(route.scope().path)) {
                String method = route.method().toUpperCase(Locale.ROOT);
                findings.add(new Endpoint.Terms(Endpoint.Role.ROUTE_NAME, name, method, router), line, handler, null);
            }
        }
    }
}
