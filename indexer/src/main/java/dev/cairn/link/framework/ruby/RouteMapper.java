package dev.cairn.link.framework.ruby;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Inflections;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.ruby.RouteScope.Level;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a routes file as Rails would run it, taking every branch of a condition. */
final class RouteMapper {
    /** Loops, concerns and drawn files can repeat each other without end. */
    private static final int MOST_CALLS = 50_000;

    private static final int DEEPEST = 120;
    private static final Pattern SHORTHAND = Pattern.compile("/?([-\\w]+(?:/[-\\w]+)*)/([-\\w]+)");
    private static final List<String> RESOURCE_OPTIONS = List.of("as", "controller", "path", "only", "except", "param");

    /** @param scope has the whole path */
    record Mapping(RouteScope scope, String method, String controller, String action, String name, Code at) {}

    private record Action(String name, String method, Level level) {}

    private static final List<Action> ACTIONS = List.of(
            new Action("index", "get", Level.COLLECTION),
            new Action("create", "post", Level.COLLECTION),
            new Action("new", "get", Level.NEW),
            new Action("edit", "get", Level.MEMBER),
            new Action("show", "get", Level.MEMBER),
            new Action("update", "patch", Level.MEMBER),
            new Action("update", "put", Level.MEMBER),
            new Action("destroy", "delete", Level.MEMBER));

    private final String folder;
    private final SourceFile wanted;
    private final Findings findings;
    private final List<Mapping> mappings = new ArrayList<>();
    private final Map<String, Code> concerns = new HashMap<>();
    private boolean reached;
    private int calls;
    private int depth;

    /** @param folder that of the files which "draw" names */
    RouteMapper(String folder, SourceFile wanted, Findings findings) {
        this.folder = folder;
        this.wanted = wanted;
        this.findings = findings;
    }

    /** Whether the wanted file was reached. */
    boolean run(SourceFile file) {
        run(file, new RouteScope());
        return reached;
    }

    List<Mapping> mappings() {
        return mappings;
    }

    private void run(SourceFile file, RouteScope scope) {
        reached |= file.equals(wanted);
        visit(file.root(), file.root().node().significantChildren(), scope);
    }

    private void visit(Code within, List<Node> nodes, RouteScope scope) {
        depth++;
        for (Node node : depth < DEEPEST ? nodes : List.<Node>of()) {
            if (!Nodes.is(node, "call")) {
                visit(within, node.significantChildren(), scope);
            } else if (calls++ < MOST_CALLS) {
                call(new RouteCall(within.at(node), scope));
            }
        }
        depth--;
    }

    private void enter(RouteCall call, RouteScope scope) {
        visit(call.code(), call.block(), scope);
    }

    private void call(RouteCall call) {
        RouteScope scope = call.scope();
        Code receiver = call.code().receiver();
        if (receiver != null) {
            callOn(receiver, call);
            return;
        }
        String name = call.code().name();
        Map<String, List<String>> options = call.options();
        List<String> arguments = call.arguments();
        switch (name) {
            case "get", "post", "put", "patch", "delete", "options" -> match(call, List.of(name));
            case "match" -> match(call, options.getOrDefault("via", scope.defaults.getOrDefault("via", List.of())));
            case "root" -> {
                options.putIfAbsent("to", arguments);
                options.putIfAbsent("as", List.of("root"));
                add(call.code(), scope.at(Level.COLLECTION), "get", "", options);
            }
            case "resources", "resource" -> arguments.forEach(each -> resource(call, each, name.equals("resource")));
            case "member", "collection", "new", "nested" ->
                enter(call, scope.at(Level.valueOf(name.toUpperCase(Locale.ROOT))));
            case "namespace" -> {
                List.of("path", "module", "as").forEach(key -> options.putIfAbsent(key, arguments));
                options.putIfAbsent("shallow_path", options.getOrDefault("path", arguments));
                options.putIfAbsent("shallow_prefix", options.getOrDefault("as", arguments));
                enter(call, scope.at(Level.NESTED).with(options));
            }
            case "scope", "with_options", "defaults" -> {
                if (!arguments.isEmpty()) {
                    options.put("path", List.of(String.join("/", arguments)));
                }
                enter(call, scope.with(options));
            }
            case "controller" -> enter(call, scope.with(Map.of("controller", arguments)));
            case "shallow" -> enter(call, scope.with(Map.of("shallow", List.of("true"))));
            case "concern" -> arguments.forEach(each -> concerns.put(each, call.code()));
            case "concerns" -> include(arguments, scope);
            case "draw" -> arguments.forEach(each -> draw(each, scope));
            case "mount" -> mount(call, options);
            case "direct", "resolve" -> {}
            default -> enter(call, scope);
        }
    }

    private void callOn(Code receiver, RouteCall call) {
        String name = call.code().name();
        List<String> values = name.equals("each") ? call.texts(receiver) : List.of("");
        for (String value : values) {
            RouteScope inner = call.scope().copy();
            if (name.equals("each")) {
                inner.variables.put(call.blockParameter(), value);
            }
            if (receiver.source().endsWith("Engine.routes")) {
                inner.engine = receiver.source().replaceAll("^::|\\.routes$", "");
            }
            enter(call, inner);
        }
    }

