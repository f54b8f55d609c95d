package dev.cairn.source.packages.node;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpmTest {
    @TempDir
    Path scratch;

    @Test
    void listsWhatManifestsLeadToAtTheInstalledVersion() {
        project("""
                === package.json
                {"dependencies": {"salt": "^1.0.0"}, "devDependencies": {"@types/salt": "*"}}
                === node_modules/salt/package.json
                {"name": "salt", "version": "1.4.2", "dependencies": {"mill": "1"}, "devDependencies": {"stray": "1"}}
                === node_modules/@types/salt/package.json
                {"name": "@types/salt", "version": "1.4.0"}
                === node_modules/mill/package.json
                {"name": "mill", "version": "1.0.1", "dependencies": {"salt": "1"}}
                === node_modules/stray/package.json
                {"name": "stray", "version": "1.0.0"}
                """).check("""
                salt 1.4.2 -> node_modules/salt [package.json]
                @types/salt 1.4.0 -> node_modules/@types/salt [package.json]
                (indirect) mill 1.0.1 -> node_modules/mill [package.json]
                """);
    }

    @Test
    void aNestedCopyIsAPackageOfItsOwn() {
        project("""
                === package.json
                {"dependencies": {"salt": "1", "mill": "2"}}
                === node_modules/salt/package.json
                {"version": "1.0.0", "dependencies": {"mill": "1"}}
                === node_modules/salt/node_modules/mill/package.json
                {"version": "1.5.0"}
                === node_modules/mill/package.json
                {"version": "2.0.0"}
                """).check("""
                salt 1.0.0 -> node_modules/salt [package.json]
                mill 2.0.0 -> node_modules/mill [package.json]
                (indirect) mill 1.5.0 -> node_modules/salt/node_modules/mill [package.json]
                """);
    }

    @Test
    void followsPnpmsLinksAndAnAlias() {
        project("""
                === package.json
                {"dependencies": {"spice": "npm:salt@1"}}
                === node_modules/.pnpm/salt@1.0.0/node_modules/salt/package.json
                {"name": "salt", "version": "1.0.0", "dependencies": {"mill": "1"}}
                === node_modules/.pnpm/mill@1.5.0/node_modules/mill/package.json
                {"name": "mill", "version": "1.5.0"}
                === node_modules/spice -> node_modules/.pnpm/salt@1.0.0/node_modules/salt
                === node_modules/.pnpm/salt@1.0.0/node_modules/mill -> node_modules/.pnpm/mill@1.5.0/node_modules/mill
                """).check("""
                salt 1.0.0 as spice -> node_modules/.pnpm/salt@1.0.0/node_modules/salt [package.json]
                (indirect) mill 1.5.0 -> node_modules/.pnpm/mill@1.5.0/node_modules/mill [package.json]
                """);
    }

    @Test
    void aWorkspacesMembersAreNoDependenciesAndEachGetsItsNearestCopy() {
        project("""
                === package.json
                {"workspaces": ["ui", "web"]}
                === ui/package.json
                {"name": "ui", "dependencies": {"salt": "1", "web": "*"}}
                === web/package.json
                {"name": "web", "dependencies": {"ui": "workspace:*", "salt": "2"}}
                === node_modules/ui -> ui
                === node_modules/salt/package.json
                {"version": "1.0.0"}
                === web/node_modules/salt/package.json
                {"version": "2.0.0"}
                """).check("""
                ui: salt 1.0.0 -> node_modules/salt [package.json]
                web: salt 2.0.0 -> web/node_modules/salt [package.json]
                """);
    }

    @Test
    void whatIsNotInstalledNamesTheProjectsOwnTool() {
        project("""
                === a/package.json
                {"dependencies": {"salt": "1"}}
                === b/package.json
                {"dependencies": {"salt": "1"}}
                === b/pnpm-lock.yaml
                === b/node_modules/salt -> b/node_modules/.pnpm/gone
                === c/package.json
                {"dependencies": {"salt": "1"}}
                === c/.pnp.cjs
                """).check("""
                a: salt -> salt is not installed. Run `npm install`.
                b: salt -> salt is not installed. Run `pnpm install`.
                c: salt -> salt is kept in an archive by Yarn's Plug'n'Play. \
                Set `nodeLinker: node-modules` in .yarnrc.yml, and run `yarn install`.
                """);
    }

    @Test
    void aLinkOutOfTheFolderNeedsAnAllow() {
        project("""
                === package.json
                {"dependencies": {"salt": "link:../salt"}}
                === ~/salt/package.json
                {"name": "salt", "version": "3.0.0"}
                === node_modules/salt -> ~/salt
                """).check("""
                salt -> The source of salt is outside this server's folders. Add `--allow ~/salt` to the server's arguments.
                """).allow("~/salt").check("""
                salt 3.0.0 -> ~/salt [package.json]
                """);
    }

    @Test
    void aPackagesManifestThatLinksOutOfTheFolderIsNotRead() {
        project("""
                === package.json
                {"dependencies": {"salt": "1"}}
                === ~/private.json
                {"name": "private", "version": "9.9.9"}
                === node_modules/salt/index.js
                === node_modules/salt/package.json -> ~/private.json
                """).check("""
                salt -> node_modules/salt [index.js]
                """);
    }

    @Test
    void brokenManifestsAndNamesThatArePathsCostOnlyThemselves() {
        project("""
                === a/package.json
                {"dependencies": {"salt":
                === b/package.json
                {"dependencies": ["salt"], "devDependencies": null}
                === c/package.json
                {"dependencies": {"../c": "1", "..": "1", "/": "1", "": "1", "salt": "1"}}
                === node_modules/salt/package.json
                not JSON
                """).check("""
                c: salt -> node_modules/salt [package.json]
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new Npm(), scratch, files);
    }
}
