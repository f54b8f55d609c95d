package dev.cairn.link.registry;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.dotnet.DotnetFrameworks;
import dev.cairn.link.framework.go.GoFrameworks;
import dev.cairn.link.framework.jvm.JvmFrameworks;
import dev.cairn.link.framework.node.NodeFrameworks;
import dev.cairn.link.framework.php.PhpFrameworks;
import dev.cairn.link.framework.python.PythonFrameworks;
import dev.cairn.link.framework.ruby.RubyFrameworks;
import dev.cairn.link.framework.rust.RustFrameworks;

/** The list of frameworks. */
final class Frameworks {
    private Frameworks() {}

    /** By the family of the languages that they are used from. */
    static ImmutableListMultimap<String, Framework> byFamily() {
        ImmutableListMultimap.Builder<String, Framework> byFamily = ImmutableListMultimap.builder();
        DotnetFrameworks.addTo(byFamily);
        GoFrameworks.addTo(byFamily);
        JvmFrameworks.addTo(byFamily);
        NodeFrameworks.addTo(byFamily);
        PhpFrameworks.addTo(byFamily);
        PythonFrameworks.addTo(byFamily);
        RubyFrameworks.addTo(byFamily);
        RustFrameworks.addTo(byFamily);
        return byFamily.build();
    }
}
