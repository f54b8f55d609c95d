package dev.cairn.link.framework.node;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The list of this package's frameworks. */
public final class NodeFrameworks {
    private NodeFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll(
                "node",
                new ExpressRoutes(),
                new NestRoutes(),
                new NextRoutes(),
                new NestInjection(),
                new NestEvents(),
                new Emitters(),
                new KafkaJs(),
                new Amqplib(),
                new Requests(
                        new BrowserClients(),
                        new TestClients(),
                        new Axios(),
                        new AngularHttp(),
                        new JQueryAjax(),
                        new OpenApiClients(),
                        new Swr()));
    }
}
