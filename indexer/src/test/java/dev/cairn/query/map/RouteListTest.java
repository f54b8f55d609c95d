package dev.cairn.query.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.WriteGate;
import dev.cairn.query.graph.GraphFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RouteListTest {
    private static GraphFixture project;

    @BeforeAll
    static void declareRoutes(@TempDir Path folder) throws IOException {
        project = new GraphFixture(folder, WriteGate.OPEN);
        serve("web/Owners.java", """
                class Owners {
                    void find() {} // GET /owners/{id}
                    void form() {} // GET /owners/new
                    void add() {} // POST /owners
                }
                """);
        serve("admin/Health.java", "class Health {\n    void up() {} // * /health\n}\n");
        serve("tests/Stub.java", "class Stub {\n    void fake() {} // GET /owners/{id}\n}\n");
    }

    @AfterAll
    static void close() {
        project.close();
    }

    @Test
    void aFolderAFileOrAHandlerNarrowsTheList() {
        assertThat(handlers(null)).containsExactly("Health.up", "Owners.find", "Owners.form", "Owners.add");
        assertThat(handlers("admin")).containsExactly("Health.up");
        assertThat(handlers(project.root + "/admin/")).containsExactly("Health.up");
        assertThat(handlers(project.root + "/web/Owners.java")).hasSize(3);
        assertThat(handlers("Owners.add")).containsExactly("Owners.add");
        assertThatThrownBy(() -> handlers("nowhere")).hasMessageContaining("`nowhere`");
    }

    @Test
    void aTestsRoutesAreListedOnlyOnRequest() {
        assertThat(handlers("GET /owners/7")).containsExactly("Owners.find");
        assertThat(handlers("tests")).containsExactly("Stub.fake");
        assertThat(handlers("tests/Stub.java")).containsExactly("Stub.fake");
    }

    @Test
    void aUrlGetsItsBestMatchFirstWithTheLineThatDeclaresIt() {
        assertThat(handlers("http://localhost:8080/owners/new?x=1")).containsExactly("Owners.form", "Owners.find");
        assertThat(handlers("/owners/*")).containsExactly("Owners.find", "Owners.form", "Owners.add");
        assertThat(project.expand("POST /owners", Relation.ROUTES).routes())
                .extracting(HttpRoute::text)
                .containsExactly("void add() {} // POST /owners");
    }

    @Test
    void theNearestRoutesAreKeptApartFromMatches() {
        GraphResult result = project.expand("GET /onwers/7", Relation.ROUTES);

        assertThat(result.routes()).isEmpty();
        assertThat(result.nearestRoutes().get(0).pattern()).isEqualTo("/owners/{id}");
    }

    @Test
    void limitAndOffsetPageTheList() {
        GraphResult page = project.expand(new GraphRequest(null, null, Relation.ROUTES, null, null, 2, 1));

        assertThat(page.routes()).extracting(HttpRoute::pattern).containsExactly("/owners/{id}", "/owners/new");
        assertThat(page.total()).isEqualTo(4);
        assertThat(page.truncated()).isTrue();
    }

    private static List<String> handlers(String target) {
        return project.expand(target, Relation.ROUTES).routes().stream()
                .map(route -> route.handler().symbol())
                .toList();
    }

    /** Each method handles the route that its comment names. */
    private static void serve(String path, String text) throws IOException {
        List<Chunk> chunks = project.put(path, text);
        project.link();
        List<Endpoint> routes = chunks.stream()
                .filter(chunk -> chunk.passage().kind().equals("method"))
                .map(chunk -> {
                    int line = chunk.passage().nameLine();
                    String[] route = text.split("\n")[line - 1].split("// ")[1].split(" ");
                    Endpoint.Terms terms = new Endpoint.Terms(Endpoint.Role.ROUTE, route[1], route[0], "");
                    return new Endpoint(terms, chunk.fileId(), line, chunk.id(), 0);
                })
                .toList();
        project.catalog.write(writer -> {
            writer.setEndpoints(chunks.get(0).fileId(), routes, Set.of());
            writer.matchEndpoints(endpoints -> List.of());
        });
    }
}
