package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class ExpressRoutesTest {
    @Test
    void routersAreMountedAcrossCommonJsFiles() {
        check("""
            --- package.json
            {"dependencies": {"express": "5"}}
            --- app.js
            const express = require('express');
            const app = express();
            const API = '/api';
            app.use(express.json());
            app.use(`${API}/users`, guard, require('./users'));
            const v2 = express.Router();
            app.use('/v2', v2);
            require('./probes')(v2);
            function home(req, res) { return app.get('title'); }
            app.get(['/', '/home'], home); [[route GET / home]] [[route GET /home home]]
            app.all('/files{/:name}', home); [[route * /files/{name?} home]]
            --- users.js
            const router = require('express').Router();
            const users = require('./controller');
            router.route('/:id')
              .get(users.show) [[route GET /api/users/{id} show]]
              .put([guard, wrap(users.save)]); [[route PUT /api/users/{id} save]]
            module.exports = router;
            --- controller.js
            function show(req, res) {}
            function save(req, res) {}
            module.exports = { show, save };
            --- probes.js
            function health(req, res) {}
            module.exports = function (r) {
              r.get('/health', health); [[route GET /v2/health health]]
            };
            """);
    }

    @Test
    void factoriesTablesAndClasses() {
        check("""
            --- app.ts
            import express from 'express';
            import { cats, dogs } from './pets';
            import { Admin } from './admin';
            const app = express();
            const table = [{ path: '/cats', router: cats }, { path: '/dogs', router: dogs }];
            table.forEach((row) => app.use(row.path, row.router));
            for (const { path, router } of [{ path: '/old', router: cats }]) { app.use(path, router); }
            app.use(process.env.ADMIN_PREFIX, new Admin().router);
            --- pets.ts
            import { Router } from 'express';
            function ping() {}
            function purr() {}
            function bark() {}
            function make() {
              const router = Router();
              router.head('/ping', ping); [[route HEAD /cats/ping ping]] [[route HEAD /dogs/ping ping]] [[route HEAD /old/ping ping]]
              return router;
            }
            export const cats = make();
            export const dogs = make();
            cats.get('/purr', purr); [[route GET /cats/purr purr]] [[route GET /old/purr purr]]
            dogs.get('/bark', bark); [[route GET /dogs/bark bark]]
            --- admin.ts
            import { Router } from 'express';
            export class Admin {
              router: Router;
              constructor() {
                this.router = Router();
                this.router.post('/ban', this.ban.bind(this)); [[route POST /{?}/ban Admin.ban]]
              }
              ban() {}
            }
            --- pets.test.ts
            import express from 'express';
            import { dogs } from './pets';
            express().use('/elsewhere', dogs);
            """);
    }

    @Test
    void aTestDoesNotReachAnotherTestsCopyOfARoute() {
        check("""
            --- app.js
            require('express')().get('/home', function home(req, res) {}); [[route GET /home home]]
            --- test/own.test.js
            require('express')().get('/home', function copy(req, res) {}); [[route GET /home copy]]
            require('supertest')(app).get('/home'); [[requests copy]]
            --- test/app.test.js
            require('supertest')(app).get('/home'); [[requests home]]
            """);
    }

    @Test
    void aTestsPathsStartAtTheApplicationThatItIsGiven() {
        check("""
            --- admin.js
            import express from 'express';
            export const admin = express();
            admin.get('/users', function users(req, res) {}); [[route GET /admin/users users]]
            --- load.js
            import express from 'express';
            import { admin } from './admin';
            export default ({ app }) => { app.use('/admin', admin); };
            --- admin.test.js
            import request from 'supertest';
            import { admin } from './admin';
            const response = await request(admin).get('/users'); [[requests users]]
            response.get('/users');
            """);
    }

    @Test
    void otherCallsOfGetAreNoRoutes() {
        check("""
            --- app.js
            const express = require('express');
            const redis = require('redis').createClient();
            function home(req, res) { req.get('Host'); }
            function load(store, app) {
              store.get('/key', (error, value) => {});
              app.get('/key', { fresh: true });
              redis.get('/key', home);
              new Map().get('/key');
            }
            express().get('/', home); [[route GET / home]]
            """);
    }
}
