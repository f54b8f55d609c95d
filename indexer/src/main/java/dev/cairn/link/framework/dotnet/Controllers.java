package dev.cairn.link.framework.dotnet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The actions of ASP.NET Core's controllers. */
final class Controllers implements Framework {
    private static final Set<String> ATTRIBUTES = CSharp.attributeUses("""
            ApiController Route AcceptVerbs HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions""");
    private static final Pattern CONTROLLER = Pattern.compile("\\w*Controller(Base)?|Controller\\w*Base");
    private static final Pattern VERB = Pattern.compile("Http(Get|Post|Put|Patch|Delete|Head|Options)");
    private static final Pattern NO_ACTION = Pattern.compile("Dispose(Async)?|On(Action|Result)Execut\\w+");
    private static final Pattern TOKEN = Pattern.compile("(?i)\\[(area|controller|action)]|\\{(controller|action)}");

    /** One way to reach an action. Without a template it has only its controller's. */
    private record Selector(List<String> methods, @Nullable String template) {}

    /** @param transformer the code that gives the tokens' transformer; "" if there is none */
    private record Conventions(List<ConventionalRoute> routes, String transformer) {
        static Conventions of(SourceFile file) {
            List<Code> added = Startup.calls(file, Set.of("RouteTokenTransformerConvention"));
            return new Conventions(ConventionalRoute.of(file), Iterables.getFirst(Lists.map(added, Code::source), ""));
        }

