package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Kafka's topics, through Spring or through its own clients and streams. */
final class Kafka implements Framework, Messages {
    private static final String PREFIX = "kafka:";
    private static final Pattern SENDERS = Pattern.compile("Kafka\\w*(Template|Operations)|\\b(Kafka)?Producer\\b");
    private static final Pattern CONSUMERS = Pattern.compile("\\b((Kafka)?Consumer|StreamsBuilder)\\b");
    private static final Pattern STREAMS = Pattern.compile("\\b(KStream|KTable|StreamsBuilder)\\b");
    private static final Set<String> READS = Set.of("subscribe", "stream", "table", "globalTable");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework.kafka", "org.apache.kafka");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Listeners.Listener listener : Listeners.in(file, "KafkaListener", "KafkaHandler")) {
            List<String> topics = new ArrayList<>(Annotations.texts(file, listener.annotation(), "topics"));
            Annotations.values(listener.annotation(), "topicPartitions")
                    .forEach(partitions -> topics.add(Annotations.text(file, partitions, "topic")));
            topics.forEach(topic -> listener.consume(PREFIX + topic, findings));
            Symbol method = listener.method();
            String reply = Annotations.text(file, method.annotation("SendTo"), "value");
            if (!reply.isEmpty()) {
                new Channel(PREFIX + reply, Types.named(method.type()))
                        .add(Endpoint.Role.PUBLISH, method.line(), method.target(), findings);
            }
        }
        for (Code call : file.calls()) {
            Code topics = READS.contains(call.name()) ? call.argument(0) : null;
            if (topics != null && !Chains.typeOf(call.receiver(), CONSUMERS).isEmpty()) {
                Code list = topics.origin();
                for (Code topic : list.name().startsWith("singleton") ? list.arguments() : list.elements()) {
                    new Channel(PREFIX + Addresses.text(topic), null)
                            .add(Endpoint.Role.CONSUME, call.line(), call.target(), findings);
                }
            }
        }
    }

    @Override
    public boolean isSentFrom(SourceFile file) {
        return isUsedIn(file);
    }

    @Override
    public List<Channel> sent(Code call) {
        Code sink = call.name().equals("to") ? call.argument(0) : null;
        if (sink != null && !Chains.typeOf(call.receiver(), STREAMS).isEmpty()) {
            return List.of(new Channel(PREFIX + Addresses.text(sink), null));
        }
        Code first = call.name().matches("send(Default|AndReceive)?") ? call.argument(0) : null;
        if (first == null || Chains.typeOf(call.receiver(), SENDERS).isEmpty()) {
            return List.of();
        }
        Code made = first.origin();
        Code holder = made.isCall() && made.name().equals("ProducerRecord") ? made : call;
        Symbol subject = Messages.typeOf(Iterables.getLast(holder.arguments(), null));
        if (call.name().equals("sendDefault")) {
            String topic = AppSettings.resolve(call.file(), "${spring.kafka.template.default-topic}");
            return List.of(new Channel(PREFIX + topic, subject));
        }
        Code topic =
                holder.arguments().size() > 1 ? holder.argument(0) : Lists.firstOf(Chains.behind(first), Kafka::header);
        return topic == null ? List.of() : Lists.map(Addresses.of(topic), each -> new Channel(PREFIX + each, subject));
    }

    /** The topic that a call of a message's builder sets. */
    private static @Nullable Code header(Code call) {
        Code name = call.name().equals("setHeader") ? call.argument(0) : null;
        return name != null && name.name().equals("TOPIC") ? call.argument(1) : null;
    }
}
