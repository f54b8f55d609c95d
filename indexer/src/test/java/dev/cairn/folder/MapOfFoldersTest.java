package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.core.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapOfFoldersTest {
    private static TwoFolders folders;

    @BeforeAll
    static void start(@TempDir Path scratch) {
        folders = new TwoFolders(scratch, "front", "back");
        folders.first.write("load.js", "export function load() {\n  return fetch('/v1/owners/7');\n}\n");
        String reports = IntStream.range(0, 24)
                .mapToObj("@app.get('/v1/reports/r%1$d')\ndef report%1$d():\n    pass\n"::formatted)
                .collect(Collectors.joining());
        folders.second.write("main.py", """
                from fastapi import FastAPI
                app = FastAPI()
                @app.get('/v1/owners/{id}')
                def owner(id):
                    pass
                def _forgotten():
                    pass
                """ + reports);
        folders.start();
    }

    @AfterAll
    static void stop() {
        folders.close();
    }

    @Test
    void theMapCoversEveryFolderAndTheRequestsBetweenThem() {
        ProjectMap map = ask(null, Relation.OUTLINE).map();

        assertThat(map.modules())
                .extracting(MapModule::root, MapModule::requests)
                .containsExactlyInAnyOrder(
                        tuple(folders.first.root, List.of(folders.second.root.toString())),
                        tuple(folders.second.root, List.of()));
        assertThat(map.routeGroups())
                .extracting(ProjectMap.RouteGroup::pattern, ProjectMap.RouteGroup::routes)
                .containsExactly(tuple("/v1/reports/*", 24), tuple("GET /v1/owners/{id}", 1));
    }

    @Test
    void whatTheMapPrintsIsATarget() {
        assertThat(ask("back", Relation.OUTLINE).map().folders()).hasSize(1);
        assertThat(ask("/v1/reports/*", Relation.ROUTES).total()).isEqualTo(24);
        assertThat(ask("GET /v1/owners/{id}", Relation.ROUTES).routes())
                .extracting(HttpRoute::text)
                .containsExactly("@app.get('/v1/owners/{id}')");
    }

    @Test
    void unusedTakesAFolderAFileOrASymbol() {
        for (String target : List.of("back", "main.py", "_forgotten")) {
            assertThat(ask(target, Relation.UNUSED).symbols())
                    .as(target)
                    .extracting(Place::symbol)
                    .containsExactly("_forgotten");
        }
        assertThat(ask("owner", Relation.UNUSED).symbols()).isEmpty();
    }

    @Test
    void aFrontOnOneFolderLearnsNothingOfTheOther() {
        assertThat(Json.write(folders.first.graph(null, Relation.OUTLINE))).doesNotContain("/back", "owners");
    }

    private static GraphResult ask(String target, Relation relation) {
        return folders.both
                .graph(GraphRequest.of(target, relation), Call.plain())
                .result();
    }
}
