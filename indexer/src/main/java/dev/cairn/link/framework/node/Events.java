package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the endpoints of events. */
final class Events {
    private Events() {}

    static void publish(String channel, Trait trait, Code call, @Nullable Symbol type, Findings findings) {
        findings.add(
                new Terms(Endpoint.Role.PUBLISH, channel, "", "", trait),
                call.line(),
                call.target(),
                type == null ? null : type.target());
    }

    static void consume(
            String channel, Trait trait, Code at, Target handler, @Nullable Symbol type, Findings findings) {
        findings.add(
                new Terms(Endpoint.Role.CONSUME, channel, "", "", trait),
                at.line(),
                handler,
                type == null ? null : type.target());
    }

    /** The names that an event may go by: its strings, or else the constant or class that stands for it. */
    static List<String> names(@Nullable Code event) {
        if (event == null) {
            return List.of();
        }
        List<String> known = Lists.filter(event.texts(), text -> !text.contains(Endpoint.UNKNOWN));
        Code receiver = event.name().equals("name") ? event.receiver() : null;
        Symbol symbol = !known.isEmpty() || event.isCall() ? null : (receiver == null ? event : receiver).symbol();
        return symbol != null && (symbol.kind() == Kind.CONSTANT || symbol.kind() == Kind.CLASS) && symbol.isIndexed()
                ? List.of(symbol.id())
                : known;
    }

    /** The project's class that a value is an instance of. */
    static @Nullable Symbol classOf(@Nullable Code value) {
        Code made = value == null ? null : value.origin();
        Symbol type = made == null ? null : made.isNew() ? made.symbol() : made.type();
        return type != null && type.kind() == Kind.CLASS ? type : null;
    }
}
