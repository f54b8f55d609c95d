package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.Replica;
import dev.cairn.TestEngine;
import dev.cairn.admin.Publisher;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.folder.published.FolderStore;
import dev.cairn.folder.published.ObjectStore;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A front end and a back end, from their source, as two folders and as a replica. */
class ApplicationWalksTest {
    private static final String API = """
            from fastapi import Depends, FastAPI

            app = FastAPI()

            def session():
                yield 1

            @app.post("/api/notes")
            def create(db=Depends(session)):
                pass
            """;
    private static final String CLIENT =
            "export function post() {\n  return fetch('/api/notes', { method: 'POST' });\n}\n";
    private static final GraphRequest PATH = new GraphRequest("Page", null, null, "session", null, 50, 0);

    @TempDir
    Path scratch;

    private TwoFolders folders;

    @BeforeEach
    void start() {
        folders = new TwoFolders(scratch, "api", "web");
        folders.first.write("main.py", API).write("tests/test_notes.py", """
                from fastapi.testclient import TestClient
                from main import app

                def test_create():
                    TestClient(app).post("/api/notes")

                def test_other():
                    TestClient(app).get("/nothing")
                """);
        folders.second.write("client.js", CLIENT).write("page.jsx", """
                import { post } from './client';
                function Form() {
                  useMutation({ mutationFn: () => post() });
                }
                export function Page() {
                  return <Form />;
                }
                """);
        folders.start();
    }

    @AfterEach
    void stop() {
        folders.close();
    }

    @Test
    void aPathLeadsFromAPageThroughACallbackToTheSessionAndFollowsEdits() {
        assertThat(folders.edges(PATH))
                .containsExactly(
                        "web/page.jsx calls web Form",
                        "web/page.jsx calls web post",
                        "web/client.js requests api create",
                        "api/main.py injects api session");
        assertThat(folders.edges(new GraphRequest("Page", null, Relation.CALLEES, null, 4, 50, 0)))
                .isEqualTo(folders.edges(PATH));

        folders.first.write("main.py", API.replace("notes", "memos"));
        TestEngine.await().until(() -> folders.edges(PATH), List::isEmpty);

        folders.second.write("client.js", CLIENT.replace("notes", "memos"));
        TestEngine.await().untilAsserted(() -> assertThat(folders.edges(PATH)).hasSize(4));
    }

    @Test
    void aReplicaHasItsOwnRequestsRoutesAndTestsAndNothingOfAnotherFolder() {
        GraphRequest callers = GraphRequest.of("create", Relation.CALLERS);
        assertThat(folders.edges(callers)).contains("web/client.js requests api create");
        ObjectStore store = new FolderStore(scratch.resolve("bucket"));
        new Publisher(store, folders.first.data)
                .publish(folders.first.session(), folders.first.root, false, Call.plain());

        try (Replica replica = folders.first.replica(store, scratch.resolve("replica"))) {
            GraphResult result = replica.session().graph(callers, Call.plain()).result();

            assertThat(result.edges())
                    .extracting(edge -> edge.from().symbol() + " " + edge.route())
                    .containsExactly("test_create POST /api/notes");
            assertThat(result.routes()).extracting(HttpRoute::pattern).containsExactly("/api/notes");
            assertThat(replica.session()
                            .graph(GraphRequest.of("session", Relation.IMPACT), Call.plain())
                            .result()
                            .tests())
                    .extracting(Place::symbol)
                    .containsExactly("test_create");
        }
    }
}
