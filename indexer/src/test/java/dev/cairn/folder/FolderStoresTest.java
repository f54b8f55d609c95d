package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.Embedder;
import dev.cairn.source.disk.Watcher;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStoresTest {
    @Test
    void aQueryThatComesAfterClosingOpensNoTable(@TempDir Path scratch) {
        TestEngine project = new TestEngine(scratch).write("a.py", "def greet(): pass\n");
        try (project) {
            project.start().settle();
        }
        try (EngineServices services = EngineServices.open(
                        project.data, Components.STANDARD, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
                Embedder embedder = services.embedders().acquire(Map.of())) {
            float[] query = embedder.embedQuery("greet");
            FolderStores stores = new FolderStores(project.root, project.stores(), services);
            try (stores) {
                assertThat(stores.vectors(embedder).nearest(query, 1, null)).hasSize(1);
            }

            assertThat(stores.vectors(embedder).nearest(query, 1, null)).isEmpty();
        }
    }
}