    private void include(List<String> names, RouteScope scope) {
        for (String name : names) {
            Code concern = concerns.get(name);
            if (concern != null) {
                enter(new RouteCall(concern, scope), scope);
            }
        }
    }

    /** Only the wanted file is read, and those that may lead to it. */
    private void draw(String name, RouteScope scope) {
        SourceFile file = wanted.sources().at(folder + "/" + name + ".rb");
        if (file != null && (file.equals(wanted) || file.uses(Set.of("draw", "concern")))) {
            run(file, scope);
        }
    }

    private void mount(RouteCall call, Map<String, List<String>> options) {
        Code code = call.code();
        Code application = code.arguments().isEmpty() && !call.pairs().isEmpty()
                ? code.at(call.pairs().get(0).significantChildren().get(0))
                : code.argument(0);
        String path = first(options, options.containsKey("at") ? "at" : "to", "");
        if (application != null && code.file().equals(wanted)) {
            for (String prefix : RailsPaths.patterns(call.scope().under(path).path)) {
                findings.mount(call.scope().engine, prefix, application.source().replaceFirst("^::", ""), code);
            }
        }
    }

    private void resource(RouteCall call, String name, boolean single) {
        Map<String, List<String>> options = call.options();
        Map<String, List<String>> around = new HashMap<>(options);
        around.keySet().removeAll(RESOURCE_OPTIONS);
        RouteScope scope = call.scope().at(Level.NESTED).with(around);
        Map<String, List<String>> limits =
                options.containsKey("only") || options.containsKey("except") ? options : scope.defaults;
        scope.resource = new RouteScope.Resource(
                first(options, "as", name),
                first(options, "path", name),
                first(options, "param", first(scope.defaults, "param", "id")),
                single,
                scope.shallow);
        scope.level = Level.RESOURCE;
        scope.defaults.put(
                "controller", List.of(first(options, "controller", single ? Inflections.plural(name) : name)));
        enter(call, scope);
        include(options.getOrDefault("concerns", List.of()), scope);
        for (Action action : ACTIONS) {
            boolean left = (single && action.name().equals("index"))
                    || !limits.getOrDefault("only", List.of(action.name())).contains(action.name())
                    || limits.getOrDefault("except", List.of()).contains(action.name());
            if (!left) {
                RouteScope part = scope.at(action.level());
                add(
                        call.code(),
                        part.implies(action.name()) ? part : part.under(action.name()),
                        action.method(),
                        action.name(),
                        Map.of());
            }
        }
    }

    private void match(RouteCall call, List<String> methods) {
        Map<String, List<String>> options = call.options();
        RouteScope.Resource parent = call.scope().resource;
        Level level = switch (first(options, "on", parent != null && parent.single() ? "member" : "")) {
            case "member" -> Level.MEMBER;
            case "collection" -> Level.COLLECTION;
            case "new" -> Level.NEW;
            default -> Level.NESTED;
        };
        RouteScope scope = call.scope().at(level);
        boolean symbol = call.code().arguments().stream().anyMatch(RouteCall::isSymbol);
        for (String word : call.arguments().isEmpty() ? options.getOrDefault("path", List.of()) : call.arguments()) {
            String path = first(options, "path", symbol && scope.implies(word) ? "" : word);
            for (String method : path.equals(Endpoint.UNKNOWN) ? List.<String>of() : methods) {
                boolean any = method.equals("all") || method.equals(Endpoint.UNKNOWN);
                add(call.code(), scope.under(path), any ? Route.ANY_METHOD : method, word, options);
            }
        }
    }

    /** @param word the action or the path as it is written, from which Rails takes what the options leave out */
    private void add(Code at, RouteScope scope, String method, String word, Map<String, List<String>> own) {
        Map<String, List<String>> options = new HashMap<>(scope.defaults);
        options.putAll(own);
        String plain = word.matches("[\\w/-]+") ? word.replace('-', '_') : "";
        String controller = first(options, "controller", "");
        String action = first(options, "action", plain.replaceFirst("^/", ""));
        String to = first(options, "to", "");
        Matcher shorthand = SHORTHAND.matcher(plain);
        if (to.contains("#")) {
            controller = to.startsWith("#") ? controller : to.substring(0, to.indexOf('#'));
            action = to.substring(to.indexOf('#') + 1);
        } else if (!to.isEmpty()) {
            // A redirect, or a Rack application.
            controller = "";
        } else if (!own.containsKey("action") && shorthand.matches()) {
            controller = shorthand.group(1);
            action = shorthand.group(2);
        }
        String name =
                first(own, "as", scope.implies(word) ? "" : CharMatcher.is('/').trimAndCollapseFrom(plain, '_'));
        mappings.add(new Mapping(
                scope,
                method,
                controller.isEmpty() || controller.startsWith("/")
                        ? controller.replaceFirst("^/", "")
                        : RouteScope.join("/", scope.module, controller),
                action,
                name.equals("false") || (name.isEmpty() && !scope.implies(word)) ? "" : scope.helper(name),
                at));
    }

    private static String first(Map<String, List<String>> options, String key, String otherwise) {
        return Iterables.getFirst(options.getOrDefault(key, List.of()), otherwise);
    }
}
