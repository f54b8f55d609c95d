package dev.cairn.folder.dependencies;

import static dev.cairn.folder.dependencies.Shop.calledBy;
import static dev.cairn.folder.dependencies.Shop.grep;
import static dev.cairn.folder.dependencies.Shop.read;
import static dev.cairn.folder.dependencies.Shop.stored;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.WriteGate;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.source.disk.Watcher;
import dev.cairn.source.packages.Dependency;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageStoreTest {
    @TempDir
    Path scratch;

    private final AtomicBoolean isFull = new AtomicBoolean();
    private TestEngine project;

    @BeforeEach
    void installAShop() {
        WriteGate disk = store -> {
            if (isFull.get()) {
                throw new IOException("No space left on device");
            }
        };
        project = new TestEngine(scratch.resolve("project"), scratch.resolve("home"), disk, Watcher.Registrar.SYSTEM);
        Shop.install(project).start();
    }

    @AfterEach
    void stop() {
        project.close();
    }

    @Test
    void nothingIsIndexedUntilItIsAskedForAndThenOnlyWhatIsNeeded() {
        project.search("season a password");
        project.graph("register", null);
        project.graph("register", GraphRequest.Relation.IMPACT);
        assertThatThrownBy(() -> read(project.session(), "0123456789abcdef")).hasMessageContaining("Unknown chunk id");
        assertThat(Shop.store(project)).doesNotExist();

        calledBy(project.session(), "register");
        assertThat(stored(project)).contains("salt/index.js").noneMatch(path -> path.startsWith("mill"));

        grep(project.session(), "coarse");
        assertThat(stored(project)).contains("mill/index.js").noneMatch(path -> path.startsWith("stray"));
        assertThat(project.session().status(StatusRequest.ALL).folders()).hasSize(1);
    }

    @Test
    void noFileOfAPackageIsReadUntilItIsAskedFor() throws IOException {
        project.close();
        project.write("later.js", "import { season } from 'salt';\nseason();\n");

        assertThat(filesReadBy(() -> {
                    project.start().awaitEdges();
                    project.search("season a password");
                    project.grep("coarse");
                    project.graph("register", null);
                    project.graph("check", GraphRequest.Relation.CALLERS);
                    read(project.session(), "register");
                }))
                .contains("later.js")
                .noneMatch(path -> path.startsWith("node_modules"));
        assertThat(filesReadBy(() -> calledBy(project.session(), "register")))
                .contains(Shop.SALT_FILE)
                .doesNotContain("node_modules/mill/index.js", "node_modules/stray/package.json");
    }

    /** Of the project's folder, by any thread. */
    private List<String> filesReadBy(Runnable work) throws IOException {
        Path events = Files.createTempFile(scratch, "reads", ".jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.FileRead").withoutThreshold().withoutStackTrace();
            recording.start();
            work.run();
            recording.dump(events);
        }
        return RecordingFile.readAllEvents(events).stream()
                .map(event -> String.valueOf(event.getString("path")))
                .filter(path -> path.startsWith(project.root + "/"))
                .map(path -> project.root.relativize(Path.of(path)).toString())
                .toList();
    }

    @Test
    void anIdOutlivesTheEngine() {
        String id = calledBy(project.session(), "register").id();

        assertThat(read(project.restart().session(), id).symbol()).isEqualTo("season");
    }

    @Test
    void equalCopiesShareTheirFilesAndAPatchedOneKeepsItsOwn() {
        try (TestEngine other =
                Shop.install(project.frontOn(scratch.resolve("other"))).start()) {
            String id = calledBy(project.session(), "register").id();
            grep(project.session(), "coarse");
            List<String> once = stored(project);
            assertThat(calledBy(other.session(), "register").id()).isEqualTo(id);
            assertThat(grep(other.session(), "coarse")).hasSize(3);
            assertThat(stored(project)).isEqualTo(once);

            other.write(Shop.SALT_FILE, Shop.SALT.replace("password + ", "pepper() + "));

            assertThat(read(other.session(), id).text()).contains("pepper()");
            assertThat(grep(other.session(), "pepper()")).hasSize(1);
            assertThat(grep(other.session(), "password + ")).isEmpty();
            String patched = calledBy(other.session(), "register").id();
            assertThat(read(project.session(), patched).text()).doesNotContain("pepper()");
            assertThat(grep(project.session(), "pepper()")).isEmpty();
            assertThat(stored(project)).hasSize(once.size() + 1);
        }
    }

    @Test
    void aWorktreesIdReadsTheWorktreesCopy() {
        project.write(".gitignore", "node_modules/\ntrees/\n").commitAll().git("worktree", "add", "-q", "trees/fix");
        Shop.install(project.frontOn(project.root.resolve("trees/fix")))
                .write(Shop.SALT_FILE, Shop.SALT.replace("password + ", "pepper() + "));
        GraphRequest request = GraphRequest.of("register", GraphRequest.Relation.CALLEES);

        Place end = project.session()
                .graph(request.at("trees/fix", "register", null), Call.plain())
                .result()
                .edges()
                .get(1)
                .to();

        assertThat(read(project.session(), end.id()).text()).contains("pepper()");
        assertThat(read(project.session(), end.root() + "/" + end.path()).text())
                .contains("pepper()");
        assertThat(read(project.session(), "salt@1.2.0/index.js").text()).doesNotContain("pepper()");
    }

    @Test
    void anUpgradeIsSeenAtOnce() {
        String old = calledBy(project.session(), "register").id();
        grep(project.session(), "coarse");

        project.write("node_modules/salt/package.json", Shop.manifest("salt", "1.3.0", ""))
                .write(Shop.SALT_FILE, Shop.SALT.replace("coarse", "fine"));

        assertThat(calledBy(project.session(), "register").dependency()).isEqualTo("salt@1.3.0");
        assertThat(grep(project.session(), "coarse")).isEmpty();
        assertThatThrownBy(() -> read(project.session(), old)).isInstanceOf(CairnException.class);
    }

    @Test
    void whatAnotherBuildStoredIsDeletedAtTheStart() throws IOException {
        grep(project.session(), "coarse");
        project.close();
        Files.writeString(Shop.store(project).resolve("version"), "masked less");

        project.start();

        assertThat(Shop.store(project)).doesNotExist();
        assertThat(grep(project.session(), "coarse")).hasSize(3);
    }

    @Test
    void aPackageThatWasLongUnusedIsReclaimed() throws IOException {
        grep(project.session(), "coarse");
        project.close();
        Dependency mill = new Dependency("npm", "mill", "3.0.0", "", false, List.of(), new Dependency.Unavailable(""));
        Path mark = Shop.store(project).resolve("used").resolve(StoredPath.keyOf(mill));
        Files.setLastModifiedTime(mark, FileTime.from(Instant.now().minus(Duration.ofDays(31))));

        project.start();

        TestEngine.await().until(() -> stored(project), paths -> !paths.contains("mill/index.js"));
        assertThat(stored(project)).contains("salt/index.js");
        assertThat(Shop.citations(Shop.search(project.session(), Shop.request("grind", null, List.of(), false))))
                .containsExactly("mill@3.0.0/index.js");
    }

    @Test
    void aStoreThatIsDeletedOrDamagedIsMadeAgain() throws IOException {
        SearchRequest grind = Shop.request("grind", null, List.of(), false);
        Shop.search(project.session(), grind);

        FileUtils.deleteDirectory(Shop.store(project).toFile());
        assertThat(Shop.citations(Shop.search(project.session(), grind))).containsExactly("mill@3.0.0/index.js");

        project.close();
        Files.writeString(Shop.store(project).resolve(Catalog.FILE_NAME), "no database ".repeat(1_000));
        assertThat(Shop.citations(Shop.search(project.start().session(), grind)))
                .containsExactly("mill@3.0.0/index.js");
    }

    @Test
    void wordsThatWereLostAreMadeAgainFromTheCatalog() throws IOException {
        SearchRequest grind = Shop.request("grind", null, List.of(), false);
        Shop.search(project.session(), grind);
        project.close();

        FileUtils.deleteDirectory(Shop.store(project).resolve("words").toFile());

        assertThat(Shop.citations(Shop.search(project.start().session(), grind)))
                .containsExactly("mill@3.0.0/index.js");
    }

    @Test
    void aFullDiskLeavesTheProjectsCalleesAndLosesNothing() {
        project.settle();
        isFull.set(true);

        Reply<GraphResult> reply = Shop.callees(project.session(), "register");
        assertThat(reply.result().edges())
                .extracting(edge -> edge.to().symbol())
                .containsExactly("check");
        assertThat(reply.notes()).anyMatch(note -> note.contains("No space left"));
        assertThatThrownBy(() -> grep(project.session(), "coarse")).hasMessageContaining("No space left");

        isFull.set(false);
        assertThat(grep(project.session(), "coarse")).hasSize(3);
    }

    @Test
    void aSnapshotHasNoDependenciesAndItsReplicaSaysSo() {
        String id = calledBy(project.session(), "register").id();
        FolderStore bucket = new FolderStore(scratch.resolve("bucket"));
        assertThat(new Publisher(bucket, project.data)
                        .publish(project.session(), project.root, false, Call.plain())
                        .files())
                .noneMatch(part -> part.name().contains("packages"));

        try (Session replica =
                project.replica(bucket, scratch.resolve("replica")).session()) {
            replica.awaitSearchable(Call.plain());
            assertThatThrownBy(() -> grep(replica, "coarse")).hasMessageContainingAll("snapshot", "`kind: dependency`");
            assertThatThrownBy(() -> read(replica, id)).hasMessageContaining("Unknown chunk id");
            assertThat(Shop.callees(replica, "register").result().total()).isEqualTo(1);
            assertThat(Shop.callees(replica, "bake").notes()).anyMatch(note -> note.contains("no dependencies"));
        }
    }
}
