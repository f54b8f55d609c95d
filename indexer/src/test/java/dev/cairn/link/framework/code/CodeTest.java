package dev.cairn.link.framework.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Project;
import dev.cairn.link.framework.FrameworkFixture;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** In each snippet, the first argument of a call of "probe" is to give the second. */
class CodeTest {
    @Test
    void stringsInTypeScript() {
        check(Code::text, """
            --- paths.ts
            export const BASE = '/api';
            export const PATHS = { users: `${BASE}/users`, one: (id: string) => `${BASE}/users/${id}` } as const;
            export function useUrls() { const full = (path: string) => BASE + path; return { full }; }
            export default '/default';
            --- main.ts
            import fallback, { BASE, PATHS, useUrls } from './paths';
            import * as all from './paths';
            function pick({ url }: any, other = '/other') { return url + other; }
            class Api {
              private root = BASE + '/v1';
              run(id: string) {
                const { full } = useUrls();
                let later;
                later = '/later';
                let added = '/added';
                added += id;
                probe(PATHS.users, '/api/users');
                probe(PATHS.one(id), '/api/users/{?}');
                probe(full('/x'), '/api/x');
                probe(`${this.root}/a`, '/api/v1/a');
                probe(all.BASE, '/api');
                probe(fallback, '/default');
                probe(process.env.PREFIX || '/prefix', '/prefix');
                probe(pick({ ...{ url: '/u' } }), '/u/other');
                probe(later, '/later');
                probe(added, '/added{?}');
                probe(new URL('/a', id).toString(), '{?}/a');
              }
            }
            """);
    }

    @Test
    void stringsInPython() {
        check(Code::text, """
            --- config.py
            class Settings:
                API: str = "/api"
            settings = Settings()
            --- main.py
            from config import settings
            class Client:
                def __init__(self):
                    self.base = settings.API + "/v1"
                def url(self, path):
                    return f"{self.base}/{path}"
                def run(self, id):
                    probe(f"{settings.API}/items/{id}", "/api/items/{?}")
                    probe(self.url(path="x"), "/api/v1/x")
                    probe("/a/%s/%s" % ("b", id), "/a/b/{?}")
                    probe("/a/{}".format(id) , "/a/{?}")
                    probe("/a" "/b", "/a/b")
                    probe(f"/{{id}}", "/{id}")
            base = "/outer"
            def shadowing():
                base = "/inner"
            probe(base, "/outer")
            """);
    }

    @Test
    void stringsInJavaAndKotlin() {
        check(Code::text, """
            --- a/Paths.java
            package a;
            public class Paths { public static final String API = "/api"; }
            --- a/Main.java
            package a;
            class Main {
                private String base = Paths.API + "/v1";
                String url(String path) { return base + path; }
                void run(int id) {
                    String local = url("/x/") + id;
                    probe(local, "/api/v1/x/{?}");
                    probe(String.format("%s/%d", base, id), "/api/v1/{?}");
                }
            }
            --- a/Other.kt
            package a
            const val ROOT = "/root"
            fun run(id: Int) {
                probe("$ROOT/a/${id}/${Paths.API}", "/root/a/{?}//api")
            }
            """);
    }

    @Test
    void stringsInOtherLanguages() {
        check(Code::text, """
            --- go.mod
            module example.com/app
            --- main.go
            package main
            const base = "/v1"
            func run(id int) {
                u, err := url.Parse(base + "/a")
                probe(u.String(), "/v1/a")
                probe(fmt.Sprintf("%s/feeds/%d", base, id), "/v1/feeds/{?}")
            }
            --- Main.cs
            class Main {
                private readonly string root = "api/catalog/";
                string Items => root + "items";
                void Run(int id) {
                    var uri = $"{root}items/{id:D}";
                    probe(uri, "api/catalog/items/{?}");
                    probe(Items, @"api/catalog/items");
                    probe(nameof(Run), "Run");
                    probe(Links.CombineUri(host, root, "/items"), "{?}/api/catalog/items");
                }
            }
            --- main.rb
            BASE = "/v1"
            def run(id)
              probe("#{BASE}/a/#{id}", '/v1/a/{?}')
              probe(:show, 'show')
            end
            --- main.php
            <?php
            function run($id) {
                $base = '/v1';
                probe($base . "/a/{$id}/$id", '/v1/a/{?}/{?}');
            }
            --- main.rs
            const BASE: &str = "/v1";
            fn run() {
                probe(&BASE.to_string(), "/v1");
            }
            """);
    }

