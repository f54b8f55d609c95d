package dev.cairn.link.framework.php;

import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Sources;
import dev.cairn.link.framework.code.Symbol;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the code that answers one of Laravel's routes. */
final class LaravelActions {
    private LaravelActions() {}

    /** From a closure, a class, a class with a method, "Class@method", or a method of the group's controller. */
    static LinkEnd.Target of(Code action, RouteGroup group) {
        Code uses = Objects.requireNonNullElse(action.property("uses"), action);
        List<Code> parts = uses.elements();
        String text = uses.text();
        Code controller = group.controller();
        if (parts.size() == 2) {
            return of(parts.get(0), parts.get(1).text(), group);
        }
        if (text.contains("@")) {
            int at = text.indexOf('@');
            return method(named(text.substring(0, at), group, uses), text.substring(at + 1), uses);
        }
        return controller != null && uses.isString() ? of(controller, text, group) : of(uses, "__invoke", group);
    }

    static LinkEnd.Target of(Code controller, String method, RouteGroup group) {
        Code origin = controller.origin();
        Code type = origin.name().equals("class") ? origin.receiver() : null;
        return method(type == null ? named(origin.text(), group, origin) : type.symbol(), method, controller);
    }

    private static LinkEnd.Target method(@Nullable Symbol type, String name, Code otherwise) {
        if (type == null) {
            return otherwise.target();
        }
        // Only an inherited method needs the controller to be parsed.
        Symbol own = Lists.firstOf(type.members(), member -> member.name().equals(name) ? member : null);
        return Objects.requireNonNullElse(own == null ? type.member(name) : own, type)
                .target();
    }

    /** Another file sets the outermost namespace, so the class with the shortest one that fits is taken. */
    private static @Nullable Symbol named(String written, RouteGroup group, Code at) {
        String whole = written.startsWith("\\") ? written : group.namespace() + "\\" + written;
        String known = whole.substring(whole.lastIndexOf('}') + 1).replaceAll("\\\\+", ".");
        String name = known.substring(known.lastIndexOf('.') + 1);
        Sources sources = at.file().sources();
        return name.isEmpty()
                ? null
                : sources.project().providing(LinkKeys.stem(name)).stream()
                        .flatMap(file -> sources.of(file).symbols().stream())
                        .filter(symbol -> symbol.kind() == Kind.CLASS
                                && ("." + symbol.qualifiedName().replace('\\', '.')).endsWith(known))
                        .min(Comparator.comparingInt(
                                symbol -> symbol.qualifiedName().length()))
                        .orElse(null);
    }
}
