package dev.cairn.source.packages.jvm;

import static dev.cairn.source.packages.jvm.BuildFixture.dependencies;
import static dev.cairn.source.packages.jvm.BuildFixture.managed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenEcosystemTest {
    private static final String IMPORT = "<type>pom</type><scope>import</scope>";

    private BuildFixture build;

    @BeforeEach
    void create(@TempDir Path scratch) {
        build = BuildFixture.maven(scratch);
    }

    @Test
    void onlyWhatThePomNamesIsListedAtItsVersion() {
        build.install("org.spice:salt:1.0", "org.spice:salt:2.0", "org.spice:pepper:1.0")
                .pom("pom.xml", dependencies("org.spice:salt:1.0"))
                .check("org.spice:salt 1.0");
        assertThat(build.named("org.spice:salt").location())
                .isEqualTo(new Dependency.InArchive(build.stored("org.spice:salt:1.0", "-sources.jar")));
    }

    @Test
    void aChildsPropertyChangesTheVersionThatAnInstalledParentManages() {
        build.installPom(
                        "g:parent:1",
                        "<properties><salt>1</salt><mace>${salt}.5</mace></properties>"
                                + managed("g:salt:${salt}", "g:mace:${mace}", "g:unused:1")
                                + dependencies("g:clove:3"))
                .install("g:salt:1", "g:salt:2", "g:mace:2.5", "g:clove:3", "g:unused:1")
                .pom(
                        "pom.xml",
                        "<parent>[g:parent:1]</parent><properties><salt>2</salt></properties>"
                                + dependencies("g:salt", "g:mace"))
                .check("""
                        g:salt 2
                        g:mace 2.5
                        g:clove 3
                        """);
    }

    @Test
    void anOwnEntryCountsBeforeABomAndAnEarlierBomBeforeALater() {
        build.installPom("g:first:1", managed("g:salt:1", "g:mace:1", "g:nested:1" + IMPORT))
                .installPom("g:nested:1", managed("g:clove:${project.version}"))
                .installPom("g:second:1", managed("g:mace:2", "g:clove:2"))
                .install("g:salt:3", "g:mace:1", "g:clove:1")
                .pom(
                        "pom.xml",
                        managed("g:first:1" + IMPORT, "g:second:1" + IMPORT, "g:salt:3")
                                + dependencies("g:salt", "g:mace", "g:clove"))
                .check("""
                        g:salt 3
                        g:mace 1
                        g:clove 1
                        """);
    }

    @Test
    void theNearestRequestWinsUnlessTheModuleManagesTheVersion() {
        build.installWith("g:curry:1", dependencies("g:paste:1", "g:mace:1"))
                .installWith("g:paste:1", dependencies("g:salt:9"))
                .installWith("g:brine:1", dependencies("g:salt:2"))
                .install("g:salt:2", "g:salt:9", "g:mace:1", "g:mace:4")
                .pom("pom.xml", managed("g:mace:4") + dependencies("g:curry:1", "g:brine:1"))
                .check("""
                        g:curry 1
                        g:brine 1
                        g:paste 1 indirect
                        g:mace 4 indirect
                        g:salt 2 indirect
                        """);
        assertThat(build.list()).map(Dependency::direct).containsExactly(true, true, false, false, false);
    }

    @Test
    void whatALibraryKeepsToItselfOrIsExcludedIsLeftOut() {
        build.installWith(
                        "g:curry:1",
                        dependencies(
                                "g:paste:1 <scope>runtime</scope>",
                                "g:taster:1 <scope>test</scope>",
                                "g:pot:1 <scope>provided</scope>",
                                "g:rice:1 <optional>true</optional>"))
                .installWith("g:paste:1", dependencies("g:chili:1", "hot:wasabi:1"))
                .pom("pom.xml", dependencies("""
                        g:curry:1 <scope>test</scope>
                        <exclusions><exclusion>[g:chili]</exclusion><exclusion>[hot:*]</exclusion></exclusions>
                        """))
                .check("""
                        g:curry 1
                        g:paste 1 indirect
                        """);
    }

    @Test
    void eachModuleHasItsOwnClassPathAndASiblingIsNoDependency() {
        String parent = "<parent>[shop:all:${revision}]</parent>";
        build.install("g:salt:1", "g:salt:2", "g:mace:1", "shop:core:7")
                .file(".mvn/maven.config", "# -Drevision=0\n-Drevision=7\n")
                .pom("pom.xml", "[shop:all:${revision}]" + managed("g:mace:1"))
                .pom("core/pom.xml", parent + "[shop:core]" + dependencies("g:salt:1", "g:mace"))
                .pom("web/pom.xml", parent + "[shop:web]" + dependencies("shop:core:${project.version}", "g:salt:2"))
                .check("""
                        core g:salt 1
                        core g:mace 1
                        web g:salt 2
                        web g:mace 1 indirect
                        """);
    }

    @Test
    void anActiveProfileAddsItsDependencies() {
        build.install("g:salt:1", "g:mace:1", "g:clove:1").pom("pom.xml", """
                <profiles>
                  <profile><id>a</id><activation><activeByDefault>true</activeByDefault></activation>%s</profile>
                  <profile><id>b</id><activation><property><name>hot</name></property></activation>%s</profile>
                  <profile><id>c</id>%s</profile>
                </profiles>
                """.formatted(
                        dependencies("g:salt:1"), dependencies("g:mace:1"), dependencies("g:clove:1")));
        build.check("g:salt 1");
        build.variables.put("MAVEN_ARGS", "-Dhot");
        build.check("g:mace 1");
    }

    @Test
    void aRangeMeansTheNewestInstalledVersionWithinIt() {
        build.install("g:salt:1.9", "g:salt:1.10", "g:salt:2.0")
                .installPom("g:salt:1.11", "")
                .pom("pom.xml", dependencies("g:salt <version>[1.0,2.0)</version>"))
                .check("g:salt 1.10");
    }

    @Test
    void whatHasNoCodeGivesOnlyWhatItLeadsTo() {
        build.installPom("g:starter:1", dependencies("g:salt:1"))
                .installJar("g:starter:1", ".jar", "META-INF/LICENSE")
                .installPom("g:rack:1", "<packaging>pom</packaging>" + dependencies("g:mace:1"))
                .install("g:salt:1", "g:mace:1")
                .pom("pom.xml", dependencies("g:starter:1", "g:rack:1 <type>pom</type>"))
                .check("""
                        g:salt 1 indirect
                        g:mace 1 indirect
                        """);
    }

    @Test
    void aRenamedArtifactLeadsToItsNewName() {
        build.installPom(
                        "old:salt:1",
                        "<distributionManagement><relocation><groupId>new</groupId></relocation></distributionManagement>")
                .install("new:salt:1")
                .pom("pom.xml", dependencies("old:salt:1"))
                .check("new:salt 1 indirect");
    }

    @Test
    void aClassifierNamesAnotherJar() {
        build.install("g:salt:1")
                .installJar("g:salt:1", "-test-sources.jar", "lib/Taster.java")
                .installJar("g:mill:1", "-linux.jar", "mill/Native.class")
                .pom(
                        "pom.xml",
                        dependencies(
                                "g:salt:1",
                                "g:salt:1 <type>test-jar</type>",
                                "g:mill:1 <classifier>linux</classifier>"));
        assertThat(build.named("g:salt:tests").location())
                .isEqualTo(new Dependency.InArchive(build.stored("g:salt:1", "-test-sources.jar")));
        assertThat(build.reason("g:mill")).contains("has no source jar");
    }

    @Test
    void theSettingsOrAnOptionMoveTheRepository() {
        build.store = build.home.resolve("artifacts");
        build.allowed.add(build.store);
        Path settings = build.home.resolve(".m2/settings.xml");
        BuildFixture.write(settings, "<settings><localRepository>${user.home}/artifacts</localRepository></settings>");
        build.install("g:salt:1").pom("pom.xml", dependencies("g:salt:1"));
        assertThat(build.reason("g:salt")).contains("MAVEN_OPTS=-Dmaven.repo.local=");

        build.allowed.add(settings);
        build.check("g:salt 1");

        build.allowed.remove(settings);
        build.variables.put("MAVEN_OPTS", "-Xmx1g -Dmaven.repo.local=" + build.store);
        build.check("g:salt 1");
    }
}
