package dev.cairn.link.framework.dotnet;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that hand a message of a known type to a mediator, a bus, an outbox or an entity's list of events. */
final class Publishers implements Framework {
    private static final Pattern SEND = Pattern.compile(
            "(Publish|Dispatch|Raise)\\w*|(Send|Emit|CreateStream|GetResponse|Schedule(Send|Publish))(Async)?"
                    + "|Send\\w*(Command|Query|Event|Message)\\w*");
    private static final Pattern KEEP = Pattern.compile("(Add|Register|Save|Enqueue|Queue|Record|Apply)\\w*Event\\w*");
    private static final Pattern EVENTS = Pattern.compile("(?i)\\w*events");
    private static final Pattern CARRIER = Pattern.compile(
            "(?i)\\w*(bus|mediatr|mediator|sender|publisher|dispatcher|messenger|endpoint|broker|outbox|producer"
                    + "|ConsumeContext|RequestClient)");
    private static final Pattern MESSAGE = Pattern.compile("\\w*(Event|Command|Query|Notification)(Base)?");
    private static final Pattern SIGN =
            Pattern.compile(CARRIER.pattern() + "|(?-i:" + MESSAGE.pattern() + ")|\\w*events");
    private static final Pattern MAKER =
            Pattern.compile("Map|Adapt|Create|Generate|Deserialize(Object|Async)?|ReadFromJsonAsync");
    private static final Pattern MOCKING =
            Pattern.compile("Setup\\w*|Verify|CallTo|When|(DidNot)?Received?(WithAnyArgs)?|Returns\\w*|Throws\\w*");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.sites().stream().map(Site::expr).anyMatch(Publishers::mayHandOver) && CSharp.names(file, SIGN);
    }

    private static boolean mayHandOver(Expr expr) {
        Expr callee = expr.op() == Expr.Op.CALL ? expr.target().head() : null;
        return callee != null
                && (SEND.matcher(callee.name()).matches()
                        || keeps(callee.name(), callee.op() == Expr.Op.MEMBER ? CSharp.nameOf(callee.target()) : ""));
    }

    private static boolean keeps(String method, String receiver) {
        return KEEP.matcher(method).matches()
                || (method.matches("Add|Enqueue") && EVENTS.matcher(receiver).matches());
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        boolean isTest = TestPaths.isTest(file.path());
        for (Code call : file.calls()) {
            Code receiver = call.receiver();
            // What a test leaves in an entity is never dispatched.
            boolean handsOver =
                    SEND.matcher(call.name()).matches() || (!isTest && keeps(call.name(), call.receiverName()));
            if (handsOver && !call.isNew() && !(isTest && isMocked(call))) {
                boolean local = Messages.isLocalCarrier(receiver);
                for (TypeName message : messagesOf(call)) {
                    message.forms()
                            .forEach(form -> Messages.add(
                                    Endpoint.Role.PUBLISH, form, local, call.line(), call.target(), findings));
                }
            }
        }
    }

    private static List<TypeName> messagesOf(Code call) {
        List<TypeName> found = new ArrayList<>();
        // A topic or a time may come before the message.
        for (int i = 0; i < Math.min(2, call.arguments().size()) && found.isEmpty(); i++) {
            for (Code origin : call.arguments().get(i).origins()) {
                TypeName type = typeOf(origin);
                if (type != null && isMessage(type, call) && !isAskedFor(type, call, i)) {
                    found.add(type);
                    found.addAll(wrappedIn(origin, type));
                }
            }
        }
        // MassTransit makes the message from an anonymous object, and the messenger from nothing.
        Code given = call.argument(0);
        boolean typeless = given == null || given.node().type().name().startsWith("anonymous_object");
        TypeName written = typeless && !call.name().startsWith("GetResponse")
                ? TypeName.of(Iterables.getFirst(call.typeArguments(), null))
                : null;
        return written != null && isMessage(written, call) ? List.of(written) : found;
    }

    /** Null if the value may be of many types, as that of a dispatcher's parameter is. */
    private static @Nullable TypeName typeOf(Code value) {
        if (value.isNew()) {
            return TypeName.of(value);
        }
        Symbol known = value.type();
        TypeName type = known == null ? madeByLibrary(value) : new TypeName(known);
        Symbol symbol = type == null ? null : type.symbol();
        return symbol == null || symbol.kind() == Kind.INTERFACE || CSharp.hasModifier(symbol, "abstract")
                ? null
                : type;
    }

    /** What a mapper, a serialiser or a generator of test data is asked for. */
    private static @Nullable TypeName madeByLibrary(Code value) {
        Code receiver = value.receiver();
        if (receiver == null || !value.isCall() || !MAKER.matcher(value.name()).matches()) {
            return null;
        }
        List<Code> asked = value.typeArguments();
        Symbol generator = asked.isEmpty() ? receiver.type() : null;
        for (Code supertype : generator == null ? List.<Code>of() : generator.supertypes()) {
            asked = supertype.name().endsWith("Faker") ? supertype.typeArguments() : asked;
        }
        return TypeName.of(Iterables.getLast(asked, null));
    }

    private static boolean isMessage(TypeName type, Code call) {
        Code receiver = call.receiver();
        return type.names().anyMatch(MESSAGE.asMatchPredicate())
                || Messages.isLocal(type)
                || Messages.isMessenger(receiver)
                || (receiver != null
                        && Stream.of(receiver.name(), receiver.typeName()).anyMatch(CARRIER.asMatchPredicate())
                        && (type.symbol() != null || call.name().matches("(Publish|Send)(Async)?")));
    }

    /** A function that takes just this type carries no messages in general. If it passes it on, it is the publisher. */
    private static boolean isAskedFor(TypeName type, Code call, int position) {
        Symbol function = call.symbol();
        List<Symbol> parameters = function == null
                ? List.of()
                : Lists.filter(function.parameters(), each -> !each.is(Declared.Modifier.EXTENDED));
        Code taken = position < parameters.size() ? parameters.get(position).type() : null;
        return taken != null && taken.name().equals(type.name());
    }

    /** The commands that a generic command is made of, which its handler sends on. */
    private static List<TypeName> wrappedIn(Code origin, TypeName wrapper) {
        return origin.arguments().stream()
                .map(argument -> typeOf(argument.origin()))
                .filter(Objects::nonNull)
                .filter(inner -> origin.isNew()
                        && origin.typeArguments().stream()
                                .anyMatch(each -> each.name().equals(inner.name()))
                        && Messages.isLocal(wrapper)
                        && inner.names().anyMatch(name -> name.matches("I(Request|Command|Query)")))
                .toList();
    }

    private static boolean isMocked(Code call) {
        Code receiver = call.receiver();
        Code made = receiver == null ? null : receiver.origin();
        Code next = call.chained();
        if ((made != null
                        && (MOCKING.matcher(made.name()).matches()
                                || made.name().matches("For|Fake|Of|Object")))
                || (next != null && MOCKING.matcher(next.name()).matches())) {
            return true;
        }
        Symbol holder = call.holder();
        Code lambda = holder.kind() == Kind.LAMBDA ? holder.code() : null;
        Node outer = lambda == null ? null : lambda.node().parent();
        while (outer != null && outer.type().name().startsWith("argument")) {
            outer = outer.parent();
        }
        return outer != null && call.at(outer).name().matches("Setup\\w*|Verify|CallTo|When");
    }
}
