package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class NestRoutesTest {
    @Test
    void prefixesVersionsAndModulePathsArePutTogether() {
        check("""
            --- src/main.ts
            import { NestFactory } from '@nestjs/core';
            import { AppModule } from './app.module';
            import { configure } from './configure';
            async function start() {
              const app = await NestFactory.create(AppModule);
              configure(app);
            }
            --- src/configure.ts
            export function configure(app) {
              app.setGlobalPrefix('api', { exclude: [{ path: 'health', method: RequestMethod.GET }] });
              app.enableVersioning({ type: VersioningType.URI });
            }
            --- src/app.module.ts
            import { Module } from '@nestjs/common';
            import { RouterModule } from '@nestjs/core';
            import { Cats } from './cats/cats';
            @Module({ controllers: [Cats] })
            class CatsModule {}
            @Module({ imports: [RouterModule.register([{ path: 'zoo', children: [{ path: 'pets', module: CatsModule }] }])] })
            export class AppModule {}
            --- src/cats/base.ts
            import { Get } from '@nestjs/common';
            export class Base {
              @Get()
              list() {}
              @Get('hidden')
              other() {}
            }
            --- src/cats/cats.ts
            import { Controller, Post, Version } from '@nestjs/common';
            import { Base } from './base';
            @Controller({ path: 'cats', version: '1' }) [[route GET /api/v1/zoo/pets/cats Base.list]]
            export class Cats extends Base {
              @Version('2')
              @Post(':id/feed') [[route POST /api/v2/zoo/pets/cats/{id}/feed Cats.feed]]
              feed() {}
              other() {}
            }
            --- src/health.ts
            import { Controller, Get } from '@nestjs/common';
            @Controller()
            export class Health {
              @Get(['health', 'ready']) [[route GET /health Health.check]] [[route GET /api/ready Health.check]]
              check() {}
            }
            export class NoController {
              @Get('none')
              none() {}
            }
            --- test/health.e2e-spec.ts
            import * as request from 'supertest';
            it('is ready', () => request(app.getHttpServer()).get('/ready')); [[requests Health.check]]
            """);
    }
}
