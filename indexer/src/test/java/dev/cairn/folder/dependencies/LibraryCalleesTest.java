package dev.cairn.folder.dependencies;

import static dev.cairn.folder.dependencies.Shop.calledBy;
import static dev.cairn.folder.dependencies.Shop.callees;
import static dev.cairn.folder.dependencies.Shop.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedEngine.class)
class LibraryCalleesTest {
    @Test
    void calleesListALibrarysFunctionAfterTheProjectsOwn(TestEngine project) {
        Reply<GraphResult> reply = callees(Shop.install(project).start().session(), "register");

        assertThat(reply.result().total()).isEqualTo(2);
        assertThat(reply.result().edges())
                .extracting(edge -> edge.to().symbol(), edge -> edge.to().dependency(), GraphResult.GraphEdge::line)
                .containsExactly(tuple("check", null, 5), tuple("season", "salt@1.2.0", 6));
        Place end = reply.result().edges().get(1).to();
        assertThat(end.root().resolve(end.path())).isEqualTo(project.root.resolve(Shop.SALT_FILE));
        assertThat(reply.notes()).noneMatch(note -> note.contains("sugar"));
    }

    @Test
    void aManifestThatCannotBeParsedIsNamedWhereItMatters(TestEngine project) {
        Session session = Shop.install(project)
                .write("web/package.json", "{\"dependencies\": {\"salt\": \"1\",}}")
                .write("web/page.js", "export function draw() {}\n")
                .write("api/pom.xml", "<project><dependencies>\n<<<<<<< HEAD")
                .write("api/Api.java", "class Api {\n  void serve() {}\n}\n")
                .start()
                .session();

        assertThat(callees(session, "draw").notes())
                .anyMatch(note -> note.contains("in web/package.json are left out"));
        assertThat(callees(session, "serve").notes()).anyMatch(note -> note.contains("in api/pom.xml are left out"));
        assertThat(callees(session, "register").notes()).noneMatch(note -> note.contains("left out"));
        assertThat(Shop.search(session, Shop.request("coarse", null, List.of(), true))
                        .notes())
                .anyMatch(note -> note.contains("web/package.json"));
    }

    @Test
    void aFileHasTheCallsOfAllItsFunctionsAndPagesThem(TestEngine project) {
        Session session = Shop.install(project).start().session();
        IntFunction<GraphResult> page = offset -> session.graph(
                        new GraphRequest("index.js", null, GraphRequest.Relation.CALLEES, null, null, 1, offset),
                        Call.plain())
                .result();

        assertThat(page.apply(0).truncated()).isTrue();
        assertThat(page.apply(0).edges()).extracting(edge -> edge.to().symbol()).containsExactly("check");
        assertThat(page.apply(1).truncated()).isFalse();
        assertThat(page.apply(1).edges()).extracting(edge -> edge.to().symbol()).containsExactly("season");
    }

    @Test
    void aPasswordCheckLeadsIntoTheVirtualEnvironment(TestEngine project) {
        String site = ".venv/lib/python3.12/site-packages/";
        project.write("pyproject.toml", "[project]\nname = \"shop\"\ndependencies = [\"lockbox>=1\"]\n")
                .write("security.py", """
                        from lockbox import Hasher

                        hasher = Hasher()

                        def verify_password(plain, hashed):
                            return hasher.verify(plain, hashed)
                        """)
                .write(".venv/pyvenv.cfg", "home = /usr/bin\n")
                .write(site + "lockbox-1.4.dist-info/METADATA", "Name: lockbox\nVersion: 1.4\n")
                .write(site + "lockbox-1.4.dist-info/RECORD", "lockbox/__init__.py,,\nlockbox/_hash.py,,\n")
                .write(site + "lockbox/__init__.py", "from ._hash import Hasher\n")
                .write(site + "lockbox/_hash.py", "class Hasher:\n    def verify(self, a, b):\n        return a == b\n")
                .start();

        Place end = calledBy(project.session(), "verify_password");

        assertThat(end.dependency()).isEqualTo("lockbox@1.4");
        assertThat(project.read(ReadRequest.ofId(end.id())).text()).contains("def verify", "a == b");
        assertThat(project.grep("a == b")).isEmpty();
    }

