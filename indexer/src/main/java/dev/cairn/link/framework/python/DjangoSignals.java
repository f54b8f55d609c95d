package dev.cairn.link.framework.python;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Django's signals. A channel is a signal, or a signal with the class that sends it. */
final class DjangoSignals implements Framework {
    private static final LibraryClass SIGNAL = new LibraryClass("django", "Signal", "ModelSignal");
    private static final Pattern BUILT_IN = Pattern.compile("django\\.[\\w.]+\\.(\\w+)");
    private static final Set<String> SENDING = Set.of("send", "send_robust", "asend", "asend_robust");
    private static final Set<String> CONNECTING = Set.of("receiver", "connect");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return (file.uses(SENDING) || file.uses(CONNECTING))
                && (file.imports("django") || Python.importsFrom(file, "signals"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code signal = call.receiver();
            if (call.name().equals("receiver") && call.library().startsWith("django.dispatch")) {
                Symbol function = Python.decorated(call);
                Code signals = call.argument(0, "signal");
                if (function != null && signals != null) {
                    signals.elements()
                            .forEach(each -> connect(each, call.named("sender"), function.target(), call, findings));
                }
            } else if (signal != null && call.name().equals("connect")) {
                Code receiver = call.argument(0, "receiver");
                for (Code each : receiver == null ? List.<Code>of() : Python.each(signal)) {
                    connect(
                            each,
                            call.argument(1, "sender"),
                            Handlers.of(Objects.requireNonNull(receiver)),
                            call,
                            findings);
                }
            } else if (signal != null && SENDING.contains(call.name())) {
                String name = nameOf(signal);
                Code sender = call.argument(0, "sender");
                if (name != null && sender != null) {
                    publish(name, "", call, findings);
                    publish(name, classOf(sender), call, findings);
                }
            }
        }
    }

    /** @param sender a class as {@link #classOf} gives it; "" for those who take the signal from any sender */
    static void publish(String signal, String sender, Code call, Findings findings) {
        // That a sender which is not known is the one that a receiver waits for is a guess.
        Trait trait = sender.equals(Endpoint.UNKNOWN) ? Trait.GUESS : Trait.IN_PROCESS;
        findings.add(terms(Endpoint.Role.PUBLISH, signal, sender).with(trait), call.line(), call.target(), null);
    }

    private static void connect(
            Code signal, @Nullable Code sender, LinkEnd.Target receiver, Code at, Findings findings) {
        String name = nameOf(signal);
        if (name == null) {
            return;
        }
        Set<String> senders = new LinkedHashSet<>();
        if (sender == null || sender.source().equals("None")) {
            senders.add("");
        } else {
            Python.each(sender).forEach(each -> senders.add(classOf(each)));
            senders.add(Endpoint.UNKNOWN);
        }
        senders.forEach(each -> findings.add(terms(Endpoint.Role.CONSUME, name, each), at.line(), receiver, null));
    }

    private static Terms terms(Endpoint.Role role, String signal, String sender) {
        String from = sender.equals(Endpoint.UNKNOWN) ? "?" : sender;
        return new Terms(role, "signal:" + signal + (from.isEmpty() ? "" : " from " + from), "", "", Trait.IN_PROCESS);
    }

    /** Null unless it is a signal. One of Django's own goes by its simple name, since several modules export it. */
    private static @Nullable String nameOf(Code signal) {
        Matcher builtIn = BUILT_IN.matcher(signal.library());
        return builtIn.matches() ? builtIn.group(1) : SIGNAL.hasInstance(signal) ? signal.id() : null;
    }

    /** What identifies the class that is given as a sender; {@link Endpoint#UNKNOWN} if it is not known. */
    private static String classOf(Code sender) {
        Code origin = sender.origin();
        Code instance = origin.name().equals("__class__")
                ? origin.receiver()
                : origin.isCall() && origin.name().equals("type") ? origin.argument(0) : null;
        if (instance != null || origin.source().equals("cls")) {
            Symbol type = instance == null ? origin.holder().parent() : instance.type();
            return type == null ? Endpoint.UNKNOWN : type.id();
        }
        Symbol named = origin.isString() ? DjangoModels.labelled(origin) : origin.symbol();
        if (named != null && named.kind() == Kind.CLASS && !origin.isCall()) {
            return named.id();
        }
        return DjangoModels.isUser(sender) ? DjangoModels.USER : Endpoint.UNKNOWN;
    }
}
