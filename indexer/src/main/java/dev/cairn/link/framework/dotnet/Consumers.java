package dev.cairn.link.framework.dotnet;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The methods that handle a type of message: by their class's generic interface, or by a subscription. */
final class Consumers implements Framework {
    private static final Pattern HANDLER_TYPE = Pattern.compile(
            "\\w*(Handler|Consumer|Subscriber|Listener|Recipient)(Base|Async)?|IHandle\\w*|IConsume\\w*");
    private static final Pattern HANDLER_METHOD =
            Pattern.compile("\\w*(Handle|Consume|Receive|Execute|Process)\\w*|On[A-Z]\\w*|(Run|Invoke)(Async)?");
    private static final Pattern SUBSCRIPTION = Pattern.compile("Subscribe(Async)?|AddSubscription");
    private static final Pattern ENVELOPE = Pattern.compile("\\w*(Notification|Envelope|Wrapper)");
    private static final Pattern MESSENGER = Pattern.compile("(?i)\\w*messenger");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return CSharp.derivesFrom(file, HANDLER_TYPE) || subscribes(file);
    }

    private static boolean subscribes(SourceFile file) {
        return file.sites().stream()
                .map(Site::expr)
                .filter(expr ->
                        expr.op() == Expr.Op.CALL && !expr.typeArguments().isEmpty())
                .map(expr -> expr.target().head().name())
                .distinct()
                .anyMatch(name -> SUBSCRIPTION.matcher(name).matches()
                        || (name.equals("Register") && CSharp.names(file, MESSENGER)));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol type : CSharp.classes(file)) {
            for (Code supertype : handled(type)) {
                for (Code written : supertype.typeArguments()) {
                    TypeName message = TypeName.of(written);
                    Symbol method = message == null ? null : handlerIn(type, written);
                    if (message != null && method != null) {
                        int line = method.file().equals(file) ? method.line() : type.line();
                        add(message, supertype.name().equals("IRecipient"), line, method.target(), findings);
                        break;
                    }
                }
            }
        }
        if (subscribes(file)) {
            file.calls().forEach(call -> subscription(call, findings));
        }
    }

    private static List<Code> handled(Symbol type) {
        return Lists.filter(
                type.supertypes(),
                each -> HANDLER_TYPE.matcher(each.name()).matches()
                        && !each.typeArguments().isEmpty());
    }

    /** The method that takes the message first, by itself or in a context. */
    private static @Nullable Symbol handlerIn(Symbol type, Code message) {
        return type.lineage().stream()
                .filter(each -> each.kind() == Kind.CLASS)
                .flatMap(each -> CSharp.methods(each).stream())
                .filter(method -> HANDLER_METHOD.matcher(method.name()).matches() && takes(method, message))
                .min(Comparator.comparing(method -> !method.name().matches("(Handle|Consume|Receive)(Async)?")))
                .orElse(null);
    }

    private static boolean takes(Symbol method, Code message) {
        Code taken = method.parameters().isEmpty()
                ? null
                : method.parameters().get(0).type();
        return taken != null
                && (isSame(taken, message)
                        || (taken.name().endsWith("Context")
                                && taken.typeArguments().stream().anyMatch(each -> isSame(each, message))));
    }

    private static boolean isSame(Code first, Code second) {
        TypeName one = TypeName.of(first);
        TypeName other = TypeName.of(second);
        return one != null && other != null && one.id().equals(other.id());
    }

    private static void subscription(Code call, Findings findings) {
        boolean messenger = call.name().equals("Register") && Messages.isMessenger(call.receiver());
        List<Code> types = messenger || SUBSCRIPTION.matcher(call.name()).matches() ? call.typeArguments() : List.of();
        if (types.isEmpty()) {
            return;
        }
        Code callback = Lists.firstOf(call.arguments(), each -> isFunction(each) ? each : null);
        // The messenger's are <Message>, <Message, Token>, <Recipient, Message> and <Recipient, Message, Token>.
        boolean recipientFirst = messenger
                && types.size() > 1
                && types.size() >= call.arguments().size();
        TypeName message = TypeName.of(types.get(recipientFirst ? 1 : 0));
        Symbol handler = callback == null && types.size() == 2 ? types.get(1).symbol() : null;
        Symbol method = handler == null || !handled(handler).isEmpty() ? null : handlerIn(handler, types.get(0));
        if (message != null && callback != null) {
            add(message, Messages.isLocalCarrier(call.receiver()), call.line(), Handlers.of(callback), findings);
        } else if (message != null && method != null) {
            add(message, false, call.line(), method.target(), findings);
        }
    }

    private static boolean isFunction(Code value) {
        Symbol named = value.isCall() ? null : value.origin().symbol();
        return named != null && named.kind().isCallable();
    }

    private static void add(TypeName message, boolean local, int line, Target handler, Findings findings) {
        Messages.add(Endpoint.Role.CONSUME, message, local, line, handler, findings);
        // A dispatcher puts each event in its envelope by reflection.
        if (message.arguments().size() == 1 && ENVELOPE.matcher(message.name()).matches()) {
            Messages.add(Endpoint.Role.CONSUME, message.arguments().get(0), local, line, handler, findings);
        }
    }
}
