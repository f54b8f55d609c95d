package dev.cairn.link.framework.jvm;

import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The annotated controllers of Spring MVC and WebFlux. */
final class SpringControllers implements Framework {
    private static final Set<String> CONTROLLERS =
            Set.of("Controller", "RestController", "RepositoryRestController", "BasePathAwareController");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework.web.bind.annotation")
                || (file.imports("org.springframework") && file.uses(CONTROLLERS));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol type : Types.in(file)) {
            if (Types.isConcrete(type) && Types.inherited(type, CONTROLLERS) != null) {
                read(type, findings);
            }
        }
    }

    /** Declares the router that a module's routes are in. */
    static String dispatcher(Symbol declaring, Findings findings) {
        String module = Modules.of(declaring.file());
        AppSettings settings = AppSettings.of(declaring.file());
        String router = "spring:" + module;
        String servletPath = settings.get("spring.mvc.servlet.path");
        settings.serve(router, declaring, findings);
        if (servletPath.length() <= 1) {
            return router;
        }
        findings.mount(router, servletPath, "servlet:" + module, Objects.requireNonNull(declaring.code()));
        return "servlet:" + module;
    }

    private static void read(Symbol controller, Findings findings) {
        SourceFile file = controller.file();
        String router = dispatcher(controller, findings);
        Mapping outer = Mapping.of(controller.lineage(), file);
        for (List<Symbol> declarations : Types.methods(controller)) {
            Mapping own = Mapping.of(declarations, file);
            if (own == null) {
                continue;
            }
            Mapping mapping = own.within(outer);
            Symbol handler = declarations.get(0);
            int line = own.annotation().file().equals(file)
                    ? own.annotation().line()
                    : (handler.file().equals(file) ? handler : controller).line();
            for (String method : mapping.methods().isEmpty() ? List.of(Route.ANY_METHOD) : mapping.methods()) {
                mapping.paths()
                        .forEach(path -> findings.route(router, method, Mapping.pattern(path), handler.target(), line));
            }
        }
    }
}
