package dev.cairn.source.packages.jvm;

import static dev.cairn.source.packages.jvm.BuildFixture.dependencies;
import static dev.cairn.source.packages.jvm.BuildFixture.managed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradleEcosystemTest {
    private BuildFixture build;

    @BeforeEach
    void create(@TempDir Path scratch) {
        build = BuildFixture.gradle(scratch).install("g:salt:1", "g:salt:2", "g:salt:3", "g:mace:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dependencies { implementation 'g:salt:2' }",
                "dependencies {\n  api(\"g:salt:2\") // api(\"g:mace:1\")\n}",
                "dependencies { testImplementation group: 'g',\n name: 'salt', version: '2' }",
                "dependencies { compileOnly(group = \"g\", name = \"salt\", version = \"2\") }",
                "dependencies { add(\"implementation\", \"g:salt:2@jar\") }",
                "ext { v = '2' }\ndependencies { runtimeOnly \"g:salt:$v\" }",
                "def versions = [salt: '2']\ndependencies { api \"g:salt:${versions.salt}\" }",
                "val v: String = \"2\"\ndependencies { api(\"g:salt:\" + v) }",
                "dependencies { api(\"g:salt:${property(\"fromProperties\")}\") }",
                "dependencies { api 'g:salt:[1,3)' }",
                "dependencies { api('g:salt') { version { strictly '2' } } }",
                "dependencies { api(\"g:salt\") { version { require(\"2\") } } }",
                "dependencies { api 'g:salt'; constraints { api 'g:salt:2'; api 'g:mace:1' } }",
                "dependencies { api 'g:salt:3' }\nconfigurations.all { resolutionStrategy.force 'g:salt:2' }",
                "buildscript { dependencies { classpath 'g:mace:1' } }\ndependencies { api 'g:salt:2' }",
                "\uFEFFdependencies\r\n{\r\n  /* api 'g:mace:1' */\r\n  api 'g:salt:2'\r\n}\r\n",
                "println 'unclosed\n}\ndependencies { api 'g:salt:2'"
            })
    void eachWayToWriteADependencyGivesItsVersion(String script) {
        build.file("gradle.properties", "fromProperties = 2")
                .file("build.gradle", script)
                .check("g:salt 2");
        assertThat(build.named("g:salt").location())
                .isEqualTo(new Dependency.InArchive(build.stored("g:salt:2", "-sources.jar")));
    }

    @Test
    void aCatalogGivesOnlyTheEntriesThatAScriptUses() {
        build.install("g:clove:1")
                .file("gradle/libs.versions.toml", """
                        [versions]
                        sea-salt = { strictly = "2" }
                        [libraries]
                        sea-salt = { module = "g:salt", version.ref = "sea-salt" }
                        mace = "g:mace:1"
                        clove = { group = "g", name = "clove", version = "1" }
                        unused = "g:unused:1"
                        [bundles]
                        sweet = ["mace", "clove"]
                        """)
                .file("build.gradle.kts", "dependencies { api(libs.sea.salt); api(libs.bundles.sweet) }")
                .check("""
                        g:salt 2
                        g:mace 1
                        g:clove 1
                        """);
    }

    @Test
    void aBrokenCatalogHidesOnlyItsEntries() {
        build.file("gradle/libs.versions.toml", "[libraries\nsalt = ")
                .file("build.gradle", "dependencies { api libs.salt; api 'g:mace:1' }")
                .check("g:mace 1");
    }

    @Test
    void aLockFileFixesVersionsAndNamesTheRest() {
        build.file("build.gradle", "dependencies { api 'g:salt:+' }")
                .file("gradle.lockfile", """
                        # This is a Gradle generated file for dependency locking.
                        g:mace:1=runtimeClasspath
                        g:salt:1=compileClasspath,runtimeClasspath
                        g:salt:2=testCompileClasspath
                        g:checker:1=checkstyle
                        empty=annotationProcessor
                        """.replace("\n", "\r\n"))
                .check("""
                        g:salt 1
                        g:mace 1 indirect
                        """);
    }

    @Test
    void theHighestRequestWinsAndCyclesEnd() {
        build.installWith("g:brine:1", dependencies("g:salt:2", "g:brine:1", "g:taster:1 <scope>test</scope>"))
                .file("build.gradle", "dependencies { api 'g:salt:1'; api 'g:brine:1' }")
                .check("""
                        g:salt 2
                        g:brine 1
                        """);
    }

    @Test
    void aPlatformRaisesVersionsAndAnEnforcedOneImposesThem() {
        build.installPom("g:bom:1", managed("g:salt:2", "g:mace:1")).installWith("g:brine:1", dependencies("g:salt:3"));
        build.file("build.gradle", "dependencies { api platform('g:bom:1'); api 'g:salt:1' }")
                .check("g:salt 2");
        build.file("build.gradle", "dependencies { api enforcedPlatform('g:bom:1'); api 'g:brine:1' }")
                .check("""
                        g:brine 1
                        g:salt 2 indirect
                        """);
    }

    @Test
    void springBootsPluginsBringItsBomWhosePropertiesTheBuildMayReplace() {
        build.installPom(
                        "org.springframework.boot:spring-boot-dependencies:4",
                        "<properties><salt.version>1</salt.version></properties>" + managed("g:salt:${salt.version}"))
                .file("build.gradle", """
                        plugins {
                            id 'org.springframework.boot' version '4'
                            id 'io.spring.dependency-management' version '1'
                        }
                        ext['salt.version'] = '2'
                        dependencies { implementation 'g:salt' }
                        """)
                .check("g:salt 2");
    }

    @Test
    void anExclusionHoldsForTheDeclarationThatItFollows() {
        build.installWith("g:brine:1", dependencies("g:salt:1", "g:mace:1", "g:clove:1"))
                .file("build.gradle", """
                        configurations.all { exclude module: 'clove' }
                        dependencies {
                            api('g:brine:1') { exclude group: 'g', module: 'mace' }
                            api(project(':other')) { exclude module: 'salt' }
                        }
                        """)
                .check("""
                        g:brine 1
                        g:salt 1 indirect
                        """);
    }

    @Test
    void aProjectGetsWhatIsConfiguredAboveItAppliedToItAndPassedOnBySiblings() {
        build.install("g:clove:1", "g:taster:1")
                .file("settings.gradle", "include 'spice-rack', 'web'")
                .file("build.gradle", "subprojects { dependencies { api 'g:clove:1' } }")
                .file("buildSrc/src/main/groovy/shop.tests.gradle", "dependencies { testImplementation 'g:taster:1' }")
                .file(
                        "gradle/salt.gradle",
                        "apply from: \"$rootDir/gradle/salt.gradle\"\ndependencies { api 'g:salt:1' }")
                .file("spice-rack/build.gradle", "plugins { id 'shop.tests' }\napply from: '../gradle/salt.gradle'")
                .file("web/build.gradle.kts", "dependencies { api(projects.spiceRack) }")
                .check("""
                        spice-rack g:clove 1
                        spice-rack g:taster 1
                        spice-rack g:salt 1
                        web g:clove 1
                        web g:salt 1 indirect
                        """);
    }

    @Test
    void aLibraryForSeveralPlatformsLeadsToItsJvmModule() {
        BuildFixture.write(build.stored("g:mill:1", ".module"), """
                {"variants": [
                  {"attributes": {"org.gradle.category": "library", "org.gradle.libraryelements": "jar"},
                   "available-at": {"group": "g", "module": "mill-jvm", "version": "1"}},
                  {"attributes": {"org.jetbrains.kotlin.platform.type": "js"},
                   "available-at": {"group": "g", "module": "mill-js", "version": "1"}}]}
                """);
        build.installPom("g:mill:1", "")
                .install("g:mill-jvm:1")
                .file("build.gradle", "dependencies { api 'g:mill:1' }")
                .check("g:mill-jvm 1 indirect");
    }

    @Test
    void moduleMetadataCountsInPlaceOfThePomAndItsPlatformAlignsVersions() {
        BuildFixture.write(build.stored("g:brine:1", ".module"), """
                {"variants": [
                  {"attributes": {"org.gradle.category": "library", "org.gradle.libraryelements": "jar"},
                   "dependencies": [
                     {"group": "g", "module": "bom", "version": {"requires": "1"},
                      "attributes": {"org.gradle.category": "platform"}},
                     {"group": "g", "module": "paste", "version": {"requires": "1"},
                      "excludes": [{"group": "*", "module": "chili"}]}],
                   "dependencyConstraints": [{"group": "g", "module": "paste", "version": {"requires": "2"}}]},
                  {"attributes": {"org.gradle.category": "library", "org.gradle.libraryelements": "jar"},
                   "capabilities": [{"group": "g", "name": "brine-test-fixtures"}],
                   "dependencies": [{"group": "g", "module": "taster", "version": {"requires": "1"}}]}]}
                """);
        build.installWith("g:brine:1", dependencies("g:mace:1"))
                .installWith("g:paste:2", dependencies("g:chili:1"))
                .installPom("g:bom:1", managed("g:salt:2"))
                .file("build.gradle", "dependencies { api 'g:salt:1'; api 'g:brine:1' }")
                .check("""
                        g:salt 2
                        g:brine 1
                        g:paste 2 indirect
                        """);
    }

    @Test
    void aComputedVersionIsKnownOnlyIfTheCacheHasNoOther() {
        build.file("build.gradle", "dependencies { api \"g:salt:${pick()}\"; api \"g:mace:${pick()}\" }")
                .check("""
                        g:salt ? unavailable
                        g:mace 1
                        """);
        assertThat(build.reason("g:salt")).contains("Cannot tell the version of g:salt", "--write-locks");
    }

    @Test
    void whatIsMissingNamesItsRemedy() {
        build.installJar("g:clove:1", ".jar", "clove/Bud.class")
                .file("build.gradle", "dependencies { api 'g:clove:1', 'g:pepper:1' }");
        assertThat(build.reason("g:clove")).contains("g:clove 1 has no source jar", "`gradle eclipseClasspath`");
        assertThat(build.reason("g:pepper")).contains("g:pepper 1 is not installed", "Build the project");
    }

    @Test
    void aCacheIsReadOnlyWhereItIsAllowed() {
        build.variables.put("GRADLE_USER_HOME", build.home.resolve("moved").toString());
        build.store = build.home.resolve("moved/caches/modules-2/files-2.1");
        build.installWith("g:brine:1", dependencies("g:salt:1"))
                .file("build.gradle", "dependencies { api 'g:brine:1' }")
                .check("g:brine 1 unavailable");
        assertThat(build.reason("g:brine")).contains("g:brine 1", "`--allow " + build.store + "`");

        build.allowed.add(build.store);
        build.check("""
                g:brine 1
                g:salt 1 indirect unavailable
                """);
    }

    @Test
    void aScriptOutsideTheProjectIsNotApplied() {
        build.allowed.add(build.home);
        BuildFixture.write(build.home.resolve("more.gradle"), "dependencies { api 'g:mace:1' }");
        build.file("build.gradle", "apply from: '../home/more.gradle'\ndependencies { api 'g:salt:1' }")
                .check("g:salt 1");
    }
}
