package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.calls;
import static dev.cairn.link.generic.LinkFixture.links;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import dev.cairn.link.Link;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScriptLinksTest {
    @Test
    void aFunctionIsFoundUnderAnotherNameAsTheDefaultAndThroughAConstant() {
        assertThat(calls("""
            === lib.ts
            function compute() {}
            export { compute as renamed };
            export default compute;
            export const alias = compute;
            === main.ts
            import whatever, { renamed, alias } from './lib.js';
            function a() { renamed(); }
            function b() { whatever(); }
            function c() { alias(); }
            """)).containsExactly("a -> compute", "b -> compute", "c -> compute");
    }

    @Test
    void aCallOnAnInjectedFieldGoesToItsType() {
        assertThat(calls("""
            === mailer.ts
            export class Mailer { send() {} }
            === outbox.ts
            import { Mailer } from './mailer';
            class Outbox { constructor(private mailer: Mailer) {} send() { this.mailer.send(); } }
            """)).containsExactly("Outbox.send -> Mailer.send");
    }

    @Test
    void followsReExportsPathAliasesAndWorkspacePackages() {
        assertThat(calls("""
            === tsconfig.base.json
            { "compilerOptions": { "baseUrl": ".", /* why */ "paths": { "@lib/*": ["libs/*"], } } }
            === app/tsconfig.json
            { "extends": "../tsconfig.base" }
            === libs/util/index.ts
            export * from './index';
            export * from './hidden';
            export * from './pad';
            export * as text from './pad';
            === libs/util/hidden.ts
            function pad(a, b) {}
            === libs/util/pad.ts
            export function pad() {}
            === packages/log/package.json
            { "name": "@acme/log", "main": "dist/index.js" }
            === packages/log/src/index.ts
            export const warn = make();
            === app/main.ts
            import { pad, text } from '@lib/util';
            import * as log from '@acme/log';
            function main() { pad(); text.pad(); log.warn(); }
            """)).containsExactly("main -> pad", "main -> pad", "main -> warn");
    }

    @Test
    void typesFlowThroughResultsPromisesAndCallbacks() {
        assertThat(calls("""
            === a.ts
            class User { save() {} }
            type Visitor<T> = (item: T) => void;
            class Repo<T> { async find(): Promise<T | undefined> {} each(visit: Visitor<T>) {} }
            const make = () => new Repo<User>();
            async function awaited() { const user = await make().find(); user?.save(); }
            function callback(repo: Repo<User>) { repo.each(user => user.save()); }
            function loop(users: User[], { owner }: { owner: User }) { for (const user of users) user.save(); owner.save(); }
            """))
                .containsExactlyInAnyOrder(
                        "make -> Repo",
                        "awaited -> make",
                        "awaited -> Repo.find",
                        "awaited -> User.save",
                        "callback -> Repo.each",
                        "callback -> User.save",
                        "loop -> User.save",
                        "loop -> User.save");
    }

    @Test
    void shadowedNamesAndLibrariesHaveNoEdge() {
        assertThat(calls("""
            === a.ts
            import fs from 'fs';
            export function parse() {}
            export class Disk { readFile() {} push() {} }
            function a(parse) { parse(); }
            function b(unknown) { JSON.parse(''); fs.readFile(); 'text'.readFile(); unknown.push(); }
            """)).isEmpty();
    }

    private static final String COMMON_JS = """
        === layer.js
        module.exports = Layer;
        function Layer() { this.reset = function () { this.match(); }; }
        Layer.prototype.handle_request = function handle() { this.match(); this.reset(); };
        Layer.prototype.match = function () {};
        === utils.js
        exports.etag = function () { exports.weak(); };
        exports.weak = () => {};
        === router.js
        var Layer = require('./layer');
        const { etag } = require('./utils');
        var proto = module.exports = {};
        proto.use = function () { var layer = new Layer(); layer.match(); etag(); this.handle(); };
        proto.handle = function (stack) { stack[0].handle_request(); };
        === main.js
        require('./router').use();
        """;

    @Test
    void followsRequirePrototypesAndExportsAndMarksAGuess() {
        assertThat(calls(COMMON_JS))
                .containsExactlyInAnyOrder(
                        "Layer.reset -> Layer.match",
                        "Layer.handle_request -> Layer.match",
                        "Layer.handle_request -> Layer.reset",
                        "etag -> weak",
                        "main.js -> proto.use",
                        "proto.use -> Layer",
                        "proto.use -> Layer.match",
                        "proto.use -> etag",
                        "proto.use -> proto.handle",
                        "proto.handle -> Layer.handle_request (name_only)");
        assertThat(links(LinkType.IMPORTS, COMMON_JS))
                .containsExactlyInAnyOrder("main.js -> router.js", "router.js -> layer.js", "router.js -> etag");
    }

    @Test
    void manyNamesakesAreNotGuessed() {
        String classes = IntStream.range(0, 4)
                .mapToObj(i -> "class C" + i + " { render() {} }\n")
                .collect(Collectors.joining());
        assertThat(calls("=== a.js\n" + classes + "function f(view) { view.render(); }\n"))
                .isEmpty();
    }

    @Test
    void componentsAreCalledByTheirTags() {
        assertThat(calls("""
            === Button.tsx
            export function Button() {}
            export function div() {}
            === App.tsx
            import { Button, div } from './Button';
            const App = () => <div><Button>go</Button></div>;
            === Page.vue
            <script setup>
            import { Button } from './Button';
            function open() { Button(); }
            </script>
            """)).containsExactly("App -> Button", "open -> Button");
    }

    @Test
    void overloadsCountAsTheirImplementation() {
        assertThat(LinkFixture.project("""
            === a.ts
            function f(a: string): void;
            function f(a: number): void;
            function f(a: any) {}
            f(1);
            """)
                        .link(new GenericLinker())
                        .values()
                        .iterator()
                        .next())
                .extracting(Link::toPassage)
                .containsExactly(2);
    }

    @Test
    void aliasesAndSupertypesInCirclesEnd() {
        assertThat(calls("""
            === a.ts
            import { b, B } from './b';
            export const a = b;
            export class A extends B { f() { this.g(); a.nothing(); } }
            type T = T | T[];
            function h(t: T) { t.nothing(); }
            === b.ts
            import { a, A } from './a';
            export const b = a;
            export class B extends A { g() {} }
            """)).containsExactly("A.f -> B.g");
    }
}
