package dev.cairn.link.framework.dotnet;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Requests;

/** The frameworks of C# and Razor. */
public final class DotnetFrameworks {
    private DotnetFrameworks() {}

    public static void addTo(ImmutableListMultimap.Builder<String, Framework> byFamily) {
        byFamily.putAll(
                "dotnet",
                new Controllers(),
                new MinimalApis(),
                new RazorPages(),
                new Requests(new SystemHttpClient()),
                new Refit(),
                new Publishers(),
                new Consumers(),
                new Registrations(),
                new Injections());
    }
}
