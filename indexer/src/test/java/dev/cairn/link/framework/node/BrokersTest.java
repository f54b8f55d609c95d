package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class BrokersTest {
    @Test
    void rabbitQueuesAndExchanges() {
        check("""
            --- shop.js
            const amqp = require('amqplib');
            async function buy(redis, body) {
              const connection = await amqp.connect();
              const link = await connection.createChannel();
              link.sendToQueue('mail', body); [[delivers mail]]
              link.publish('', 'mail', body); [[delivers mail]]
              link.publish('orders', 'order.paid', body); [[delivers ship]]
              link.publish('orders', 'user.paid', body);
              link.publish('logs', 'any', body); [[delivers log]]
              redis.publish('logs', body);
            }
            --- depot.js
            const amqp = require('amqplib');
            function mail() {}
            function ship() {}
            function log() {}
            async function start(channel) {
              const named = await channel.assertQueue('mail');
              channel.consume(named.queue, mail);
              const own = await channel.assertQueue('');
              await channel.bindQueue(own.queue, 'orders', 'order.*');
              channel.consume(own.queue, ship);
              await channel.assertExchange('logs', 'fanout');
              const { queue } = await channel.assertQueue('');
              await channel.bindQueue(queue, 'logs', '');
              channel.consume(queue, log);
            }
            """);
    }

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