    @Test
    void aCallLeadsIntoASourceJarUnderTheFrontsHome(TestEngine project) throws IOException {
        Path home = project.root.resolveSibling("user");
        Path artifact = Files.createDirectories(home.resolve(".m2/repository/org/acme/salt/1.2"));
        String salt = "<groupId>org.acme</groupId><artifactId>salt</artifactId><version>1.2</version>";
        Files.writeString(
                artifact.resolve("salt-1.2.pom"), "<project><modelVersion>4.0.0</modelVersion>" + salt + "</project>");
        try (ZipOutputStream jar =
                new ZipOutputStream(Files.newOutputStream(artifact.resolve("salt-1.2-sources.jar")))) {
            jar.putNextEntry(new ZipEntry("org/acme/Salt.java"));
            jar.write("package org.acme;\npublic class Salt {\n  public static int season() { return 7; }\n}\n"
                    .getBytes(StandardCharsets.UTF_8));
        }
        project.write("pom.xml", """
                        <project><modelVersion>4.0.0</modelVersion>
                          <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
                          <dependencies><dependency>%s</dependency></dependencies>
                        </project>
                        """.formatted(salt))
                .write(
                        "src/main/java/Shop.java",
                        "import org.acme.Salt;\nclass Shop {\n  void register() { Salt.season(); }\n}\n")
                .start();

        try (Session session = project.cairn()
                .connect(new Access(
                        List.of(project.root), List.of(home.resolve(".m2")), Map.of("HOME", home.toString()), false))) {
            Place end = calledBy(session, "Shop.register");

            for (String target :
                    List.of(end.id(), "org.acme:salt@1.2/org/acme/Salt.java:3", end.root() + "/" + end.path())) {
                assertThat(read(session, target).text()).as(target).contains("return 7");
            }
            assertThat(Shop.grep(session, "return 7")).containsExactly("org.acme:salt@1.2/org/acme/Salt.java");
        }
    }

    @Test
    void everyWayToCiteTheEndReadsIt(TestEngine project) {
        Session session = Shop.install(project).start().session();
        Place end = calledBy(session, "register");

        for (String target : List.of(
                end.id(),
                "cairn://chunk/" + end.id(),
                "salt@1.2.0/index.js:1-4",
                "salt@1.2.0/index.js:3",
                "salt@1.2.0/index.js:season",
                Shop.SALT_FILE + ":1-4",
                project.root.resolve(Shop.SALT_FILE) + ":3")) {
            ReadResult read = read(session, target);
            assertThat(read.text()).as(target).contains("password + grains()").doesNotContain("coarse");
            assertThat(read.dependency()).as(target).isEqualTo("salt@1.2.0");
        }
        // The project has an index.js too.
        ReadRequest asInJson = ReadRequest.ofPath(end.path()).at(end.root().toString(), end.path());
        assertThat(project.read(asInJson).text()).isEqualTo(Shop.SALT.strip());
        assertThat(session.readAll(List.of(ReadRequest.ofPath(end.id()), ReadRequest.ofPath("check")), Call.plain())
                        .result())
                .extracting(outcome -> outcome.result().symbol())
                .containsExactly("season", "check");
    }

    @Test
    void aSymbolThatOnlyALibraryHasIsReadWithANote(TestEngine project) {
        Session session = Shop.install(project).start().session();
        calledBy(session, "register");

        Reply<ReadResult> reply = session.read(ReadRequest.ofPath("season"), Call.plain());

        assertThat(reply.result().dependency()).isEqualTo("salt@1.2.0");
        assertThat(reply.notes()).anyMatch(note -> note.contains("this is a dependency's"));
    }

    @Test
    void aCitationThatFitsNothingSaysWhy(TestEngine project) {
        Session session = Shop.install(project).write("private.js", "").start().session();

        assertThatThrownBy(() -> read(session, "salt@1.0.0/index.js"))
                .hasMessageContaining("now depends on salt@1.2.0");
        assertThatThrownBy(() -> read(session, "salt@1.2.0/other.js")).hasMessageContaining("has no such file");
        assertThatThrownBy(() -> read(session, "salt@1.2.0/../../private.js")).hasMessageContaining("has no such file");
        assertThatThrownBy(() -> read(session, "salt@1.2.0/index.js:90-99"))
                .hasMessageStartingWith("salt@1.2.0/index.js has 8 lines");
        assertThatThrownBy(() -> read(session, "node_modules/stray/index.js")).hasMessageContaining("left out");
    }

    @Test
    void aLibrarysFunctionIsNoTargetOfTheGraph(TestEngine project) {
        Session session = Shop.install(project).start().session();

        for (String target : List.of(calledBy(session, "register").id(), "salt@1.2.0/index.js")) {
            assertThatThrownBy(() -> callees(session, target)).hasMessageContainingAll("salt@1.2.0", "read_chunk");
        }
    }

    @Test
    void aPackageThatIsNotInstalledIsNamedWithItsRemedy(TestEngine project) {
        Reply<GraphResult> reply = callees(Shop.install(project).start().session(), "bake");

        assertThat(reply.result().edges()).isEmpty();
        assertThat(reply.notes())
                .anyMatch(note -> note.contains("sugar is not installed") && note.contains("npm install"));
    }

