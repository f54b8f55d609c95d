package dev.cairn.link.framework.php;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The list of PHP's frameworks. */
public final class PhpFrameworks {
    private PhpFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll("php", new LaravelRoutes(), new LaravelNamedRequests(), new Requests(new LaravelClients()));
    }
}
