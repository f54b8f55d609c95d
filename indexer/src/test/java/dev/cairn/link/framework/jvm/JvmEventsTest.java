package dev.cairn.link.framework.jvm;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class JvmEventsTest {
    @Test
    void applicationEventsReachTheListenersOfTheirSupertypes() {
        check("""
            --- a/Events.java
            package a;
            interface OrderEvent {}
            class Paid extends ApplicationEvent implements OrderEvent {}
            class Lost {}
            class Billed {}
            interface Port { void publish(Object event); }
            --- b/Paid.java
            package b;
            import org.springframework.context.event.EventListener;
            class Paid { @EventListener void namesake(Paid event) {} }
            --- a/Ears.java
            package a;
            import org.springframework.context.*;
            import org.springframework.context.event.EventListener;
            class Ears implements ApplicationListener<Lost> {
                public void onApplicationEvent(Lost event) {}
                @EventListener void any(OrderEvent event) {}
                @TransactionalEventListener(classes = {Paid.class}) Billed paid() {
                    return new Billed(); [[delivers Clerk.billed]]
                }
                void deaf(Paid event) {}
            }
            --- a/Clerk.kt
            package a
            import org.springframework.context.event.EventListener
            class Clerk(val events: ApplicationEventPublisher) {
                @EventListener(Billed::class) fun billed() {}
                fun lose() = events.publishEvent(Lost()) [[delivers Ears.onApplicationEvent]]
            }
            --- a/Shop.java
            package a;
            import org.springframework.context.ApplicationEventPublisher;
            class Shop {
                ApplicationEventPublisher events;
                void pay() {
                    Object paid = new Paid();
                    events.publishEvent(paid); [[delivers Ears.any]] [[delivers Ears.paid]]
                }
                void lose(Port port) {
                    raise(new Lost()); [[delivers Ears.onApplicationEvent]]
                    port.publish(new Billed()); [[delivers? Clerk.billed]]
                }
                void raise(Object event) { events.publishEvent(event); }
            }
            """);
    }

    @Test
    void kafkaTopics() {
        check("""
            --- out/src/main/resources/application.yml
            topics: {orders: orders, more: {paid-bills: bills}}
            --- out/src/main/java/Topics.java
            @ConfigurationProperties(prefix = "topics") record Topics(String orders, More more) {}
            class More { String paidBills = "old"; String getPaidBills() { return paidBills; } }
            --- out/src/main/java/Out.java
            import org.springframework.kafka.core.KafkaTemplate;
            class Out {
                KafkaTemplate<String, String> kafka;
                @Value("${topics.orders}") String orders;
                void run(String topic, Mailer mailer) {
                    kafka.send(orders, "key", "text"); [[delivers In.orders]]
                    kafka.send(new ProducerRecord<>("bills", "text")); [[delivers In.bills]]
                    kafka.send(MessageBuilder.withPayload(1).setHeader(KafkaHeaders.TOPIC, "bills").build()); [[delivers In.bills]]
                    sendTo("plain"); [[delivers In.poll]]
                    kafka.send(topic, "text");
                    mailer.send("orders", "text");
                }
                void bound(Topics topics, StreamsBuilder streams) {
                    kafka.send(topics.orders(), "text"); [[delivers In.orders]]
                    streams.stream("in").to(topics.more().getPaidBills()); [[delivers In.bills]]
                    kafka.send("in", "text"); [[delivers Out.bound]]
                }
                void sendTo(String topic) { kafka.send(topic, "text"); }
            }
            --- in/src/main/java/In.java
            import org.springframework.kafka.annotation.KafkaListener;
            class In {
                @KafkaListener(topics = {"${orders:orders}", "${unset}"}) @SendTo("bills")
                String orders(String text) { return text; } [[delivers In.bills]]
                @KafkaListener(id = "orders", topics = "bills") void bills(String text) {}
                void poll(KafkaConsumer<String, String> consumer) { consumer.subscribe(List.of("plain")); }
            }
            """);
    }

    @Test
    void rabbitMessagesFollowTheBindings() {
        check("""
            --- Wiring.java
            import org.springframework.amqp.core.*;
            class Wiring {
                static final String SHOP = "shop";
                Queue mails() { return QueueBuilder.durable("mails").build(); }
                @Bean TopicExchange exchange() { return new TopicExchange(SHOP); }
                @Bean Binding binding(TopicExchange topic) { return BindingBuilder.bind(mails()).to(topic).with("order.*"); } [[injects Wiring.exchange]]
                @Bean Binding all() { return BindingBuilder.bind(new Queue("log")).to(new FanoutExchange("all")); }
            }
            --- In.java
            import org.springframework.amqp.rabbit.annotation.*;
            class In {
                @RabbitListener(queues = "mails") void mail(String text) {}
                @RabbitListener(bindings = @QueueBinding(value = @Queue, exchange = @Exchange("shop"), key = "#.lost"))
                void lost(String text) {}
            }
            @RabbitListener(queues = "log") class Log { @RabbitHandler void write(String text) {} void other() {} }
            --- Out.java
            import org.springframework.amqp.rabbit.core.RabbitTemplate;
            class Out {
                void run(RabbitTemplate rabbit, String key) {
                    rabbit.convertAndSend(Wiring.SHOP, "order.paid", "text"); [[delivers In.mail]]
                    rabbit.convertAndSend("shop", "order.big.lost", "text"); [[delivers In.lost]]
                    rabbit.convertAndSend("mails", "text", message -> message); [[delivers In.mail]]
                    rabbit.convertAndSend("all", key, "text"); [[delivers Log.write]]
                    rabbit.convertAndSend("shop", key, "text");
                    rabbit.convertAndSend("shop", "mails", "text");
                }
            }
            """);
    }
}
