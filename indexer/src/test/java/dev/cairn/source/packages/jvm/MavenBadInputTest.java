package dev.cairn.source.packages.jvm;

import static dev.cairn.source.packages.jvm.BuildFixture.dependencies;
import static dev.cairn.source.packages.jvm.BuildFixture.managed;
import static dev.cairn.source.packages.jvm.BuildFixture.project;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenBadInputTest {
    private BuildFixture build;

    @BeforeEach
    void create(@TempDir Path scratch) {
        build = BuildFixture.maven(scratch);
    }

    @Test
    void whatIsNotInstalledNamesTheCommand() {
        build.pom("pom.xml", dependencies("g:salt:1"));
        assertThat(build.reason("g:salt")).contains("g:salt 1 is not installed", "`mvn dependency:resolve");
    }

    @Test
    void aJarWithoutSourceNamesTheCommandAndKeepsItsPackages() {
        build.installJar("g:salt:1", ".jar", "org/salt/Mill.class").pom("pom.xml", dependencies("g:salt:1"));
        assertThat(build.reason("g:salt")).contains("g:salt 1 has no source jar", "`mvn dependency:sources`");
        assertThat(build.named("g:salt").importNames()).containsExactly("org.salt");
    }

    @Test
    void aJarOfTestsNamesTheCommandForItsOwnSource() {
        build.install("g:salt:1")
                .installJar("g:salt:1", "-tests.jar", "org/salt/Taster.class")
                .pom("pom.xml", dependencies("g:salt:1 <classifier>tests</classifier>"));
        assertThat(build.reason("g:salt:tests")).contains("has no source jar", "-Dclassifier=test-sources");
    }

    @Test
    void aDamagedJarOrPomHidesOnlyItself() {
        BuildFixture.write(build.stored("g:salt:1", ".jar"), "<html>Not found");
        BuildFixture.write(build.stored("g:salt:1", ".pom"), "<html>Not found");
        build.install("g:mace:1")
                .pom("pom.xml", dependencies("g:salt:1", "g:mace:1"))
                .file("broken/pom.xml", "<project><dependencies>\n<<<<<<< HEAD")
                .file("empty/pom.xml", "")
                .check("""
                        g:salt 1 unavailable
                        g:mace 1
                        """);
    }

    @Test
    void aMissingParentLeavesAVersionUnknownWhateverIsInstalled() {
        build.install("g:salt:1", "g:mace:1")
                .pom("pom.xml", "<parent>[g:gone:1]</parent>" + dependencies("g:salt", "g:mace:1"))
                .check("""
                        g:salt ? unavailable
                        g:mace 1
                        """);
        assertThat(build.reason("g:salt")).contains("Cannot tell the version of g:salt", "`mvn dependency:resolve");
    }

    @Test
    void aRepositoryThatIsNotAllowedIsNotReadAndTheFlagIsNamed() {
        build.allowed.clear();
        build.installPom("g:parent:1", managed("g:mace:1"))
                .installWith("g:salt:1", dependencies("g:iodine:1"))
                .pom("pom.xml", "<parent>[g:parent:1]</parent>" + dependencies("g:salt:1", "g:mace"))
                .check("""
                        g:salt 1 unavailable
                        g:mace ? unavailable
                        """);
        assertThat(build.reason("g:salt")).contains("g:salt 1", "`--allow " + build.store + "`");
        assertThat(build.reason("g:mace")).contains("g:mace", "`--allow " + build.store + "`");
    }

    @Test
    void aLinkOutOfTheRepositoryIsNotFollowed() throws IOException {
        Path repository = Files.createDirectories(build.store);
        build.store = build.home.resolve("elsewhere");
        build.installWith("g:salt:1", dependencies("g:iodine:1")).pom("pom.xml", dependencies("g:salt:1"));
        Files.createSymbolicLink(repository.resolve("g"), build.store.resolve("g"));

        build.check("g:salt 1 unavailable");
        assertThat(build.reason("g:salt")).contains("`--allow " + build.store.resolve("g/salt") + "`");
    }

    @Test
    void noPathInAPomLeadsOutOfTheProjectOrTheRepository() {
        build.allowed.add(build.home);
        BuildFixture.write(build.root.resolveSibling("pom.xml"), project("[g:above:1]" + dependencies("g:secret:1")));
        build.pom("pom.xml", "<parent>[g:above:1]</parent>" + dependencies("g:../../x:1", "/etc:x:1", "g:salt:../1"))
                .check("g:salt ? unavailable");
    }

    @Test
    void aPomSavedOnWindowsIsRead() {
        String pom = "\uFEFF<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + project("<name>Caf&eacute;</name>" + dependencies("g:salt <version>\n 1\n </version>"));
        build.install("g:salt:1").file("pom.xml", pom.replace("\n", "\r\n")).check("g:salt 1");
    }

    @Test
    void cyclesOfParentsBomsPropertiesAndDependenciesEnd() {
        build.installPom("g:hen:1", "<parent>[g:egg:1]</parent>" + managed("g:salt:1"))
                .installPom(
                        "g:egg:1",
                        "<parent>[g:hen:1]</parent>" + managed("g:egg:1 <type>pom</type><scope>import</scope>"))
                .installWith("g:salt:1", dependencies("g:brine:1"))
                .installWith("g:brine:1", dependencies("g:salt:1"))
                .pom(
                        "pom.xml",
                        "<parent>[g:hen:1]</parent><properties><a>${b}${b}</a><b>${a}</b></properties>"
                                + dependencies("g:salt", "g:mace:${a}"))
                .check("""
                        g:salt 1
                        g:mace ? unavailable
                        g:brine 1 indirect
                        """);
    }

    @Test
    void neitherADoctypeNorARepositoryIsFetched() throws IOException {
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().toString());
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        server.start();
        try {
            String address = "http://localhost:" + server.getAddress().getPort();
            String repository = "<repositories><repository><id>a</id><url>%s</url></repository></repositories>";
            build.file(
                            "pom.xml",
                            "<!DOCTYPE project SYSTEM \"%s/pom.dtd\">".formatted(address)
                                    + project(repository.formatted(address) + dependencies("g:salt:1")))
                    .check("g:salt 1 unavailable");
        } finally {
            server.stop(0);
        }
        assertThat(requests).isEmpty();
        assertThat(build.home).doesNotExist();
    }

    @Test
    void anEntityDoesNotBringInAFile() {
        Path outside = build.home.resolve("version.txt");
        BuildFixture.write(outside, "4711");
        build.file(
                "pom.xml",
                "<!DOCTYPE project [<!ENTITY v SYSTEM \"%s\">]>".formatted(outside.toUri())
                        + project(dependencies("g:salt:&v;")));
        assertThat(build.list()).noneMatch(each -> each.version().contains("4711"));
    }
}
