package dev.cairn.query.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.api.ProjectMap.MapModule;
import dev.cairn.query.MarkedFiles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What a map must, and must not, say of code that misleads. */
@ExtendWith(SharedEngine.class)
class MapStatementsTest {
    @Test
    void aGoTypeDoesNotDependOnAnInterfaceThatItFits(TestEngine engine) {
        ProjectMap map = map(engine, """
                == go.mod
                module example.com/shop
                == api/api.go
                package api
                import "example.com/shop/store"
                type Saver interface { SaveOrder(id int) error }
                func New() Saver { return store.Disk{} }
                == store/disk.go
                package store
                type Disk struct{}
                func (d Disk) SaveOrder(id int) error { return nil }
                """);

        assertThat(map.modules())
                .extracting(MapModule::path, MapModule::dependsOn)
                .contains(tuple("api", List.of("store")), tuple("store", List.of()));
        assertThat(map.cycles()).isEmpty();
    }

    @Test
    void bundlesCopiedLibrariesAndNamelessExportsAreNotCentral(TestEngine engine) {
        ProjectMap map = map(engine, """
                == web/cart.js
                import sum from './sum.js';
                export function checkOut() { sum(); }
                == web/sum.js
                export default function () {}
                == static/assets/cart-Bx3_a9dK.js
                export function q() {}
                == public/libs/editor/editor.js
                export class Editor {}
                """);

        assertThat(map.modules())
                .flatExtracting(MapModule::symbols)
                .extracting(Place::symbol)
                .containsExactly("checkOut");
    }

    @Test
    void aModelMayBeStoredThroughItsSupertypeButNotThroughABound(TestEngine engine) {
        ProjectMap map = map(engine, """
                == shop/Store.cs
                public class Store<T> where T : Entity {}
                == shop/models.py
                class Item(db.Model): pass
                class Sock(Item): pass
                """);

        assertThat(map.models()).extracting(Place::symbol).containsExactlyInAnyOrder("Item", "Sock");
    }

    @Test
    void aLaravelCommandIsAnEntryPointAndTranslationsAreNoModule(TestEngine engine) {
        ProjectMap map = map(engine, """
                == app/Prune.php
                <?php
                class Prune extends Command {}
                == lang/pt_BR/auth.php
                <?php
                return ['failed' => 'Falhou'];
                """);

        assertThat(map.entryPoints()).extracting(ProjectMap.EntryPoint::role).containsExactly(ProjectMap.Role.COMMAND);
        assertThat(map.folders().get(0).otherFolders()).containsOnlyKeys("lang");
    }

    @Test
    void anApplicationThatAHelperMakesIsNoEntryPoint(TestEngine engine) {
        ProjectMap map = map(engine, """
                == src/main.js
                createApp(Shop).mount('#shop');
                == src/utils/dialog.js
                export function ask() {
                  createApp(Dialog).mount('#dialog');
                }
                """);

        assertThat(map.entryPoints()).extracting(entry -> entry.place().path()).containsExactly("src/main.js");
    }

    @Test
    void anExamplesRoutesMakeNoModelsOfALibrarysTypes(TestEngine engine) {
        ProjectMap map = map(engine, """
            == lib/model/weights.py
            class Weights: pass
            == lib/run.py
            from lib.model.weights import Weights
            def run(): return Weights()
            == examples/serve.py
            from fastapi import FastAPI
            app = FastAPI()
            @app.get("/ping")
            def ping(): pass
            """);

        assertThat(map.modules()).isNotEmpty();
        assertThat(map.models()).isEmpty();
    }

    private static ProjectMap map(TestEngine engine, String fixture) {
        MarkedFiles.write(engine, fixture);
        return engine.graph(null, Relation.OUTLINE).map();
    }
}
