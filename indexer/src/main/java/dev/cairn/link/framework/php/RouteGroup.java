package dev.cairn.link.framework.php;

import com.google.common.base.CharMatcher;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Laravel's groups give to the routes in them. */
record RouteGroup(
        String prefix,
        String name,
        String namespace,
        @Nullable Code controller) {
    private static final RouteGroup NONE = new RouteGroup("", "", "", null);

    /** That of the closures around some code. */
    static RouteGroup around(Code code) {
        Deque<Code> groups = new ArrayDeque<>();
        for (Node node = code.node().parent(); node != null; node = node.parent()) {
            Node call = Nodes.is(node, "arguments") ? node.parent() : null;
            if (call != null && code.at(call).name().equals("group")) {
                groups.push(code.at(call));
            }
        }
        RouteGroup group = NONE;
        for (Code call : groups) {
            group = group.within(call);
        }
        return group;
    }

    /** Adds what the calls before a call say, and the attributes of a "group". */
    RouteGroup within(Code call) {
        RouteGroup group = this;
        for (Code each : CallChains.upTo(call)) {
            Code value = each.argument(0);
            if (value != null && each.name().equals("group")) {
                for (String key : List.of("prefix", "as", "namespace", "controller")) {
                    group = group.with(key, value.property(key));
                }
            } else {
                group = group.with(each.name(), value);
            }
        }
        return group;
    }

    String path(String own) {
        return "/" + CharMatcher.is('/').trimAndCollapseFrom(prefix + "/" + Patterns.ofBraces(own), '/');
    }

    private RouteGroup with(String key, @Nullable Code value) {
        if (value == null) {
            return this;
        }
        return switch (key) {
            case "prefix" -> new RouteGroup(path(value.text()), name, namespace, controller);
            case "name", "as" -> new RouteGroup(prefix, name + value.text(), namespace, controller);
            case "namespace" -> new RouteGroup(prefix, name, namespace + "\\" + value.text(), controller);
            case "controller" -> new RouteGroup(prefix, name, namespace, value);
            default -> this;
        };
    }
}
