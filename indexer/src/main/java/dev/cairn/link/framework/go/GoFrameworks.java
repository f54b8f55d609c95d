package dev.cairn.link.framework.go;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The list of Go's frameworks. */
public final class GoFrameworks {
    private GoFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll("go", new GoRoutes(), new Requests(new NetHttpClient()));
    }
}
