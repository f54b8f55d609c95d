package dev.cairn.link.framework.jvm;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The frameworks of Java and Kotlin. */
public final class JvmFrameworks {
    private JvmFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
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
                        new RequestBuilders()));
        byFamily.put("yaml", new Gateways());
        byFamily.put("properties", new Gateways());
    }
}