    @Test
    void aCycleEndsInAnUnknownString() {
        check(Code::text, """
            --- main.js
            var a = b + b, b = a + a;
            function loop(x) { return loop(x) + loop(x); }
            probe(a, '{?}');
            probe(loop('/a'), '{?}');
            """);
    }

    @Test
    void namesInLibraries() {
        check(Code::library, """
            --- router.js
            const express = require('express');
            module.exports = express.Router();
            --- main.js
            import http from 'axios';
            const router = require('./router');
            const { Router } = require('express');
            const client = http.create({});
            probe(router.get('/'), 'express.Router().get()');
            probe(Router(), 'express.Router()');
            probe(client.post('/'), 'axios.create().post()');
            probe(fetch('/'), 'fetch()');
            --- main.py
            import requests as r
            from fastapi.testclient import TestClient
            def test(client: TestClient):
                probe(client.get("/"), "fastapi.testclient.TestClient().get()")
                with r.Session() as session:
                    probe(session.get("/"), "requests.Session().get()")
            --- main.go
            package main
            import "net/http"
            func serve(mux *http.ServeMux) {
                probe(mux.Handle("/"), "net/http.ServeMux().Handle()")
            }
            --- Main.java
            import org.web.RestTemplate;
            class Main {
                RestTemplate rest;
                void run() { probe(this.rest.put("/"), "org.web.RestTemplate().put()"); }
            }
            """);
    }

    @Test
    void annotationsWithTheirArguments() {
        Sources sources = sources("""
            --- A.java
            class A { /** Doc. */ @Other @web.Map(path = {"/a", "/b"}) void run(@Key("k") int id) {} }
            --- B.kt
            class B {
                @Other
                @Map(path = ["/a", "/b"])
                fun run(@Key("k") id: Int) {}
            }
            --- C.cs
            class C { [Other, Map(path = new[] {"/a", "/b"})] void run([Key("k")] int id) {} }
            --- d.ts
            class D {
              @Other
              @Map(['/a', '/b'])
              run(@Key('k') id: number) {}
            }
            --- e.py
            @Other
            @web.Map(path=["/a", "/b"])
            def run(): pass
            --- f.php
            <?php class F { #[Other, Map(path: ['/a', '/b'])] function run(#[Key('k')] $id) {} }
            """);
        for (String path : List.of("A.java", "B.kt", "C.cs", "d.ts", "e.py", "f.php")) {
            Symbol run = Iterables.find(
                    sources.at(path).symbols(), each -> each.name().equals("run"));
            assertThat(run.annotations()).as(path).extracting(Code::name).containsExactly("Other", "Map");
            assertThat(run.annotation("Map").argument(0, "path").elements())
                    .as(path)
                    .extracting(Code::text)
                    .containsExactly("/a", "/b");
            for (Symbol parameter : run.parameters()) {
                assertThat(parameter.annotation("Key").argument(0).text())
                        .as(path)
                        .isEqualTo("k");
            }
        }
    }

    private static void check(Function<Code, String> question, String application) {
        Sources sources = sources(application);
        List<Code> probes = FrameworkFixture.files(application).keySet().stream()
                .map(sources::at)
                .filter(file -> file.uses(Set.of("probe")))
                .flatMap(file -> file.calls().stream())
                .filter(call -> call.name().equals("probe"))
                .toList();
        assertThat(probes).hasSize(application.split("probe\\(", -1).length - 1).allSatisfy(probe -> {
            String expected = probe.argument(1).source().replaceAll("^@?.|.$", "");
            assertThat(question.apply(probe.argument(0))).as(probe.source()).isEqualTo(expected);
        });
    }

    private static Sources sources(String application) {
        FixtureProject files = new FixtureProject();
        FrameworkFixture.files(application)
                .forEach((path, text) -> files.add(FrameworkFixture.FORMATS.of(path), path, text));
        return new Sources(new Project("project", files), FrameworkFixture.CODE);
    }
}
