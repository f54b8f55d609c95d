package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class BrokersTest {
    @Test
    void kafkaTopics() {
        check("""
            --- shop.js
            const { Kafka } = require('kafkajs');
            const out = new Kafka({}).producer();
            async function buy(res) {
              await out.send({ topic: 'orders', messages: [] }); [[delivers ship]]
              await out.sendBatch({ topicMessages: [{ topic: 'refunds' }, { topic: 'other' }] }); [[delivers ship]]
              res.send({ topic: 'orders' });
            }
            --- depot.js
            const { Kafka } = require('kafkajs');
            function ship() {}
            async function start() {
              const consumer = new Kafka({}).consumer({});
              await consumer.subscribe({ topics: ['orders', 'refunds'] });
              await consumer.run({ eachMessage: ship });
            }
            """);
    }
}
