package dev.cairn.link.framework.node;

import com.google.common.collect.Maps;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** NestJS's event emitter, the buses of its CQRS module, and the patterns of its microservices. */
final class NestEvents implements Framework {
    private static final Map<String, String> HANDLING_METHODS =
            Map.of("CommandHandler", "execute", "QueryHandler", "execute", "EventsHandler", "handle");
    private static final Pattern EMITTER =
            Pattern.compile("(@nestjs/event-emitter|eventemitter2)(\\.EventEmitter2)?\\(\\)");
    private static final Pattern BUS = Pattern.compile("@nestjs/cqrs\\.(Command|Query|Event)Bus\\(\\)");
    private static final Pattern CLIENT = Pattern.compile("@nestjs/microservices\\.Client\\w+\\(\\)");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("@nestjs/event-emitter", "eventemitter2", "@nestjs/cqrs", "@nestjs/microservices")
                || (Scripts.callsOn(file, Set.of("apply"), on -> on.op() == Expr.Op.THIS)
                        && Packages.dependsOn(file, "@nestjs/cqrs"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol symbol : file.symbols()) {
            for (Code annotation : symbol.annotations()) {
                readConsumer(symbol, annotation, findings);
            }
        }
        for (Code call : file.calls()) {
            Code first = call.argument(0);
            Code receiver = call.receiver();
            if (first != null && receiver != null) {
                readPublisher(call, receiver, first, findings);
            } else if (call.name().equals("ofType") && call.library().startsWith("@nestjs/cqrs")) {
                // A saga.
                call.arguments().forEach(type -> consumeType(type, call.target(), findings));
            }
        }
    }

    private static void readConsumer(Symbol symbol, Code annotation, Findings findings) {
        String handling = HANDLING_METHODS.get(annotation.name());
        Code first = annotation.argument(0);
        if (handling != null) {
            Symbol handler = Objects.requireNonNullElse(symbol.member(handling), symbol);
            annotation.arguments().forEach(type -> consumeType(type, handler.target(), findings));
        } else if (first != null && annotation.name().equals("OnEvent")) {
            for (String name : first.elements().stream()
                    .flatMap(each -> Events.names(each).stream())
                    .toList()) {
                Events.consume(
                        eventChannel(annotation, name), Trait.IN_PROCESS, annotation, symbol.target(), null, findings);
            }
        } else if (first != null && annotation.name().matches("(Event|Message)Pattern")) {
            for (String channel : patternChannels(first)) {
                Events.consume(channel, Trait.NONE, annotation, symbol.target(), null, findings);
            }
        }
    }

    private static void readPublisher(Code call, Code receiver, Code first, Findings findings) {
        String name = call.name();
        if (name.matches("emit(Async)?") && EMITTER.matcher(receiver.library()).matches()) {
            for (String event : Events.names(first)) {
                Events.publish(
                        eventChannel(call, event), Trait.IN_PROCESS, call, Events.classOf(call.argument(1)), findings);
            }
        } else if (name.matches("emit|send")
                && CLIENT.matcher(receiver.library()).matches()) {
            patternChannels(first).forEach(channel -> Events.publish(channel, Trait.NONE, call, null, findings));
        } else if ((name.matches("execute|publish(All)?")
                        && BUS.matcher(receiver.library()).matches())
                || (name.matches("apply|publish(All)?") && isAggregate(receiver))) {
            for (Code message : first.elements()) {
                Symbol type = Events.classOf(message);
                if (type != null) {
                    Events.publish("nest-cqrs:" + type.id(), Trait.IN_PROCESS, call, type, findings);
                }
            }
        }
    }

    private static boolean isAggregate(Code value) {
        Symbol type = value.type();
        return type != null && type.supertypeNames().contains("AggregateRoot");
    }

    private static void consumeType(Code written, Target handler, Findings findings) {
        Symbol type = written.symbol();
        if (type != null) {
            Events.consume("nest-cqrs:" + type.id(), Trait.IN_PROCESS, written, handler, type, findings);
        }
    }

    /** An application has one emitter. */
    private static String eventChannel(Code at, String name) {
        return "nest-event:" + Packages.folderOf(at.file()) + ":" + name;
    }

    /** A pattern is a string or an object, whose keys count in any order. */
    private static List<String> patternChannels(Code pattern) {
        Map<String, String> fields = new TreeMap<>(Maps.transformValues(pattern.entries(), Code::text));
        return Lists.map(
                fields.isEmpty() ? Events.names(pattern) : List.of(fields.toString()), name -> "nest-message:" + name);
    }
}