        Map<String, String> transform(Map<String, String> values) {
            return Maps.transformValues(values, value -> Templates.transform(value, transformer));
        }
    }

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(ATTRIBUTES) || CSharp.derivesFrom(file, CONTROLLER);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        Supplier<Conventions> conventions = Suppliers.memoize(() -> Conventions.of(file));
        for (Symbol type : CSharp.classes(file)) {
            if (isController(type)) {
                read(type, conventions, findings);
            }
        }
    }

    private static boolean isController(Symbol type) {
        Code code = type.code();
        return code != null
                && !CSharp.hasModifier(type, "abstract")
                && code.node().significantChildren().stream().noneMatch(child -> Nodes.is(child, "type_parameter_list"))
                && (type.name().endsWith("Controller")
                        || type.supertypeNames().stream().anyMatch(CONTROLLER.asMatchPredicate())
                        || !CSharp.attributes(type, "ApiController", "Controller")
                                .isEmpty()
                        || CSharp.methods(type).stream()
                                .anyMatch(method -> !verbs(method.annotations()).isEmpty()))
                && inherited(type.lineage(), "NonController").isEmpty();
    }

    private static void read(Symbol type, Supplier<Conventions> conventions, Findings findings) {
        List<Symbol> classes = Lists.filter(type.lineage(), each -> each.kind() == Kind.CLASS);
        List<String> prefixes = Lists.map(inherited(classes, "Route", "RoutePrefix"), Controllers::firstText);
        String area = Iterables.getFirst(Lists.map(inherited(classes, "Area"), Controllers::firstText), "");
        for (List<Symbol> overrides : actions(classes)) {
            Symbol action = overrides.get(0);
            String name = Iterables.getFirst(
                    Lists.map(inherited(overrides, "ActionName"), Controllers::firstText),
                    CSharp.withoutSuffix(action.name(), "Async"));
            Map<String, String> values =
                    Map.of("area", area, "controller", CSharp.withoutSuffix(type.name(), "Controller"), "action", name);
            int line = action.file().equals(type.file()) ? action.line() : type.line();
            for (Selector selector : selectors(overrides)) {
                List<String> paths = prefixes.isEmpty() && selector.template() == null
                        ? conventions.get().routes().stream()
                                .flatMap(route -> route.pathsOf(values).stream())
                                .toList()
                        : attributePaths(
                                prefixes,
                                Objects.requireNonNullElse(selector.template(), ""),
                                conventions.get().transform(values));
                for (String path : paths) {
                    selector.methods()
                            .forEach(method ->
                                    findings.route("", method, Templates.pattern(path), action.target(), line));
                }
            }
        }
    }

    private static List<String> attributePaths(List<String> prefixes, String template, Map<String, String> values) {
        return Lists.map(
                prefixes.isEmpty() ? List.of("") : prefixes,
                prefix -> TOKEN.matcher(Templates.combine(prefix, template)).replaceAll(found -> {
                    String token = Objects.requireNonNullElse(found.group(1), found.group(2));
                    return Matcher.quoteReplacement(values.getOrDefault(token.toLowerCase(Locale.ROOT), ""));
                }));
    }

    /** Each public method, followed by those that it overrides. */
    private static List<List<Symbol>> actions(List<Symbol> classes) {
        List<List<Symbol>> found = new ArrayList<>();
        Map<String, List<Symbol>> overriding = new HashMap<>();
        for (Symbol type : classes) {
            Map<String, List<Symbol>> below = new HashMap<>(overriding);
            for (Symbol method : CSharp.methods(type)) {
                if (CSharp.hasModifier(method, "public")
                        && !CSharp.hasModifier(method, "static")
                        && !NO_ACTION.matcher(method.name()).matches()) {
                    String signature = method.name() + "/" + method.parameters().size();
                    List<Symbol> overrides = below.getOrDefault(signature, new ArrayList<>());
                    if (overrides.isEmpty()) {
                        found.add(overrides);
                    }
                    overrides.add(method);
                    if (CSharp.hasModifier(method, "override")) {
                        overriding.put(signature, overrides);
                    }
                }
            }
        }
        return Lists.filter(found, each -> inherited(each, "NonAction").isEmpty());
    }

    /** A verb without a template goes with each [Route], and only stands by itself where there is none. */
    private static List<Selector> selectors(List<Symbol> overrides) {
        List<Code> attributes = Objects.requireNonNullElse(
                Lists.firstOf(overrides, each -> isRouted(each) ? each.annotations() : null), List.of());
        List<Selector> selectors = new ArrayList<>();
        List<String> bare = new ArrayList<>();
        for (Code verb : verbs(attributes)) {
            boolean several = CSharp.attributeName(verb).equals("AcceptVerbs");
            Code template = several ? verb.named("Route") : verb.argument(0, "template");
            List<String> methods = several
                    ? verb.arguments().stream()
                            .flatMap(each -> each.elements().stream())
                            .map(CSharp::httpMethod)
                            .toList()
                    : List.of(CSharp.attributeName(verb).substring("Http".length()));
            if (template == null) {
                bare.addAll(methods);
            } else {
                selectors.add(new Selector(methods, template.text()));
            }
        }
        List<Code> routes =
                Lists.filter(attributes, each -> CSharp.attributeName(each).equals("Route"));
        List<String> methods = bare.isEmpty() ? List.of(Route.ANY_METHOD) : bare;
        routes.forEach(route -> selectors.add(new Selector(methods, firstText(route))));
        if (routes.isEmpty() && (selectors.isEmpty() || !bare.isEmpty())) {
            selectors.add(new Selector(methods, null));
        }
        return selectors;
    }

    private static boolean isRouted(Symbol method) {
        return !verbs(method.annotations()).isEmpty()
                || !CSharp.attributes(method, "Route").isEmpty();
    }

    private static List<Code> verbs(List<Code> attributes) {
        return Lists.filter(
                attributes,
                each -> VERB.matcher(CSharp.attributeName(each)).matches()
                        || CSharp.attributeName(each).equals("AcceptVerbs"));
    }

    /** Those of the first declaration that has any. */
    private static List<Code> inherited(List<Symbol> declarations, String... names) {
        return declarations.stream()
                .map(each -> CSharp.attributes(each, names))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String firstText(Code attribute) {
        Code value = attribute.argument(0, "template");
        return value == null ? "" : value.text();
    }
}
