package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RabbitMQ through amqplib. A message goes to a queue, or to an exchange whose bindings pass it on to queues. */
final class Amqplib implements Framework {
    private static final String EXCHANGE = "amqp-exchange:";
    private static final String QUEUE = "amqp:";
    private static final Set<String> METHODS = Set.of("sendToQueue", "publish", "consume", "bindQueue");
    private static final Pattern CHANNEL = Pattern.compile("(?i)ch\\d?|.*channel(wrapper)?");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(METHODS)
                && (file.imports("amqplib", "amqp-connection-manager") || Packages.dependsOn(file, "amqplib"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code receiver = METHODS.contains(call.name()) ? call.receiver() : null;
            List<Code> given = call.arguments();
            if (receiver != null
                    && given.size() >= 2
                    && (CHANNEL.matcher(receiver.name()).matches()
                            || receiver.library().startsWith("amqp"))) {
                read(call, given, findings);
            }
        }
    }

    private static void read(Code call, List<Code> given, Findings findings) {
        Code first = given.get(0);
        switch (call.name()) {
            case "sendToQueue" -> Events.publish(queue(first), Trait.NONE, call, null, findings);
            case "consume" -> Events.consume(queue(first), Trait.NONE, call, Handlers.of(given.get(1)), null, findings);
            case "publish" -> {
                // The exchange without a name passes a message to the queue that its key names.
                Terms terms = first.text().isEmpty()
                        ? new Terms(Endpoint.Role.PUBLISH, queue(given.get(1)), "", "")
                        : new Terms(
                                Endpoint.Role.PUBLISH,
                                EXCHANGE + first.text(),
                                given.get(1).text(),
                                "");
                findings.add(terms, call.line(), call.target(), null);
            }
            default -> {
                String exchange = given.get(1).text();
                String key = isFanout(exchange, call.file())
                        ? "#"
                        : given.size() > 2 ? given.get(2).text() : "";
                if (!(exchange + key).contains(Endpoint.UNKNOWN)) {
                    findings.add(
                            new Terms(Endpoint.Role.BIND, EXCHANGE + exchange, key, queue(first)),
                            call.line(),
                            call.target(),
                            null);
                }
            }
        }
    }

    /** A queue that the broker names is known by the value that holds its name. */
    private static String queue(Code name) {
        Code origin = name.origin();
        Code reply = origin.name().equals("queue") && !origin.isCall() ? origin.receiver() : null;
        Code declared = reply != null && reply.origin().name().equals("assertQueue")
                ? reply.origin().argument(0)
                : null;
        String text = Objects.requireNonNullElse(declared, name).text();
        return QUEUE + (text.isEmpty() || text.equals(Endpoint.UNKNOWN) ? localName(origin, reply) : text);
    }

    private static String localName(Code origin, @Nullable Code reply) {
        return reply == null ? origin.id() : reply.id() + ".queue";
    }

    private static boolean isFanout(String exchange, SourceFile file) {
        return file.calls().stream()
                .filter(call -> call.name().equals("assertExchange"))
                .map(call -> Lists.map(call.arguments(), Code::text))
                .anyMatch(given -> given.size() > 1
                        && given.get(0).equals(exchange)
                        && given.get(1).equals("fanout"));
    }
}
