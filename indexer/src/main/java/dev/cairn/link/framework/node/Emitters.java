package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Node's event emitters and their likes. An event reaches the listeners of the same emitter, or of the same class. */
final class Emitters implements Framework {
    private static final Set<String> METHODS =
            Set.of("emit", "on", "once", "addListener", "prependListener", "prependOnceListener");
    private static final Pattern LIBRARY = Pattern.compile(
            "((node:)?events|eventemitter[23]|mitt|emittery|tiny-typed-emitter)(\\.(EventEmitter2?|TypedEmitter|default))?(\\(\\))?");

    /** What these usual names stand for is never the project's own emitter. */
    private static final Pattern FOREIGN = Pattern.compile(
            "process|window|document|cy|Cypress|page|req|res|request|response|socket|stream|std(in|out|err)|\\$.*");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("events", "node:events")
                || Scripts.callsOn(
                        file,
                        METHODS,
                        on -> on.op() != Expr.Op.CALL
                                && !FOREIGN.matcher(on.name()).matches());
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code emitter = METHODS.contains(call.name()) ? emitterOf(call) : null;
            boolean emits = call.name().equals("emit");
            Code second = call.argument(1);
            for (String channel : emitter == null ? List.<String>of() : channels(emitter, emits)) {
                for (String name : Events.names(call.argument(0))) {
                    if (emits) {
                        Events.publish(channel + name, Trait.IN_PROCESS, call, null, findings);
                    } else if (second != null) {
                        Events.consume(channel + name, Trait.IN_PROCESS, call, Handlers.of(second), null, findings);
                    }
                }
            }
        }
    }

    /** Adding a listener gives the emitter back. */
    private static @Nullable Code emitterOf(Code call) {
        Code receiver = call.receiver();
        while (receiver != null && receiver.isCall() && METHODS.contains(receiver.name())) {
            receiver = receiver.receiver();
        }
        return receiver;
    }

    /**
     * An event of one class is heard through that class, those that it derives from and those that derive from it, but
     * not through its siblings. So each side names its own class on one channel, and all above it on another.
     */
    private static List<String> channels(Code emitter, boolean emits) {
        Symbol type = Events.classOf(emitter);
        if (type == null) {
            return isFromLibrary(emitter.origin()) ? List.of("emitter:" + emitter.id() + ":") : List.of();
        }
        List<Symbol> lineage = type.lineage();
        if (lineage.stream().flatMap(each -> each.supertypes().stream()).noneMatch(Emitters::isFromLibrary)) {
            return List.of();
        }
        String own = emits ? "emitted-by:" : "heard-on:";
        String above = emits ? "heard-on:" : "emitted-by:";
        return Lists.concat(List.of(own + type.id() + ":"), Lists.map(lineage, each -> above + each.id() + ":"));
    }

    private static boolean isFromLibrary(Code code) {
        return LIBRARY.matcher(code.library()).matches();
    }
}
