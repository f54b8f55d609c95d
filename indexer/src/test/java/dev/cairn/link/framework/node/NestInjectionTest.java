package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class NestInjectionTest {
    @Test
    void providersByClassAndByToken() {
        check("""
            --- package.json
            {"dependencies": {"@nestjs/common": "11"}}
            --- parts.ts
            export const CLOCK = Symbol('clock');
            export const DB = 'DB';
            export abstract class Store {}
            export class SqlStore extends Store {}
            export class Mailer {}
            export class Unlisted {}
            export const clock = { now: 1 };
            --- db.providers.ts
            import { DB, Mailer } from './parts';
            function connect(mailer) {}
            export const dbProviders = [{ provide: DB, useFactory: connect, inject: [Mailer] }]; [[injects Mailer]]
            --- app.module.ts
            import { Module } from '@nestjs/common';
            import { CLOCK, clock, Mailer, SqlStore, Store } from './parts';
            import { dbProviders } from './db.providers';
            @Module({
              providers: [
                Mailer,
                ...dbProviders,
                { provide: Store, useClass: SqlStore },
                { provide: CLOCK, useValue: clock },
                { provide: 'POST', useExisting: Mailer }, [[injects Mailer]]
              ],
            })
            export class AppModule {}
            --- orders.ts
            import { forwardRef, Inject, Injectable } from '@nestjs/common';
            import { CLOCK, Mailer, Store, Unlisted } from './parts';
            @Injectable()
            export class Orders {
              @Inject(CLOCK) private clock; [[injects clock]]
              constructor(
                private readonly store: Store, [[injects SqlStore]]
                @Inject('DB') db: Store, [[injects connect]]
                @Inject('POST') post, [[injects Mailer]]
                @Inject(forwardRef(() => Mailer)) mailer, [[injects Mailer]]
                @InjectRepository(Orders) repository: Store,
                unlisted: Unlisted,
              ) {}
            }
            export class Plain {
              constructor(mailer: Mailer) {}
            }
            """);
    }

    @Test
    void aChoiceAtRunTimeIsAGuess() {
        check("""
            --- app.ts
            import { Injectable, Module } from '@nestjs/common';
            abstract class Store {}
            class Disk {}
            class Memory {}
            @Injectable()
            class Orders {
              constructor(store: Store) {} [[injects? Disk]] [[injects? Memory]]
            }
            @Module({ providers: [{ provide: Store, useClass: process.env.CI ? Memory : Disk }] })
            class App {}
            """);
    }
}
