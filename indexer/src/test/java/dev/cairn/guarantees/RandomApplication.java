package dev.cairn.guarantees;

import dev.cairn.link.framework.FrameworkFixture;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A small application of several frameworks, whose files each have many versions. */
final class RandomApplication {
    private static final Pattern CHOICE = Pattern.compile("<<(.*?)>>", Pattern.DOTALL);

    /** Most choices are within bodies and values, which a file's shape does not cover. */
    private static final Map<String, String> TEMPLATES = FrameworkFixture.files("""
        --- api/paths.py
        PREFIX = "<</api|/api|/v2>>"
        --- api/main.py
        from fastapi import FastAPI
        from api.items import router
        from api.paths import PREFIX
        app = FastAPI()
        app.include_router(router, prefix=<<PREFIX|PREFIX|"/api">>)
        --- api/deps.py
        from typing import Annotated
        from fastapi import Depends
        def user(): pass
        def admin(): pass
        Caller = Annotated[str, Depends(<<user|admin>>)]
        --- api/items.py
        from fastapi import APIRouter
        from api.deps import Caller
        router = APIRouter(prefix="/items")<<|
        >>
        @router.<<get|get|post>>("/<<{id}|new>>")
        def <<read|fetch>>(caller: Caller): pass
        @router.post("/")
        def create(): pass
        --- web/client.js
        export function send(path) {
          return fetch('<</api|/api|/v2>>' + path, { method: '<<GET|GET|POST>>' });
        }
        --- web/page.js
        import { send } from './client';
        export function <<show|open>>(id) {
          return send(<<`/items/${id}`|'/items/new'|'/items/'>>);
        }
        export const both = () => [send('/items/old'), send('/items/7')];
        --- web/server.js
        const express = require('express');
        const app = express();
        app.use('<</api|/other>>', require('./routes'));
        --- web/routes.js
        const router = require('express').Router();
        function latest() {}
        router.get('/items/<<new|old>>', latest);
        module.exports = router;
        --- shop/Topics.java
        package shop;
        class Topics { static final String PAID = "<<paid|paid|sent>>"; }
        --- shop/Till.java
        package shop;
        import org.springframework.kafka.core.KafkaTemplate;
        import org.springframework.stereotype.Service;
        @Service
        class Till {
            private KafkaTemplate<String, String> kafka;
            Till(Store store) {}
            void pay() { kafka.send(<<Topics.PAID|"paid">>, "x"); }
        }
        --- shop/Store.java
        package shop;
        interface Store {}
        --- shop/Disk.java
        package shop;
        import org.springframework.kafka.annotation.KafkaListener;
        import org.springframework.stereotype.Component;
        @Component
        class Disk <<implements Store|implements Store|>> {
            @KafkaListener(topics = <<Topics.PAID|"paid">>)
            void <<keep|save>>(String event) {}
        }
        --- shop/Memory.java
        package shop;
        import org.springframework.context.annotation.Primary;
        import org.springframework.stereotype.Component;
        @Component <<@Primary|>>
        class Memory implements Store {}
        """);

    static final List<String> PATHS = List.copyOf(TEMPLATES.keySet());

    private RandomApplication() {}

    static String text(Random random, String path) {
        return CHOICE.matcher(TEMPLATES.get(path))
                .replaceAll(found -> Matcher.quoteReplacement(
                        RandomSources.pick(random, List.of(found.group(1).split("\\|", -1)))));
    }
}
