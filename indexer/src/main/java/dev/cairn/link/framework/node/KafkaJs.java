package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The producers and consumers of kafkajs. */
final class KafkaJs implements Framework {
    private static final Set<String> METHODS = Set.of("send", "sendBatch", "subscribe");
    private static final Pattern ROLE = Pattern.compile("(?i).*(producer|consumer)");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("kafkajs")
                || (Scripts.callsOn(file, METHODS, on -> ROLE.matcher(on.name()).matches())
                        && Packages.dependsOn(file, "kafkajs"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code receiver = METHODS.contains(call.name()) ? call.receiver() : null;
            Code options = call.argument(0);
            if (receiver == null
                    || options == null
                    || !(receiver.library().startsWith("kafkajs")
                            || ROLE.matcher(receiver.name()).matches())) {
                continue;
            }
            for (String topic : topics(options)) {
                if (call.name().equals("subscribe")) {
                    Events.consume("kafka:" + topic, Trait.NONE, call, handler(call, receiver), null, findings);
                } else {
                    Events.publish("kafka:" + topic, Trait.NONE, call, null, findings);
                }
            }
        }
    }

    private static List<String> topics(Code options) {
        List<Code> topics = new ArrayList<>(Scripts.listed(options, "topics"));
        for (Code record : Lists.concat(List.of(options), Scripts.listed(options, "topicMessages"))) {
            topics.addAll(Scripts.listed(record, "topic"));
        }
        return Lists.map(topics, Code::text);
    }

    /** What the same consumer is run with; else the code that subscribes. */
    private static Target handler(Code subscribe, Code consumer) {
        for (Code call : subscribe.file().calls()) {
            Code receiver = call.name().equals("run") ? call.receiver() : null;
            Code options = receiver != null && receiver.id().equals(consumer.id()) ? call.argument(0) : null;
            Code handler =
                    options == null ? null : Lists.firstOf(List.of("eachMessage", "eachBatch"), options::property);
            if (handler != null) {
                return Handlers.of(handler);
            }
        }
        return subscribe.target();
    }
}
