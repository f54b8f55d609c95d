package dev.cairn.link.framework.python;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The list of Python's frameworks. */
public final class PythonFrameworks {
    private PythonFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        PythonClients clients = new PythonClients();
        byFamily.putAll(
                "python",
                new FastApiRoutes(),
                new FlaskRoutes(),
                new DjangoRoutes(),
                new RestFrameworkRoutes(),
                new Requests(clients),
                new RequestsByName(clients),
                new DjangoSignals(),
                new DjangoModels(),
                new CeleryTasks(),
                new FastApiDependencies(),
                new PytestMarks());
    }
}
