package dev.cairn.link.framework.python;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The routes that Django REST framework's routers make of viewsets. */
final class RestFrameworkRoutes implements Framework {
    static final LibraryClass ROUTER = new LibraryClass("rest_framework\\w*", "DefaultRouter", "SimpleRouter");

    /** @param bases matches the library's classes that have it */
    private record Action(String name, String method, boolean detail, String bases) {}

    private static final List<Action> STANDARD = List.of(
            new Action("list", "GET", false, "(ReadOnly)?ModelViewSet|ListModelMixin|List(Create)?APIView"),
            new Action("create", "POST", false, "ModelViewSet|CreateModelMixin|(List)?CreateAPIView"),
            new Action("retrieve", "GET", true, "(ReadOnly)?ModelViewSet|Retrieve(ModelMixin|\\w*APIView)"),
            new Action("update", "PUT", true, "ModelViewSet|UpdateModelMixin|\\w*Update\\w*APIView"),
            new Action("partial_update", "PATCH", true, "ModelViewSet|UpdateModelMixin|\\w*Update\\w*APIView"),
            new Action("destroy", "DELETE", true, "ModelViewSet|DestroyModelMixin|\\w*DestroyAPIView"));
    private static final Set<String> REGISTER = Set.of("register");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(REGISTER)
                && (file.imports("rest_framework")
                        || file.sites().stream()
                                .anyMatch(site -> site.expr().name().endsWith("ViewSet")));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code router = REGISTER.contains(call.name()) ? call.receiver() : null;
            Code prefix = call.argument(0, "prefix");
            Code given = call.argument(1, "viewset");
            Symbol viewset = router == null || given == null || !ROUTER.hasInstance(router) ? null : given.symbol();
            if (router != null && prefix != null && viewset != null && viewset.kind() == Kind.CLASS) {
                findings.mountByDefault(Endpoint.UNKNOWN, router.id(), call);
                RegexPaths.of(prefix.text(), true).forEach(path -> findings.mount(router.id(), path, call.id(), call));
                new Registration(call, viewset, findings).declare();
            }
        }
    }

    /** The handlers that {@code as_view({"get": "list"})} binds. */
    static List<Views.Handler> bound(Symbol viewset, Code actions) {
        List<Views.Handler> found = new ArrayList<>();
        actions.entries()
                .forEach((method, action) -> found.add(new Views.Handler(
                        method.toUpperCase(Locale.ROOT), Views.ownOrClass(viewset, viewset.member(action.text())))));
        return found.isEmpty() ? Views.handlers(List.of(Route.ANY_METHOD), viewset.target()) : found;
    }

    /** One call of "register", which is the router of the viewset's routes. */
    private static final class Registration {
        private final Code call;
        private final Symbol viewset;
        private final Findings findings;
        private final String basename;
        private final String detail;
        private final List<String> allowed;

        Registration(Code call, Symbol viewset, Findings findings) {
            this.call = call;
            this.viewset = viewset;
            this.findings = findings;
            basename = Python.text(call.argument(2, "basename", "base_name"), modelOf(viewset));
            String field = Python.text(Python.attribute(viewset, "lookup_field"), "pk");
            String lookup = Python.text(Python.attribute(viewset, "lookup_url_kwarg"), field);
            detail = "{" + (lookup.contains(Endpoint.UNKNOWN) ? "pk" : lookup) + "}/";
            allowed = Python.methods(Python.attribute(viewset, "http_method_names"), List.of(Route.ANY_METHOD));
        }

        void declare() {
            Set<String> bases = Views.libraryBases(viewset);
            for (Action action : STANDARD) {
                Symbol method = viewset.member(action.name());
                if (method != null || bases.stream().anyMatch(base -> base.matches(action.bases()))) {
                    route(
                            action.detail() ? detail : "",
                            action.detail() ? "detail" : "list",
                            Views.handlers(List.of(action.method()), Views.ownOrClass(viewset, method)));
                }
            }
            Set<String> seen = new HashSet<>();
            List<Symbol> methods = viewset.lineage().stream()
                    .flatMap(type -> type.members().stream())
                    .filter(member -> member.kind().isCallable() && seen.add(member.name()))
                    .toList();
            for (Symbol method : methods) {
                for (Code decorator : method.annotations()) {
                    extra(method, decorator);
                }
            }
        }

        /** From "@action", or from "@other.mapping.delete", which adds a method to another's action. */
        private void extra(Symbol method, Code decorator) {
            Code mapping = decorator.receiver();
            Code other = mapping != null && mapping.name().equals("mapping") ? mapping.receiver() : null;
            Symbol owner = other == null ? method : viewset.member(other.name());
            Code action = other == null ? decorator : owner == null ? null : owner.annotation("action");
            if (owner == null || action == null || !action.name().equals("action")) {
                return;
            }
            Code isDetail = action.argument(1, "detail");
            String head = isDetail != null && isDetail.source().equals("True") ? detail : "";
            List<String> methods = other == null
                    ? Python.methods(action.argument(0, "methods"), List.of("GET"))
                    : List.of(decorator.name().toUpperCase(Locale.ROOT));
            String name = Python.text(action.named("url_name"), owner.name().replace('_', '-'));
            for (String path : RegexPaths.of(Python.text(action.named("url_path"), owner.name()), true)) {
                route(head + path + "/", name, Views.handlers(methods, method.target()));
            }
        }

        private void route(String path, String name, List<Views.Handler> handlers) {
            Code slash = Objects.requireNonNull(call.receiver()).origin().named("trailing_slash");
            boolean bare = slash != null && slash.source().equals("False");
            Views.declare(
                    findings,
                    call.id(),
                    bare ? CharMatcher.is('/').trimTrailingFrom(path) : path.isEmpty() ? "/" : path,
                    basename + "-" + name,
                    Lists.filter(
                            handlers, each -> allowed.contains(Route.ANY_METHOD) || allowed.contains(each.method())),
                    call.line());
        }

        /** In lower case, from {@code queryset = Book.objects.all()}. */
        private static String modelOf(Symbol viewset) {
            for (Code part = Python.attribute(viewset, "queryset"); part != null; part = part.receiver()) {
                Symbol model = part.symbol();
                if (model != null && model.kind() == Kind.CLASS) {
                    return model.name().toLowerCase(Locale.ROOT);
                }
            }
            return Endpoint.UNKNOWN;
        }
    }
}
