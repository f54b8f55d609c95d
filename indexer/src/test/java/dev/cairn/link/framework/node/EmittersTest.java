package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class EmittersTest {
    @Test
    void anEventReachesTheListenersOfItsOwnEmitter() {
        check("""
            --- bus.js
            const EventEmitter = require('node:events');
            module.exports = { orders: new EventEmitter(), users: new EventEmitter() };
            --- listeners.js
            const { orders, users } = require('./bus');
            function ship() {}
            function bill() {}
            function greet() {}
            orders.on('created', ship).once('paid', bill);
            users.on('created', greet);
            --- shop.js
            const { orders } = require('./bus');
            function buy(other) {
              orders.emit('created'); [[delivers ship]]
              orders.emit('paid'); [[delivers bill]]
              other.emit('created');
            }
            """);
    }

    @Test
    void anEventOfAClassIsNotHeardThroughItsSibling() {
        check("""
            --- jobs.ts
            import { EventEmitter } from 'events';
            enum Step { Done = 'done' }
            class Job extends EventEmitter {
              stop() { this.emit('stop'); } [[delivers stopped]]
            }
            class Upload extends Job {
              run() { this.emit(Step.Done); } [[delivers uploaded]] [[delivers finished]]
            }
            class Download extends Job {}
            function uploaded() {}
            function downloaded() {}
            function finished() {}
            function stopped() {}
            function watch(job: Job, upload: Upload) {
              job.on('done', finished);
              upload.on('done', uploaded);
              upload.on('stop', stopped);
              new Download().on('done', downloaded);
            }
            """);
    }
}
