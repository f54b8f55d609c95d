package dev.cairn.link.framework.jvm;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RabbitMQ through Spring AMQP. A message goes to a queue, or to an exchange whose bindings pass it on to queues. */
final class Rabbit implements Framework, Messages {
    private static final String EXCHANGE = "amqp-exchange:";
    private static final String QUEUE = "amqp:";
    private static final String ANY_KEY = "#";
    private static final Pattern SENDERS = Pattern.compile("(Rabbit|Amqp)\\w*(Template|Operations)");
    private static final Pattern SENDS =
            Pattern.compile("(convertAndSend|convertSendAndReceive(?:AsType)?|send(?:AndReceive)?)");
    private static final Pattern NAMING = Pattern.compile("Queue|\\w+Exchange|durable|nonDurable");
    private static final Pattern EXTRAS =
            Pattern.compile("CorrelationData|\\w*PostProcessor|ParameterizedTypeReference");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework.amqp");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Listeners.Listener listener : Listeners.in(file, "RabbitListener", "RabbitHandler")) {
            Code annotation = listener.annotation();
            List<String> queues = new ArrayList<>(Annotations.texts(file, annotation, "queues"));
            Annotations.values(annotation, "queuesToDeclare").forEach(queue -> queues.add(declared(file, queue)));
            Annotations.values(annotation, "bindings")
                    .forEach(binding -> queues.add(readBinding(binding, listener.method(), findings)));
            queues.forEach(queue -> listener.consume(QUEUE + queue, findings));
        }
        file.calls().forEach(call -> readBinding(call, findings));
    }

    @Override
    public boolean isSentFrom(SourceFile file) {
        return isUsedIn(file);
    }

    @Override
    public List<Channel> sent(Code call) {
        if (!SENDS.matcher(call.name()).matches()
                || Chains.typeOf(call.receiver(), SENDERS).isEmpty()) {
            return List.of();
        }
        List<Code> given = Lists.filter(call.arguments(), argument -> !isExtra(argument));
        if (given.size() < 2) {
            return List.of();
        }
        Symbol subject = Messages.typeOf(given.get(Math.min(2, given.size() - 1)));
        String exchange = given.size() > 2
                ? nameOf(given.get(0))
                : AppSettings.of(call.file()).get("spring.rabbitmq.template.exchange");
        Code routing = given.get(given.size() > 2 ? 1 : 0);
        return Lists.map(
                Addresses.text(routing).equals(Endpoint.UNKNOWN) ? List.of(nameOf(routing)) : Addresses.of(routing),
                key -> exchange.isEmpty()
                        ? new Channel(QUEUE + key, subject)
                        : new Channel(EXCHANGE + exchange, key, Trait.NONE, subject));
    }

    /** Whether an argument is one of those that may follow the message. */
    private static boolean isExtra(Code argument) {
        Code origin = argument.origin();
        return origin.node().type().name().matches("lambda_\\w+|\\w+_reference")
                || EXTRAS.matcher(origin.isCall() ? origin.name() : "").matches()
                || EXTRAS.matcher(argument.typeName()).matches();
    }

    /** Reads a {@code @QueueBinding}, and gives its queue. One without a name is its listener's own. */
    private static String readBinding(Code binding, Symbol listener, Findings findings) {
        SourceFile file = listener.file();
        String named = declared(file, binding.named("value"));
        String queue = named.isEmpty() ? listener.id() : named;
        Code exchange = binding.named("exchange");
        Code type = exchange == null ? null : exchange.named("type");
        List<String> keys = type != null && Ascii.toLowerCase(type.source()).contains("fanout")
                ? List.of(ANY_KEY)
                : Annotations.texts(file, binding, "key");
        for (String key : keys.isEmpty() ? List.of("") : keys) {
            bind(declared(file, exchange), key, queue, binding, findings);
        }
        return queue;
    }

    /** Reads {@code BindingBuilder.bind(queue).to(exchange).with(key)} or {@code new Binding(…)}. */
    private static void readBinding(Code call, Findings findings) {
        List<Code> given = call.name().equals("bind") || call.name().equals("Binding") ? call.arguments() : List.of();
        if (given.size() == 5) {
            bind(nameOf(given.get(2)), nameOf(given.get(3)), nameOf(given.get(0)), call, findings);
        }
        List<Code> chain = given.size() == 1 ? CallChains.from(call) : List.of();
        Code exchange = Chains.argument(chain, "to");
        if (exchange != null && chain.stream().noneMatch(each -> each.name().startsWith("where"))) {
            Code key = Chains.argument(chain, "with");
            String queue = nameOf(given.get(0));
            String pattern = key != null ? nameOf(key) : chain.size() > 2 ? queue : ANY_KEY;
            bind(nameOf(exchange), pattern, queue, call, findings);
        }
    }

    private static void bind(String exchange, String key, String queue, Code at, Findings findings) {
        if (!(exchange + key + queue).contains(Endpoint.UNKNOWN)) {
            findings.add(
                    new Terms(Endpoint.Role.BIND, EXCHANGE + exchange, key, QUEUE + queue),
                    at.line(),
                    at.target(),
                    null);
        }
    }

    private static String declared(SourceFile file, @Nullable Code annotation) {
        return Annotations.text(file, annotation, "value", "name");
    }

    /** A text, or the name of a queue or an exchange that is made here or injected from a bean of the same file. */
    private static String nameOf(Code value) {
        Code receiver = value.name().equals("getName") || value.name().equals("name") ? value.receiver() : null;
        Code named = receiver == null ? value : receiver;
        Symbol injected = named.origin().isCall() ? null : named.origin().symbol();
        Symbol bean = injected == null ? null : Beans.declaredFor(injected);
        Code made = bean == null ? named : Iterables.getLast(bean.results(), named);
        Code name = Lists.firstOf(
                Chains.behind(made), call -> NAMING.matcher(call.name()).matches() ? call.argument(0) : null);
        return Addresses.text(name == null ? value : name);
    }
}
