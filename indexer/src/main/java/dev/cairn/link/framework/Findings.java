package dev.cairn.link.framework;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Role;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.link.Link;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.LinkResult;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What frameworks find in one file. Lines, and code that asks for something, are in that file. */
public final class Findings {
    private final Set<LinkResult> results = new LinkedHashSet<>();

    /**
     * @param router any text that identifies it, such as a {@link Code#id}; "" for the root
     * @param method in any case, or "*"
     * @param path as {@link Route#pattern} spells it: see {@link Patterns}
     */
    public void route(String router, String method, String path, Target handler, int line) {
        add(new Terms(Role.ROUTE, path, method.toUpperCase(Locale.ROOT), router), line, handler, null);
    }

    /** A router that is mounted nowhere has its routes at the root. */
    public void mount(String parent, String prefix, String child, Code at) {
        if (!parent.equals(child)) {
            add(new Terms(Role.MOUNT, prefix, parent, child), at.line(), at.target(), null);
        }
    }

    /** Where a router's routes are if nothing is found to mount it. */
    public void mountByDefault(String prefix, String router, Code at) {
        add(new Terms(Role.MOUNT, prefix, "", router, Endpoint.Trait.GUESS), at.line(), at.target(), null);
    }

    /** Says that the parameters of the project's function that a call runs stand for the routers that it is passed. */
    public void passRouters(Code call, Predicate<Code> isRouter) {
        List<Code> arguments = call.arguments();
        Symbol function = arguments.stream().anyMatch(isRouter) ? call.function() : null;
        List<Symbol> parameters = function == null ? List.of() : function.parameters();
        int first = !parameters.isEmpty() && parameters.get(0).is(Declared.Modifier.EXTENDED) ? 1 : 0;
        Lists.forEachPair(arguments, parameters.subList(first, parameters.size()), (argument, parameter) -> {
            if (isRouter.test(argument)) {
                mount(argument.id(), "", parameter.id(), call);
            }
        });
    }

    /** Any endpoint. {@link Role} says what its terms mean. */
    public void add(Terms terms, int line, Target code, @Nullable Target subject) {
        results.add(new LinkEnd(terms, line, code, subject));
    }

    /** An edge whose two ends the file itself names. */
    public void link(Target from, int line, LinkType type, Resolution resolution, Target to) {
        results.add(new Link(from.passage(), line, type, resolution, to.file(), to.passage()));
    }

    List<LinkResult> all() {
        return List.copyOf(results);
    }
}
