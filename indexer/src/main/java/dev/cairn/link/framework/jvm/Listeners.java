package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;

/** Finds the methods that an annotation such as {@code @KafkaListener} makes listen. */
final class Listeners {
    /** @param dispatched whether the annotation stands on the class, whose handlers each take one type of message */
    record Listener(Code annotation, Symbol method, boolean dispatched) {
        void consume(String key, Findings findings) {
            Symbol subject = Lists.firstOf(method.parameters(), parameter -> Types.named(parameter.type()));
            new Messages.Channel(key, "", dispatched ? Trait.GUESS : Trait.NONE, subject)
                    .add(Endpoint.Role.CONSUME, method.line(), method.target(), findings);
        }
    }

    private Listeners() {}

    /** @param handler the annotation of the methods that a class's messages go to */
    static List<Listener> in(SourceFile file, String name, String handler) {
        List<Listener> found = new ArrayList<>();
        for (Symbol symbol : file.symbols()) {
            for (Code annotation : repeated(symbol, name)) {
                List<Symbol> methods = symbol.kind().isType()
                        ? Lists.filter(symbol.members(), member -> member.annotation(handler) != null)
                        : List.of(symbol);
                methods.forEach(method -> found.add(new Listener(annotation, method, methods.size() > 1)));
            }
        }
        return found;
    }

    private static List<Code> repeated(Symbol symbol, String name) {
        Code several = symbol.annotation(name + "s");
        return several != null
                ? Annotations.values(several, "value")
                : Lists.filter(symbol.annotations(), each -> each.name().equals(name));
    }
}