    @Test
    void aPackageOutsideTheFolderNeedsItsFlagForEachFront(TestEngine project) throws IOException {
        Path outside = project.root.resolveSibling("node_modules");
        Files.move(Shop.install(project).root.resolve("node_modules"), outside);
        project.start();

        try (Session allowed = Shop.front(project, project.root, outside)) {
            Place end = calledBy(allowed, "register");
            assertThat(read(allowed, end.id()).symbol()).isEqualTo("season");
            assertThat(allowed.read(ReadRequest.ofId(end.id()).at(end.root().toString(), null), Call.plain())
                            .result()
                            .symbol())
                    .isEqualTo("season");
            assertThat(Shop.grep(allowed, "grains")).containsExactly("salt@1.2.0/index.js");
            assertThat(allowed.status(StatusRequest.ALL).folders())
                    .filteredOn(folder -> folder.state() != FolderState.NOT_INDEXED)
                    .extracting(StatusResult.Folder::root)
                    .containsExactly(project.root);

            Session other = project.session();
            assertThat(callees(other, "register").notes())
                    .anyMatch(note -> note.contains("salt") && note.contains("--allow " + outside));
            assertThat(Shop.grep(other, "grains")).isEmpty();
            for (String target : List.of(end.id(), "season", "salt@1.2.0/index.js", outside + "/salt/index.js")) {
                assertThatThrownBy(() -> read(other, target), target).isInstanceOf(CairnException.class);
            }
        }
    }

    @Test
    void theProjectsOwnAnswersDoNotDependOnWhatWasAskedFor(TestEngine project) {
        Shop.install(project).start().awaitEdges();
        GraphResult summary = project.graph("register", null);

        calledBy(project.session(), "register");
        assertThat(Shop.grep(project.session(), "coarse")).isNotEmpty();

        assertThat(project.graph("register", null)).isEqualTo(summary);
        assertThat(project.grep("coarse")).isEmpty();
        assertThat(project.search("mixes a password with random bytes").results())
                .allMatch(hit -> hit.dependency() == null && hit.root().equals(project.root));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"node_modules/", "node_modules/salt/", "salt", "/node_modules/salt/index.js", "**/salt/*.js"})
    void anOwnRuleHoldsForCalleesSearchAndIds(String rule, TestEngine project) {
        Session session = Shop.install(project).start().session();
        String id = calledBy(session, "register").id();
        assertThat(Shop.grep(session, "grains")).hasSize(1);

        project.write(".cairnignore", rule + "\n");

        Reply<GraphResult> reply = callees(session, "register");
        assertThat(reply.result().edges())
                .extracting(edge -> edge.to().symbol())
                .containsExactly("check");
        assertThat(reply.notes()).anyMatch(note -> note.contains("salt@1.2.0") && note.contains(rule));
        assertThat(Shop.grep(session, "grains")).isEmpty();
        for (String target : List.of(id, "season", "salt@1.2.0/index.js", Shop.SALT_FILE)) {
            assertThatThrownBy(() -> read(session, target), target).isInstanceOf(CairnException.class);
        }
    }

    @Test
    void aRuleHoldsForAPackageThatIsLinkedFromElsewhere(TestEngine project) throws IOException {
        Shop.install(project).move("node_modules/salt", "node_modules/.pnpm/salt@1.2.0/node_modules/salt");
        Files.createSymbolicLink(
                project.root.resolve("node_modules/salt"), Path.of(".pnpm/salt@1.2.0/node_modules/salt"));
        assertThat(Shop.grep(project.start().session(), "grains")).hasSize(1);
        assertThat(read(project.session(), Shop.SALT_FILE).dependency()).isEqualTo("salt@1.2.0");

        project.write(".cairn.json", "{\"exclude\": [\"node_modules/salt\"]}");

        assertThat(Shop.grep(project.session(), "grains")).isEmpty();
    }

    @Test
    void gitsRulesDoNotHold(TestEngine project) {
        Shop.install(project).write(".gitignore", "node_modules/\n").commitAll().start();

        assertThat(calledBy(project.session(), "register").symbol()).isEqualTo("season");
    }

    @Test
    void aMinifiedLibraryIsNamed(TestEngine project) {
        Shop.install(project)
                .write(Shop.SALT_FILE, "export function season(a){return a};".repeat(2_000))
                .start();

        assertThat(callees(project.session(), "register").notes())
                .anyMatch(note -> note.contains("salt@1.2.0/index.js (minified)"));
    }
}
