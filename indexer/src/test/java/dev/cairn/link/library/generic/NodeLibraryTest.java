package dev.cairn.link.library.generic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NodeLibraryTest {
    private final LibraryFixture libraries = new LibraryFixture();

    @Test
    void aDeclarationLeadsToTheCodeBesideIt() {
        libraries.with("salt", """
                === package.json
                {"exports": {".": {"types": "./dist/index.d.ts", "import": "./dist/index.js"}}}
                === dist/index.d.ts
                export declare function shaker(): Shaker;
                export declare class Shaker { shake(): this; weigh(): Scale }
                export interface Scale { read(): number }
                === dist/index.js
                function s() { return new S(); }
                class S { shake() { return this; } }
                export { s as shaker, S as Shaker };
                """).check("""
                === app.ts
                import { shaker } from "salt";
                const made = shaker();  <- salt/dist/index.js#s
                made.shake()  <- salt/dist/index.js#S.shake
                  .weigh()  <- salt/dist/index.d.ts#Shaker.weigh
                  .read();  <- salt/dist/index.d.ts#Scale.read
                """);
    }

    @Test
    void aModuleMayBeAFunctionWithoutAName() {
        libraries.with("salt", """
                === index.js
                module.exports = { grind: require("./grind"), pour: require("./pour") };
                === grind.js
                module.exports = function (grains) {};
                === pour.js
                module.exports = async (grains) => {};
                """).check("""
                === app.ts
                import salt, { pour } from "salt";
                salt.grind(1);  <- salt/grind.js#exports
                pour(1);  <- salt/pour.js#exports
                """);
    }

    @Test
    void aTypesPackageDescribesCommonJs() {
        libraries.with("salt", """
                === package.json
                {"main": "lib/main"}
                === lib/main.js
                module.exports = function grind() {};
                """).with("@types/salt", """
                === index.d.ts
                declare function salt(): salt.Grains;
                declare namespace salt { interface Grains { count(): number } }
                export = salt;
                """).check("""
                === app.ts
                import salt from "salt";
                salt().count();  <- salt/lib/main.js#grind, @types/salt/index.d.ts#salt.Grains.count
                """);
    }

    @Test
    void aBarrelOpensOnlyTheFileThatIsNamed() {
        libraries
                .with("salt", """
                === index.js
                export * from "./pour.js";
                export * from "./shake.js";
                === pour.js
                export function pour() {}
                === shake.js
                export function shake() {}
                """)
                .with("mill", "=== index.js\nexport function shake() {}\n")
                .check("""
                === app.js
                import { shake } from "salt";
                shake();  <- salt/shake.js#shake
                """);

        assertThat(libraries.opened()).containsExactly("salt/index.js", "salt/shake.js");
    }

    @Test
    void theProjectsBarrelDoesNotPassOnANamespacesExports() {
        libraries.with("icons", """
                === index.d.ts
                declare const Plus: Icon;
                declare const all_Plus: typeof Plus;
                declare namespace all { export { all_Plus as Plus }; }
                export { Plus, all };
                """).check("""
                === icons.ts
                export * from "icons";
                === Button.tsx
                import { Plus } from "./icons";
                export const Button = () => <Plus />;  <- icons/index.d.ts#Plus
                """);
    }

    @Test
    void aTypesLiteralMayBeCalled() {
        libraries.with("check", """
                === index.d.ts
                interface Matchers { toBe(): void }
                interface Settings { toBe(): void }
                type Expect = { configure: () => Settings; <T>(actual: T): Matchers } & Extras;
                export declare const expect: Expect;
                """).check("""
                === app.ts
                import { expect } from "check";
                expect(1).toBe();  <- check/index.d.ts#expect, check/index.d.ts#Matchers.toBe
                """);
    }

    @Test
    void theBuildForBundlersComesBeforeNodesWhereItIsListedFirst() {
        libraries.with("salt", """
                === package.json
                {"exports": {"browser": "./web.js", "module": "./esm.js", "node": "./cjs.js"}}
                === web.js
                export function shake() {}
                === esm.js
                export function shake() {}
                === cjs.js
                exports.shake = function () {};
                """).check("""
                === app.js
                import { shake } from "salt";
                shake();  <- salt/esm.js#shake
                """);
    }

    @Test
    void aPackageMayDeclareItsModuleByName() {
        libraries.with("dates", """
                === package.json
                {"typings": "typings.d.ts"}
                === typings.d.ts
                declare module "dates/fp" { function later(): void }
                declare module "dates" { export function later(): void }
                """).check("""
                === app.ts
                import { later } from "dates";
                later();  <- dates/typings.d.ts#dates.later
                """);
    }

    @Test
    void globalsAreThoseOfTheConfiguredTypesWithAllTheirParts() {
        libraries
                .with("runner", """
                === index.d.ts
                /// <reference path="./names.d.ts" />
                /// <reference path="./api.d.ts" />
                /// <reference path="./more.d.ts" />
                === names.d.ts
                declare var Runner: Runner.Chain;
                declare function it(name: string): void;
                === api.d.ts
                declare namespace Runner { interface Chain<T = any> { click(): Chain } }
                === more.d.ts
                declare namespace Runner { interface Chain<T = any> { form(): Form } }
                declare namespace Runner { interface Form { send(): void } }
                """)
                .with("@types/other", "=== index.d.ts\ndeclare function it(name: string): void;\n")
                .check("""
                === e2e/tsconfig.json
                {"extends": "./base"}
                === e2e/base.json
                {"compilerOptions": {"types": ["runner"]}}
                === e2e/commands.d.ts
                declare namespace Runner { interface Chain { login(): Chain } }
                === e2e/login.ts
                it("logs in");  <- runner/names.d.ts#it
                Runner.login()
                  .click()  <- runner/api.d.ts#Runner.Chain.click
                  .form()  <- runner/more.d.ts#Runner.Chain.form
                  .send();  <- runner/more.d.ts#Runner.Form.send
                === unit.ts
                it("has every types package");  <- @types/other/index.d.ts#it
                Runner.click();
                === both.ts
                /// <reference types="runner" />
                it("may be either");
                Runner.click();  <- runner/api.d.ts#Runner.Chain.click
                """);
    }

    @Test
    void nodesModulesAreNoGlobals() {
        libraries.with("@types/node", """
                === index.d.ts
                /// <reference path="globals.d.ts" />
                /// <reference path="process.d.ts" />
                /// <reference path="fs.d.ts" />
                === globals.d.ts
                declare var process: NodeJS.Process;
                === process.d.ts
                declare module "process" {
                  global {
                    namespace NodeJS { interface Process { cwd(): string } }
                  }
                }
                === fs.d.ts
                declare module "fs" { export function rmSync(): void }
                declare module "node:fs" { export * from "fs"; }
                """).check("""
                === app.ts
                import files from "node:fs";
                files.rmSync();  <- @types/node/fs.d.ts#fs.rmSync
                process.cwd();  <- @types/node/process.d.ts#process.NodeJS.Process.cwd
                fs.rmSync();
                """);
    }

    @Test
    void eachModuleCallsItsOwnVersion() {
        String salt = "=== index.js\nexports.shake = function () {};\n";
        libraries
                .with("salt", "1.5", "", "salt", salt)
                .with("salt", "2.0", "web", "salt", salt)
                .check("""
                === app.js
                require("salt").shake();  <- salt@1.5/index.js#shake
                === web/app.js
                require("salt").shake();  <- salt@2.0/index.js#shake
                """);
    }

    @Test
    void onlyACallThatReachesAMissingPackageNamesIt() {
        libraries.without("salt").without("@types/node").check("""
                === app.ts
                import { shake } from "salt";
                import { pour } from "unnamed";
                shake();  <- salt?
                pour();
                process.cwd();
                """);
    }

    @Test
    void cyclesAndBrokenManifestsEnd() {
        libraries.with("salt", """
                === package.json
                {"exports":
                === index.d.ts
                export * from "./other";
                export declare function shake(): void;
                === other.d.ts
                export * from "./index";
                export * from "../../outside";
                """).check("""
                === app.ts
                import { absent, shake } from "salt";
                absent();
                shake();  <- salt/index.d.ts#shake
                """);
    }
}
