package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class NestEventsTest {
    @Test
    void eventsByName() {
        check("""
            --- orders.ts
            import { EventEmitter2, OnEvent } from '@nestjs/event-emitter';
            import { ClientProxy, MessagePattern } from '@nestjs/microservices';
            class Paid {}
            export class Orders {
              constructor(private events: EventEmitter2, private client: ClientProxy, private socket: Socket) {}
              buy() {
                this.events.emit('order.created'); [[delivers Mail.created]]
                this.events.emitAsync(Paid.name, new Paid()); [[delivers Mail.paid]]
                this.client.send({ cmd: 'sum' }, []); [[delivers Mail.sum]]
                this.socket.emit('order.created');
              }
            }
            export class Mail {
              @OnEvent('order.created')
              created() {}
              @OnEvent(Paid.name)
              paid() {}
              @MessagePattern({ cmd: 'sum' })
              sum() {}
            }
            """);
    }

    @Test
    void commandsAndEventsByClass() {
        check("""
            --- orders.ts
            import { AggregateRoot, CommandBus, CommandHandler, EventsHandler, ofType, Saga } from '@nestjs/cqrs';
            class Buy {}
            class Bought {}
            class Shop {
              constructor(private readonly commands: CommandBus) {}
              buy(db) {
                const command = new Buy();
                db.execute(command);
                return this.commands.execute(command); [[delivers BuyHandler.execute]]
              }
            }
            class Order extends AggregateRoot {
              close() { this.apply(new Bought()); } [[delivers Mail.handle]] [[delivers Sagas.bought]]
            }
            @CommandHandler(Buy)
            class BuyHandler { execute() {} }
            @EventsHandler(Bought)
            class Mail { handle() {} }
            class Sagas {
              @Saga()
              bought = (events) => events.pipe(ofType(Bought));
            }
            """);
    }
}
