package dev.cairn.link.framework.ruby;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;

/** The list of Ruby's frameworks. */
public final class RubyFrameworks {
    private RubyFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll("ruby", new RailsRoutes(), new RailsTests());
    }
}
