package dev.cairn.link.framework.dotnet;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The channels of typed events, commands and messages. Both ends work one out from the type alone. */
final class Messages {
    private static final Pattern LOCAL = Pattern.compile(
            "I(Base|Stream)?Request|INotification|I(Command|Query)|\\w*DomainEvent\\w*|\\w+ChangedMessage");

    private Messages() {}

    /** Whether a mediator passes it within one process. */
    static boolean isLocal(TypeName type) {
        Symbol parent = type.symbol() == null ? null : type.symbol().parent();
        return (parent != null && parent.kind().isType())
                || (type.names().anyMatch(LOCAL.asMatchPredicate())
                        && type.names().noneMatch(name -> name.contains("Integration")));
    }

    /** @param local whether it stays in the process whatever its type is */
    static void add(Endpoint.Role role, TypeName type, boolean local, int line, Target code, Findings findings) {
        Terms terms = local || isLocal(type)
                ? new Terms(role, "dotnet:" + type.id(), "", "", Trait.IN_PROCESS)
                : new Terms(role, "event:" + type.simpleName(), "", "");
        findings.add(
                terms, line, code, type.symbol() == null ? null : type.symbol().target());
    }

    /** Whether a value carries events only within its process: a messenger, or the eventing of Aspire's app host. */
    static boolean isLocalCarrier(@Nullable Code value) {
        return value != null
                && (isMessenger(value)
                        || value.typeName().equals("IDistributedApplicationEventing")
                        || (value.name().equals("Eventing") && value.symbol() == null));
    }

    /** Whether a value is the community toolkit's messenger. */
    static boolean isMessenger(@Nullable Code value) {
        return value != null
                && Stream.of(value.typeName(), value.name(), value.receiverName())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).endsWith("messenger"));
    }
}
