package dev.cairn.query.cite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.Place;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.query.MarkedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CitedFileTest {
    private static final Call CALL = Call.plain();
    private static final String STORE = "backend/shop/store.py";

    @TempDir
    static Path scratch;

    static TestEngine engine;

    @BeforeAll
    static void index() {
        engine = new TestEngine(scratch);
        engine.write("notes:2", "a name like a citation\n").write("notes", "one\ntwo\n");
        MarkedFiles.write(engine, """
                == backend/shop/store.py
                def save(order):
                    return order
                == store.py
                def save(anything):
                    pass
                == backend/shop/urls.py
                from flask import Flask
                app = Flask(__name__)
                @app.route("/orders")
                def orders():
                    pass
                == backend/lib/util.py
                def pad(): pass
                == frontend/lib/util.py
                def trim(): pass
                == src/lib.rs
                fn start() {}
                == Dockerfile
                FROM scratch
                """);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/no/such/ci/backend/shop/store.py:2",
                "/no-such-app/shop/store.py:2",
                "C:\\Users\\x\\proj\\shop\\store.py:2",
                "File \"/no/python3/site-packages/shop/store.py\", line 2, in save",
                "file:///no/such/backend/shop/store.py#L2",
                "file:///C:/proj/backend/sh%6Fp/store.py:2",
                "webpack:///./backend/shop/store.py:2:5",
                "http://localhost:5173/shop/store.py?t=17:2:5",
                "https://code.example/acme/shop/blob/fix/rounding/backend/shop/store.py?plain=1#L1-L2",
                "b/backend/shop/store.py:2",
                "project/backend/shop/store.py:2"
            })
    void aPathMeansTheFileThatEndsMostLikeIt(String cited) {
        Reply<ReadResult> read = engine.session().read(ReadRequest.ofPath(cited), CALL);
        Reply<GraphResult> graph = engine.session().graph(GraphRequest.of(cited, null), CALL);

        assertThat(read.result().text()).isEqualTo("def save(order):\n    return order");
        assertThat(graph.result().targets()).extracting(Place::path).containsExactly(STORE);
        assertThat(List.of(read.notes(), graph.notes()))
                .allSatisfy(notes -> assertThat(notes).anyMatch(note -> note.startsWith(STORE + " is taken for")));
    }

    @Test
    void theEndOfAPathNeedsNoNote() {
        Reply<ReadResult> read = engine.session().read(ReadRequest.ofPath("shop/store.py:1-2"), CALL);

        assertThat(read.result().path()).isEqualTo(STORE);
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void anUnknownNameSaysWhatWasNotLookedAt() {
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath("trim").at("backend", "trim")))
                .hasMessageContaining("Only backend/ was searched");
    }

    @Test
    void aPathWithoutAnExtensionIsNoUrlIfAFileEndsSo() {
        assertThat(engine.read(ReadRequest.ofPath("/no/such/Dockerfile")).path())
                .isEqualTo("Dockerfile");
        assertThat(engine.session()
                        .graph(GraphRequest.of("/no/such/shop/urls.py", GraphRequest.Relation.ROUTES), CALL)
                        .result()
                        .routes())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "/root/go/pkg/mod/example.com/acme/web@v1.9.1/context.go, 4",
        "/usr/local/go/src/net/http/server.go, 3",
        "/root/.cargo/registry/src/x/tokio-1.38.0/src/lib.rs, 3",
        "/rustc/129f3b9964af/library/core/src/lib.rs, 5",
        "/usr/lib/ruby/gems/3.2.0/gems/rack-3.0.8/lib/rack.rb, 3",
        "/usr/lib/ruby/3.2.0/net/http.rb, 2",
        "/usr/lib/python3.11/http/server.py, 2",
        "C:/Python311/Lib/queue.py, 2",
        "/usr/lib/python3.11/site-packages/django/db/x.py, 3",
        "node_modules/a/node_modules/b/index.js, 2",
        "/go/src/app/main.go, 0",
        "/ci/pkg/mod/load.go, 0",
        "/ci/registry/src/api/main.rs, 0",
        "/ci/app/gems/ruby.rb, 0"
    })
    void installedCodeIsKnownByItsFolders(String path, int segments) {
        assertThat(WrittenPath.of(path).inLibrary()).isEqualTo(segments);
    }

    @ParameterizedTest
    @CsvSource({
        "/go/pkg/mod/example.com/acme/web@v1.9.1/render/json.go, /code/web/render/json.go, false",
        "/go/pkg/mod/example.com/acme/web/v5@v5.0.1/mux.go, /code/web/mux.go, false",
        "/c/.cargo/registry/src/x/tokio-util-0.7.1/src/lib.rs, /code/tokio/tokio-util/src/lib.rs, false",
        "/c/.cargo/registry/src/x/tokio-util-0.7.1/src/lib.rs, /code/tokio/tokio/src/lib.rs, true",
        "/usr/gems/rack-3.0.8/lib/rack.rb, /code/rack/lib/rack.rb, false",
        "/usr/gems/rack-3.0.8/lib/rack.rb, /code/shop/lib/rack.rb, true",
        "/go/pkg/mod/example.com/acme/web@v1.9.1/render/json.go, /code/web/json.go, true"
    })
    void aPackagesCheckoutHasItsFilesWithoutTheVersion(String path, String file, boolean isAnother) {
        assertThat(WrittenPath.of(path).isOfAnotherLibrary(WrittenPath.of(file)))
                .isEqualTo(isAnother);
    }

    @ParameterizedTest
    @ValueSource(strings = {"store.py", "store.py:2"})
    void aFileOutsideTheSubFolderDoesNotHideOneInside(String target) {
        GraphRequest request = GraphRequest.of(target, null).at("backend", target, null);

        assertThat(engine.session().graph(request, CALL).result().targets())
                .extracting(Place::path)
                .containsExactly(STORE);
    }

    @Test
    void aFileOfThatVeryNameWins() {
        assertThat(engine.read(ReadRequest.ofPath("notes:2")).path()).isEqualTo("notes:2");
        assertThat(engine.read(ReadRequest.ofPath("notes:2-2")).text()).isEqualTo("two");
    }

    @Test
    void filesThatFitEquallyAreNamed() {
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath("/no/such/lib/util.py:1")))
                .hasMessageContainingAll("backend/lib/util.py", "frontend/lib/util.py");
        assertThat(engine.graph("/no/such/lib/util.py:1", null).candidates())
                .extracting(Place::symbol)
                .containsExactly("pad", "trim");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/no/python3/site-packages/other/store.py",
                "/no/lib/python3.11/dbm/store.py",
                "/no/lib/python3.11/store.py",
                "/no/.cargo/registry/src/x/tokio-1.38.0/src/lib.rs",
                "/no/such/frontend/shop/urls.py",
                "/no/such/urls.py",
                "frontend/store.py",
                "tests/store.py",
                "../store.py"
            })
    void aNamesakeDoesNotStandInForAnotherFile(String cited) {
        assertThatThrownBy(() -> engine.read(ReadRequest.ofPath(cited))).hasMessageContaining(cited);
        assertThatThrownBy(() -> engine.graph(cited, null)).hasMessageContaining(cited);
    }

    @Test
    void aFileOfAnotherProjectOnThisMachineIsRefused() throws IOException {
        Path other = scratch.resolve("other project").resolve(STORE);
        Files.createDirectories(other.getParent());
        Files.writeString(other, "theirs = 1\n");

        for (String cited : List.of(other + ":1", other.toUri() + "#L1", "File \"" + other + "\", line 1")) {
            assertThatThrownBy(() -> engine.read(ReadRequest.ofPath(cited)))
                    .hasMessageContainingAll("outside this server's", "of that name: " + STORE);
            assertThatThrownBy(() -> engine.graph(cited, null)).hasMessageContaining("outside this server's");
        }
        assertThat(engine.session().status(StatusRequest.ALL).folders()).hasSize(1);
    }

    @Test
    void theIndexToolsTakeACitationButGuessNoPath() {
        assertThat(engine.status(STORE + ":1-2").path()).isEqualTo(STORE);
        assertThat(engine.index(IndexRequest.of(STORE + "#L1", 0)).root()).isEqualTo(engine.root);
        assertThatThrownBy(() -> engine.index(IndexRequest.of("/no/such/" + STORE, 0)))
                .hasMessageContaining("outside this server's");
    }

    @Test
    void aReplicaTakesThePathsOfAnyCheckout() throws IOException {
        Path mine = scratch.resolve("checkout").resolve(STORE);
        Files.createDirectories(mine.getParent());
        Files.writeString(mine, "edited = 1\n");
        FolderStore store = new FolderStore(scratch.resolve("bucket"));
        new Publisher(store, engine.data).publish(engine.session(), engine.root, false, CALL);

        try (Session replica = engine.replica(store, scratch.resolve("replica")).session()) {
            List<ReadOutcome> read = replica.readAll(
                            List.of(ReadRequest.ofPath(mine + ":2-2"), ReadRequest.ofPath("nothing")), CALL)
                    .result();

            assertThat(read.get(0).result().text()).isEqualTo("    return order");
            assertThat(read.get(1).error()).contains("nothing");
        }
    }
}
