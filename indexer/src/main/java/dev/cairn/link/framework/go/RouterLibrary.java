package dev.cairn.link.framework.go;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go's routers, which differ in little but their names. */
enum RouterLibrary {
    NET_HTTP("net/http", "NewServeMux|ServeMux|DefaultServeMux", true),
    CHI("github.com/go-chi/chi", "NewRouter|NewMux|Router|Mux", true),
    GORILLA("github.com/gorilla/mux", "NewRouter|Router", true),
    GIN("github.com/gin-gonic/gin", "New|Default|Engine|RouterGroup|IRouter|IRoutes", false),
    ECHO("github.com/labstack/echo", "New|Echo|Group", false),
    FIBER("github.com/gofiber/fiber", "New|App|Router|Group", false),
    HTTPROUTER("github.com/julienschmidt/httprouter", "New|Router", false);

    private final String module;
    private final Pattern router;
    private final boolean braced;

    /**
     * @param routers the names of its routers' types and constructors
     * @param braced whether a parameter is "{id}", and not ":id"
     */
    RouterLibrary(String module, String routers, boolean braced) {
        this.module = module;
        this.router = Pattern.compile(Pattern.quote(module) + "(/v\\d+)?\\.(" + routers + ")(\\(\\))?");
        this.braced = braced;
    }

    /** @param name as {@link Code#library} gives it */
    static @Nullable RouterLibrary ofRouter(String name) {
        return Lists.firstOf(
                List.of(values()), each -> each.router.matcher(name).matches() ? each : null);
    }

    static boolean isAnyNamedIn(SourceFile file) {
        return Arrays.stream(values()).anyMatch(library -> library.isNamedIn(file));
    }

    /** Far more files import "net/http" than have a router of it. */
    private boolean isNamedIn(SourceFile file) {
        return file.imports(module)
                && (this != NET_HTTP || file.uses(Set.of("NewServeMux", "ServeMux", "Handle", "HandleFunc")));
    }

    String spell(String path) {
        return braced ? Patterns.ofBraces(path) : Patterns.ofColons(path);
    }
}
