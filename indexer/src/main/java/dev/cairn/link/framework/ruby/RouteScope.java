package dev.cairn.link.framework.ruby;

import com.google.common.collect.Iterables;
import dev.cairn.link.framework.Inflections;
import dev.cairn.link.match.UrlPaths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the blocks around a line of a routes file say. Each block changes a {@link #copy}. */
final class RouteScope {
    enum Level {
        NONE,
        /** Directly in the block of "resources" or "resource". */
        RESOURCE,
        NESTED,
        COLLECTION,
        MEMBER,
        NEW
    }

    /** @param name as its helpers have it */
    record Resource(String name, String path, String parameter, boolean single, boolean shallow) {
        String member() {
            return single ? name : Inflections.singular(name);
        }

        String collection() {
            return !single && member().equals(name) ? name + "_index" : name;
        }
    }

    /** Within a resource's blocks, their paths say all. */
    private static final Set<String> CANONICAL = Set.of("index", "create", "new", "show", "update", "destroy");

    String engine = "";
    String path = "";
    String module = "";
    String name = "";
    String shallowPath = "";
    String shallowName = "";
    boolean shallow;
    Level level = Level.NONE;

    @Nullable
    Resource resource;

    /** Options that hold for all within, such as "controller", "action" and "only". */
    Map<String, List<String>> defaults = new HashMap<>();

    /** The parameters of loops. */
    Map<String, String> variables = new HashMap<>();

    RouteScope copy() {
        RouteScope copy = new RouteScope();
        copy.engine = engine;
        copy.path = path;
        copy.module = module;
        copy.name = name;
        copy.shallowPath = shallowPath;
        copy.shallowName = shallowName;
        copy.shallow = shallow;
        copy.level = level;
        copy.resource = resource;
        copy.defaults = new HashMap<>(defaults);
        copy.variables = new HashMap<>(variables);
        return copy;
    }

    static String join(String separator, String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }

    RouteScope under(String segment) {
        RouteScope inner = copy();
        inner.path = segment.isEmpty() ? path : UrlPaths.join(path, segment);
        return inner;
    }

    /** That of "scope" or "namespace". */
    RouteScope with(Map<String, List<String>> options) {
        UnaryOperator<String> option = key -> Iterables.getFirst(options.getOrDefault(key, List.of()), "");
        RouteScope inner = under(option.apply("path"));
        inner.module = join("/", module, option.apply("module"));
        inner.name = join("_", name, option.apply("as"));
        BinaryOperator<String> forShallow =
                (key, usual) -> option.apply(options.containsKey(key) || level == Level.NESTED ? key : usual);
        inner.shallowPath = join("/", shallowPath, forShallow.apply("shallow_path", "path"));
        inner.shallowName = join("_", shallowName, forShallow.apply("shallow_prefix", "as"));
        inner.shallow = options.containsKey("shallow") ? option.apply("shallow").equals("true") : shallow;
        for (String key : List.of("controller", "action", "to", "via", "only", "except", "param")) {
            if (options.containsKey(key)) {
                inner.defaults.put(key, options.get(key));
            }
        }
        return inner;
    }

    /** Goes from a resource's own block into one of its parts. Elsewhere it is itself. */
    RouteScope at(Level part) {
        Resource parent = resource;
        if (parent == null || level != Level.RESOURCE) {
            return this;
        }
        RouteScope inner = copy();
        if (parent.shallow() && !parent.single() && (part == Level.MEMBER || part == Level.NESTED)) {
            inner.path = shallowPath;
            inner.name = shallowName;
        }
        String last = switch (part) {
            case NEW -> "new";
            case MEMBER -> parent.single() ? "" : ":" + parent.parameter();
            case NESTED -> parent.single() ? "" : ":" + parent.member() + "_" + parent.parameter();
            default -> "";
        };
        inner = inner.under(parent.path()).under(last);
        inner.name = part == Level.NESTED ? join("_", inner.name, parent.member()) : inner.name;
        inner.level = part;
        return inner;
    }

    boolean implies(String action) {
        return level.compareTo(Level.NESTED) > 0 && CANONICAL.contains(action);
    }

    /** The name of a route's helper, without "_path". */
    String helper(String own) {
        Resource parent = resource;
        if (parent == null) {
            return own.isEmpty() ? "" : join("_", name, own);
        }
        return switch (level) {
            case COLLECTION -> join("_", own, name, parent.collection());
            case MEMBER -> join("_", own, name, parent.member());
            case NEW -> join("_", own, "new", name, parent.member());
            default -> own.isEmpty() ? "" : join("_", name, own);
        };
    }
}
