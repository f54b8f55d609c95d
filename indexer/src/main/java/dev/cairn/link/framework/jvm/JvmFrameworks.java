package dev.cairn.link.framework.jvm;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The frameworks of Java and Kotlin. */
public final class JvmFrameworks {
    private JvmFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        ApplicationEvents events = new ApplicationEvents();
        Kafka kafka = new Kafka();
        Rabbit rabbit = new Rabbit();
        byFamily.putAll(
                "jvm",
                new SpringControllers(),
                new RouterFunctions(),
                new JaxRs(),
                new InterfaceClients(),
                new Requests(
                        new RestTemplates(),
                        new FluentClients(),
                        new MockMvc(),
                        new RestAssured(),
                        new RequestBuilders()),
                events,
                kafka,
                rabbit,
                new Publishers(events, kafka, rabbit),
                new Beans(),
                new Injections());
        byFamily.put("yaml", new Gateways());
        byFamily.put("properties", new Gateways());
    }
}
