package dev.cairn.link.framework.rust;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The list of Rust's frameworks. */
public final class RustFrameworks {
    private RustFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll("rust", new Axum(), new Requests(new RustClients()));
    }
}
