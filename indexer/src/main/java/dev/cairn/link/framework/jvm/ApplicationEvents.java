package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spring's application events. An event is published on the channel of its type, and on that of each supertype. */
final class ApplicationEvents implements Framework, Messages {
    private static final Set<String> LISTENERS =
            Set.of("EventListener", "TransactionalEventListener", "ApplicationModuleListener");
    private static final Set<String> SENDS = Set.of("publishEvent", "multicastEvent", "registerEvent", "andEvent");
    private static final String INTERFACE = "ApplicationListener";
    private static final String PREFIX = "spring-event:";

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework") && (file.uses(LISTENERS) || file.uses(Set.of(INTERFACE)));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol method : Lists.filter(file.symbols(), Types::isMethod)) {
            Code listener = Annotations.find(method, LISTENERS);
            if (listener == null) {
                continue;
            }
            List<Code> named = Annotations.values(listener, "value", "classes");
            Symbol parameter = Iterables.getFirst(method.parameters(), null);
            if (named.isEmpty() && parameter != null) {
                listen(parameter.type(), method, findings);
            }
            named.forEach(type -> listen(type, method, findings));
            // What a listener returns is published in turn.
            for (Code result : method.results()) {
                channels(result, Trait.IN_PROCESS)
                        .forEach(channel ->
                                channel.add(Endpoint.Role.PUBLISH, result.line(), method.target(), findings));
            }
        }
        for (Symbol type : Types.in(file)) {
            for (Code supertype :
                    Lists.filter(type.supertypes(), each -> each.name().equals(INTERFACE))) {
                Symbol method =
                        Lists.firstOf(type.members(), each -> each.name().equals("onApplicationEvent") ? each : null);
                listen(Iterables.getFirst(supertype.typeArguments(), null), method == null ? type : method, findings);
            }
        }
    }

    @Override
    public boolean isSentFrom(SourceFile file) {
        return file.uses(SENDS);
    }

    @Override
    public List<Channel> sent(Code call) {
        if (!SENDS.contains(call.name()) || call.arguments().size() != 1 || call.symbol() != null) {
            return List.of();
        }
        return channels(call.arguments().get(0), Trait.IN_PROCESS);
    }

    /** Whatever implements the project's own publisher may well hand an event to Spring. */
    static List<Channel> behindInterface(Code call) {
        Symbol method = call.name().startsWith("publish") ? call.symbol() : null;
        Symbol owner = method == null ? null : method.parent();
        return owner != null && owner.kind() == Kind.INTERFACE
                ? channels(call.arguments().get(0), Trait.GUESS)
                : List.of();
    }

    private static List<Channel> channels(Code event, Trait trait) {
        Set<Symbol> types = new LinkedHashSet<>();
        for (Code origin : event.origins()) {
            Optional.ofNullable(origin.type()).ifPresent(types::add);
        }
        if (types.isEmpty()) {
            Optional.ofNullable(event.type()).ifPresent(types::add);
        }
        List<Channel> channels = new ArrayList<>();
        for (Symbol type : types) {
            Set<String> keys = new LinkedHashSet<>(Lists.map(type.lineage(), Symbol::id));
            keys.addAll(Types.librarySupertypes(type));
            keys.forEach(key -> channels.add(new Channel(PREFIX + key, "", trait, type)));
        }
        Code made = event.origin();
        if (types.isEmpty() && made.isCall() && made.name().matches("[A-Z]\\w*Event")) {
            channels.add(new Channel(PREFIX + made.name(), "", trait, null));
        }
        return channels;
    }

    private static void listen(@Nullable Code written, Symbol listener, Findings findings) {
        if (written == null) {
            return;
        }
        Symbol type = Types.named(written);
        // Type arguments narrow what it gets, in ways that only show at run time.
        boolean narrowed = !written.typeArguments().stream().allMatch(Types::isWildcard);
        new Channel(
                        PREFIX + (type == null ? written.name() : type.id()),
                        "",
                        narrowed ? Trait.GUESS : Trait.IN_PROCESS,
                        type)
                .add(Endpoint.Role.CONSUME, listener.line(), listener.target(), findings);
    }
}
